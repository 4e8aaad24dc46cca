// Validators: they accept exactly a judge's format and limits, and stop at the first byte that departs from it.
#pragma once

#include "read/board_reader.hpp"
#include "read/pair_reader.hpp"

namespace gridsolve {

/// For the queen or the maze.
std::unique_ptr<BoardReader> open_strict_boards(InputBuffer& input, Problem problem);
std::unique_ptr<PairReader> open_strict_pairs(InputBuffer& input);

}  // namespace gridsolve
