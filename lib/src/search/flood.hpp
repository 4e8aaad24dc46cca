// What four-way steps reach. That needs no levels, so each tile is flooded as far as it goes.
#pragma once

#include "model/offset.hpp"
#include "search/scratch.hpp"
#include "search/tile_layout.hpp"

#include <optional>
#include <vector>

namespace gridsolve {

class Flood {
public:
    /// O(cells / 64) to set up, and O(cells) at worst.
    bool joins(const Grid& grid, Cell from, Cell to);
    /// How many cells the starts, which are floor, reach. O(cells) at worst.
    Cost area(const Grid& grid, const std::vector<Cell>& starts);
    Cost count_regions(const Grid& grid);

private:
    struct Lead {
        TileCells seeds;
        /// The way to the target, in tiles.
        Offset to_go;
    };

    /// Depth first. If that takes too many visits, it gives up and leaves the plane as it found it.
    std::optional<bool> head_for(Cell from, Cell to, std::size_t most_visits);
    /// The same with less care for direction, which makes each visit cheaper. It drifts the way of `drift`.
    bool pour(TileCells source, TileCells target, Offset drift);
    void load(const Grid& grid);

    TileLayout layout_;
    /// The floor that is still dry.
    Scratch<Word> dry_;
    Scratch<Lead> leads_;
    Scratch<TileCells> flooded_;
    std::vector<TileCells> inflows_;
};

}  // namespace gridsolve
