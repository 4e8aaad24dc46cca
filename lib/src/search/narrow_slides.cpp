#include "search/narrow_slides.hpp"

#include <algorithm>

namespace gridsolve {
namespace {

bool has_cell(const Word* plane, CellIndex cell) { return (plane[cell >> 6] >> (cell & 63) & 1) != 0; }

}  // namespace

void NarrowSlides::prepare(TileIndex below) {
    below_ = below;
    const std::span<const Offset> offsets = offsets_of(movement_);
    for (Coord bit = 0; bit < 64; ++bit) {
        for (std::size_t direction = 0; direction < offsets.size(); ++direction) {
            const Coord row = bit / tile_side + offsets[direction].down;
            const Coord col = bit % tile_side + offsets[direction].right + offsets[direction].down;
            const TileIndex tiles = (row >> 3) * below + (col >> 3);
            steps_[to_index(bit)][direction] = tiles * 64 + (row & 7) * tile_side + (col & 7) - bit;
        }
    }
}

template <std::size_t Directions, bool Recording>
std::optional<Growth> NarrowSlides::run(SearchState& state, End end, NarrowFrontier& frontier,
                                        std::size_t limit) const {
    Word* const unseen = state.unseen(end);
    const Word* const unseen_by_other_end = state.unseen(opposite(end));
    std::array<CellIndex, NarrowFrontier::capacity> found;
    std::size_t size = frontier.size;
    for (;;) {
        // Nothing is marked until the level is whole, since a ray must pass through cells of its own level.
        std::size_t count = 0;
        for (std::size_t i = 0; i < size; ++i) {
            const CellIndex from = frontier.cells[i];
            const auto& first_steps = steps_[to_index(from & 63)];
#pragma GCC unroll 8
            for (std::size_t direction = 0; direction < Directions; ++direction) {
                for (CellIndex to = from + first_steps[direction]; has_cell(unseen, to);
                     to += steps_[to_index(to & 63)][direction]) {
                    if (count == found.size()) [[unlikely]] {
                        frontier.size = size;
                        return std::nullopt;
                    }
                    found[count++] = to;
                }
            }
        }

        state.deepen(end);
        size = 0;
        for (std::size_t i = 0; i < count; ++i) {
            const TileCells cell = cells_at(found[i]);
            if ((unseen[cell.tile] & cell.cells) == 0) continue;
            unseen[cell.tile] &= ~cell.cells;
            frontier.cells[size++] = found[i];
            if constexpr (Recording) state.record(end, cell);
            if ((unseen_by_other_end[cell.tile] & cell.cells) == 0) [[unlikely]]
                return Growth{.met = cell};
        }
        if (size == 0 || size > limit) break;
    }
    frontier.size = size;
    return Growth{.exhausted = size == 0};
}

std::optional<Growth> NarrowSlides::grow(SearchState& state, End end, NarrowFrontier& frontier, std::size_t limit) {
    if (below_ != state.layout().below()) prepare(state.layout().below());
    if (movement_ == Movement::queen) {
        return state.is_recording() ? run<8, true>(state, end, frontier, limit)
                                    : run<8, false>(state, end, frontier, limit);
    }
    return state.is_recording() ? run<4, true>(state, end, frontier, limit)
                                : run<4, false>(state, end, frontier, limit);
}

}  // namespace gridsolve
