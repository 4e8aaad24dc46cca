// A judge's input as data, with its text and its answers.
#pragma once

#include <gridsolve/read.hpp>

namespace gridsolve {

/// A knight's case is a Board with no grid, whose ends are squares of the chessboard.
using TestCases = std::vector<Board>;

/// The count line, which the knight's format lacks.
std::string count_text(Problem problem, std::int64_t cases);
void append_case_text(std::string& text, Problem problem, const Board& board);
std::string input_text(Problem problem, const TestCases& cases);

}  // namespace gridsolve
