#include "search/flood.hpp"

#include <cstdlib>

namespace gridsolve {
namespace {

/// Extends `wet` both ways along one axis, in three doubling steps. `Up` and `Down` are the cells that a step can
/// land on without wrapping.
template <int Step, Word Up, Word Down>
Word flood_axis(Word wet, Word open) {
    Word up = wet;
    Word down = wet;
    Word open_up = open & Up;
    Word open_down = open & Down;
#pragma GCC unroll 3
    for (int bits = Step; bits <= 4 * Step; bits *= 2) {
        up |= open_up & up << bits;
        down |= open_down & down >> bits;
        open_up &= open_up << bits;
        open_down &= open_down >> bits;
    }
    return up | down;
}

Word flood_tile(Word wet, Word open) {
    if (open == every_cell) return open;
    for (;;) {
        wet = flood_axis<8, every_cell, every_cell>(flood_axis<1, ~left_column, ~right_column>(wet, open), open);
        const Word beside = (wet << 1 & ~left_column) | (wet >> 1 & ~right_column);
        if ((beside & open & ~wet) == 0) return wet;
    }
}

}  // namespace

template <Flood::Effort Kind>
Flood::Outcome Flood::pour(Cell from, Cell to) {
    const TileIndex below = layout_.below();
    const TileCells target = layout_.locate(to);
    Word* const dry = dry_.data();
    std::array<TileCells, Kind == Effort::trial ? 32 : 0> flooded;
    std::size_t visits = 0;
    std::size_t height = 0;
    stack_[height++] = {layout_.locate(from), {(to.row >> 3) - (from.row >> 3), (to.col >> 3) - (from.col >> 3)}};
    while (height != 0) {
        if (height + 4 > stack_.size()) [[unlikely]]
            stack_.resize(stack_.size() * 2);
        Inflow* const stack = stack_.data();
        const auto [tile, seeds] = stack[--height].seeds;
        const Offset to_go = stack[height].to_go;
        const Word open = dry[tile];
        if ((seeds & open) == 0) continue;
        const Word wet = flood_tile(seeds & open, open);
        if (tile == target.tile && (wet & target.cells) != 0) return Outcome::arrived;
        if constexpr (Kind == Effort::trial) {
            if (visits == flooded.size()) {
                for (const TileCells undone : flooded) dry[undone.tile] |= undone.cells;
                return Outcome::undecided;
            }
            flooded[visits++] = {tile, wet};
        }
        dry[tile] = open & ~wet;

        const auto push = [&, here = tile](Offset way, Word cells) {
            const TileIndex next = here + way.down * below + way.right;
            stack[height] = {{next, cells}, {to_go.down - way.down, to_go.right - way.right}};
            height += static_cast<std::size_t>((cells & dry[next]) != 0);
        };
        const auto push_across = [&](bool east) {
            east ? push({0, 1}, (wet & right_column) >> 7) : push({0, -1}, (wet & left_column) << 7);
        };
        const auto push_along = [&](bool south) { south ? push({1, 0}, wet >> 56) : push({-1, 0}, wet << 56); };
        // The last one pushed is tried first: towards the target, on the axis with further to go.
        push_across(to_go.right < 0);
        push_along(to_go.down < 0);
        if (std::abs(to_go.down) > std::abs(to_go.right)) {
            push_across(to_go.right >= 0);
            push_along(to_go.down >= 0);
        } else {
            push_along(to_go.down >= 0);
            push_across(to_go.right >= 0);
        }
    }
    return Outcome::enclosed;
}

bool Flood::joins(const Grid& grid, Cell from, Cell to) {
    layout_ = TileLayout(grid.size(), Shear::none);
    dry_.reserve(layout_.tiles());
    layout_.fill(grid, dry_.data());
    // A short trial from the goal settles a goal that is walled in. Flooding from both ends all the way would
    // double the work on a board that is cut in two.
    const Outcome trial = pour<Effort::trial>(to, from);
    return (trial == Outcome::undecided ? pour<Effort::full>(from, to) : trial) == Outcome::arrived;
}

}  // namespace gridsolve
