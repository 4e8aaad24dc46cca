// Telling a title from a damaged row.
#pragma once

#include "read/alphabet.hpp"
#include "read/line_reader.hpp"

namespace gridsolve {

/// Whether the line reads as words, such as `Input:` or `Case #1`. No sound row does.
bool is_title(const Line& line, const Alphabet& alphabet);
/// Whether a title that stands against a board of this width might be one of its rows, damaged.
bool might_be_row(const Line& title, const Alphabet& alphabet, std::size_t width);
/// Whether it ends with a colon.
bool is_label(const Line& line);
/// How many of the next lines are titles, or their underlines.
std::size_t count_titles(LineReader& lines, const Alphabet& alphabet, std::size_t from = 0);

}  // namespace gridsolve
