// Sliding cell by cell, on sheared tiles. A sweep costs the same for a tile however few cells it gains, so this takes
// over while a frontier is thin.
#pragma once

#include "model/rules.hpp"
#include "search/search_state.hpp"

namespace gridsolve {

/// A cell as 64 * tile + bit.
using CellIndex = std::int32_t;
constexpr TileCells cells_at(CellIndex cell) { return {cell >> 6, Word{1} << (cell & 63)}; }

struct NarrowFrontier {
    static constexpr std::size_t capacity = 32;
    std::array<CellIndex, capacity> cells;
    std::size_t size = 0;
};

class NarrowSlides {
public:
    explicit NarrowSlides(std::span<const Offset> ways) : ways_(ways) {}

    /// Grows the end by whole levels, until its frontier has more than `limit` cells. Returns nothing if it stopped at
    /// a level that is too wide to hold, which is then left undone.
    std::optional<Growth> grow(SearchState& state, End end, NarrowFrontier& frontier, std::size_t limit);

private:
    /// What lies round one bit of a tile. Its neighbours have different bits, even those in other tiles, so one word
    /// can hold any set of them.
    struct alignas(64) Surroundings {
        /// The neighbours in its own tile, and in up to three others that lie `tiles` away.
        std::array<Word, 4> neighbours;
        std::array<TileIndex, 4> tiles;
    };
    /// What to add to a CellIndex to go one cell in some direction, and two.
    struct Step {
        CellIndex once;
        CellIndex twice;
    };

    void prepare(TileIndex below);
    [[nodiscard]] Word open_beyond_tile(const Word* unseen, CellIndex cell) const;
    /// Adds the cells that one move reaches to `found`. False if they do not fit a frontier.
    [[gnu::always_inline]] inline bool cast_rays(const Word* unseen, CellIndex cell, CellIndex* found,
                                                 std::size_t& count) const;
    template <bool Recording>
    void follow_corridor(SearchState& state, End end, CellIndex& last) const;
    template <bool Recording>
    std::optional<Growth> run(SearchState& state, End end, NarrowFrontier& frontier, std::size_t limit) const;

    std::span<const Offset> ways_;
    /// The tables are for a layout in which the tile below is this far away.
    TileIndex below_ = 0;
    std::array<Surroundings, word_bits> surroundings_;
    /// By a cell's bit and its neighbour's.
    std::array<std::array<Step, word_bits>, word_bits> steps_;
};

}  // namespace gridsolve
