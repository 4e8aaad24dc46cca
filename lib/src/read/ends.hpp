// Where a board's search starts and stops: at an option, a mark or a corner, in that order.
#pragma once

#include "read/board_reader.hpp"

namespace gridsolve {

enum class UnmarkedEnd : std::uint8_t { is_error, is_corner };

struct Marks {
    std::optional<Cell> start;
    std::optional<Cell> goal;
};

/// Throws InputError if the cell that `flag` gave is a wall or off the board.
void check_chosen_end(const Grid& grid, Cell cell, std::string_view flag, Place board_place);

/// Sets the board's ends, or throws InputError.
void settle_ends(BoardCase& read, const Marks& marks, UnmarkedEnd unmarked, const ReadOptions& options,
                 const Alphabet& alphabet, Place board_place);

}  // namespace gridsolve
