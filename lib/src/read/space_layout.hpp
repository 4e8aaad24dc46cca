// What the spaces mean on a board that has no floor character: spacing, or the floor of a walled maze.
#pragma once

#include "read/scanned_row.hpp"

#include <span>

namespace gridsolve {

/// Cell k of a row is its symbol `indent + k * pitch`, and floor if the row has ended by then.
struct SpaceLayout {
    std::size_t indent = 0;
    std::size_t pitch = 1;

    [[nodiscard]] std::size_t cells_in(const ScannedRow& row) const {
        return (row.extent - indent + pitch - 1) / pitch;
    }
};

/// Nothing if the rows make a board `cols` wide with their spaces taken out, or if no space could be a cell.
/// `whole_board` is false if rows that are flush left and have no spaces came before these.
std::optional<SpaceLayout> floor_space_layout(std::span<const ScannedRow> rows, std::size_t cols, bool whole_board);

/// The line of a row whose filling makes a notch in the right wall that nothing can reach. That is more likely
/// damage than trimming.
std::optional<std::int64_t> notched_row(std::span<const ScannedRow> rows, SpaceLayout layout, std::size_t cols);

/// The width of a board that has no header.
std::size_t width_of(std::span<const ScannedRow> rows, const Alphabet& alphabet);

/// Whether at least half of the border is wall or a mark, with two or more such cells on each side.
bool is_walled(const Grid& grid, std::optional<Cell> start, std::optional<Cell> goal);

}  // namespace gridsolve
