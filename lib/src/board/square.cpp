#include "board/square.hpp"

#include <array>
#include <charconv>

namespace gridsolve {

char* write_name(char* out, Square square, Coord rows) {
    const auto write_number = [&out](Coord number) { out = std::to_chars(out, out + 11, number).ptr; };
    if (square.notation == Notation::chess) {
        *out++ = static_cast<char>('a' + square.cell.col);
        write_number(rows - square.cell.row);
    } else {
        write_number(numbers_of(square).row);
        *out++ = ',';
        write_number(numbers_of(square).col);
    }
    return out;
}

std::string name_of(Square square, Coord rows) {
    std::array<char, longest_square_name> name{};
    return {name.data(), write_name(name.data(), square, rows)};
}

std::string name_of(Size size) { return std::to_string(size.rows) + "x" + std::to_string(size.cols); }

}  // namespace gridsolve
