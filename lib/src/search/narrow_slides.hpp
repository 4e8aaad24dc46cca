// Sliding cell by cell, on sheared tiles. A sweep costs the same however few cells it gains, so this takes over
// while a frontier is only a few cells.
#pragma once

#include "search/movement.hpp"
#include "search/search_state.hpp"

namespace gridsolve {

/// A cell as 64 * tile + bit.
using CellIndex = std::int32_t;
constexpr TileCells cells_at(CellIndex cell) { return {cell >> 6, Word{1} << (cell & 63)}; }

struct NarrowFrontier {
    static constexpr std::size_t capacity = 48;
    std::array<CellIndex, capacity> cells;
    std::size_t size = 0;
};

class NarrowSlides {
public:
    explicit NarrowSlides(Movement movement) : movement_(movement) {}

    /// Grows the end by whole levels, for as long as its frontier has at most `limit` cells. Returns nothing if it
    /// stopped at a level that is too wide to hold, which is then left undone.
    std::optional<Growth> grow(SearchState& state, End end, NarrowFrontier& frontier, std::size_t limit);

private:
    template <std::size_t Directions, bool Recording>
    std::optional<Growth> run(SearchState& state, End end, NarrowFrontier& frontier, std::size_t limit) const;
    void prepare(TileIndex below);

    Movement movement_;
    /// What a step adds to a CellIndex, by bit and direction, when the tile below is `below_` away.
    std::array<std::array<CellIndex, 8>, word_bits> steps_{};
    TileIndex below_ = 0;
};

}  // namespace gridsolve
