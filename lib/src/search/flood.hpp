// Whether four-way steps join two cells. That needs no levels, so each tile is flooded as far as it goes.
#pragma once

#include "board/offset.hpp"
#include "search/tile_layout.hpp"

#include <vector>

namespace gridsolve {

class Flood {
public:
    /// O(cells / 64) to set up, and O(cells) at worst.
    bool joins(const Grid& grid, Cell from, Cell to);

private:
    enum class Outcome : std::uint8_t { arrived, enclosed, undecided };
    /// A trial gives up after a few tiles, and leaves the plane as it found it.
    enum class Effort : std::uint8_t { trial, full };

    struct Inflow {
        TileCells seeds;
        /// The way to the target, in tiles.
        Offset to_go;
    };

    template <Effort Kind>
    Outcome pour(Cell from, Cell to);

    TileLayout layout_;
    /// The floor that is still dry.
    Scratch<Word> dry_;
    std::vector<Inflow> stack_ = std::vector<Inflow>(256);
};

}  // namespace gridsolve
