// Direction-masked BFS for the queen, the rook and the bishop. docs/architecture.md says why it is correct.
#pragma once

#include "kernels/kernel.hpp"
#include "search/narrow_slides.hpp"

namespace gridsolve {

class SlideSearch {
public:
    static constexpr Shear shear = Shear::sheared;

    SlideSearch(const Piece& piece, SearchState& state);

    /// The fewest moves on a board of at most 8x8, without any set-up.
    [[nodiscard]] std::optional<Moves> moves_in_one_tile(const Grid& grid, const Ends& ends) const;

    /// Follows SearchState::begin.
    void begin(const Ends& ends);
    /// In cells, or what its tiles are worth in cells.
    [[nodiscard]] std::size_t frontier_size(End end) const;
    /// Adds one level or more.
    Growth grow(End end);

private:
    /// Either a few cells, or tiles in the order that Sweep::input asks for, from entry 1 up.
    struct Frontier {
        bool is_narrow = false;
        NarrowFrontier narrow;
        Scratch<FrontierTile> tiles;
        std::size_t size = 0;
        Heading heading = Heading::forward;
        /// Whether the tiles have their `half_reached`.
        bool has_sent_rays = false;
        /// Since it was last narrow.
        std::size_t sweeps = 0;
    };

    TileCells sweep(End end, const AxisWords& new_axes);
    void send_first_rays(End end);
    Growth grow_by_sweep(End end);
    static void widen(Frontier& frontier, std::span<CellIndex> cells);
    static void narrow_if_thin(Frontier& frontier);

    const Kernel* kernel_;
    SearchState* state_;
    AxisWords axes_;
    NarrowSlides narrow_slides_;
    PerEnd<Frontier> frontiers_;
    Scratch<FrontierTile> spare_;
    std::vector<WaitingRays> ring_;
    std::vector<CellIndex> origins_;
};

}  // namespace gridsolve
