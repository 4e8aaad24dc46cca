#include "model/square.hpp"

#include <array>
#include <charconv>

namespace gridsolve {

void append_name(std::string& out, Square square, Coord rows) {
    std::array<char, 24> name;
    char* end = name.data();
    const auto write_number = [&end](Coord number) { end = std::to_chars(end, end + 11, number).ptr; };
    if (square.notation == Notation::chess) {
        *end++ = static_cast<char>('a' + square.cell.col);
        write_number(rows - square.cell.row);
    } else {
        write_number(numbers_of(square).row);
        *end++ = ',';
        write_number(numbers_of(square).col);
    }
    out.append(name.data(), static_cast<std::size_t>(end - name.data()));
}

std::string name_of(Square square, Coord rows) {
    std::string name;
    append_name(name, square, rows);
    return name;
}

std::string name_of(Size size) { return std::to_string(size.rows) + "x" + std::to_string(size.cols); }

}  // namespace gridsolve
