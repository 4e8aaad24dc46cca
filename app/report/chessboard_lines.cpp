#include "report/chessboard_lines.hpp"

#include <gridsolve/knight.hpp>

#include "board/grid_bits.hpp"
#include "read/judge_format.hpp"

#include <algorithm>
#include <cstring>

namespace gridsolve::app {
namespace {

/// Twelve bits for a line such as `e2 e4`. A character's low three bits tell a to h apart, and 1 to 8.
std::size_t slot_of(const char* line) {
    const Word digits = eight_bytes(line) & 0x07'07'00'07'07;
    // Each rank moves down beside its file, in bytes 0 and 3.
    const Word squares = digits | digits >> 5;
    return (squares & 0x3F) | (squares >> 18 & 0xFC0);
}

}  // namespace

ChessboardLines::ChessboardLines(AnswerStyle style) {
    const KnightBoard board(chessboard);
    for (std::size_t pair = 0; pair < moves_.size(); ++pair) {
        const auto name = [pair](char first, std::size_t digit) {
            return static_cast<char>(first + static_cast<char>(pair >> 3 * digit & 7));
        };
        const std::array<char, 8> line{name('a', 0), name('1', 1), ' ', name('a', 2), name('1', 3), '\n'};
        const SquarePair ends = CleanPairs{{line.data(), line.size()}}.at(0, chessboard.rows);
        moves_[slot_of(line.data())] = static_cast<std::uint8_t>(board.moves(ends.from.cell, ends.to.cell).value());
    }
    Answer model{
        .ends = {{{0, 0}, Notation::chess}, {{7, 7}, Notation::chess}}, .rows = chessboard.rows, .reachable = true};
    for (Line& line : lines_) {
        std::string text;
        append_answer(text, model, {style});
        ++model.moves;
        length_ = text.copy(line.data(), line.size());
        from_at_ = std::min(text.find("a8"), length_);
        to_at_ = std::min(text.find("h1"), length_);
    }
}

void ChessboardLines::append(std::string& out, CleanPairs pairs) const {
    // Locals, since the compiler must assume that writing a character may change any member.
    const std::size_t length = length_;
    const std::size_t from_at = from_at_;
    const std::size_t to_at = to_at_;
    const std::size_t before = out.size();
    out.resize(before + pairs.size() * length + sizeof(Line));
    char* end = out.data() + before;
    for (const char* line = pairs.text.data(); line != pairs.text.data() + pairs.text.size();
         line += pairs.line_length) {
        std::memcpy(end, &lines_[moves_[slot_of(line)]], sizeof(Line));
        std::memcpy(end + from_at, line, 2);
        std::memcpy(end + to_at, line + 3, 2);
        end += length;
    }
    out.resize(out.size() - sizeof(Line));
}

}  // namespace gridsolve::app
