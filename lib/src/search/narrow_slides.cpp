#include "search/narrow_slides.hpp"

#include <bit>

namespace gridsolve {
namespace {

constexpr std::size_t bit_of(CellIndex cell) { return static_cast<std::uint32_t>(cell) % word_bits; }
constexpr std::size_t lowest_bit(Word cells) { return static_cast<std::size_t>(std::countr_zero(cells)); }
bool has_cell(const Word* plane, CellIndex cell) { return (plane[cell >> 6] >> bit_of(cell) & 1) != 0; }

}  // namespace

void NarrowSlides::prepare(TileIndex below) {
    below_ = below;
    for (Coord bit = 0; bit < 64; ++bit) {
        Surroundings& around = surroundings_[to_index(bit)] = {};
        const Cell cell{bit / tile_side, bit % tile_side};
        for (const Offset way : ways_) {
            const auto after = [&](Coord steps) { return cell + Offset{way.down, way.right + way.down} * steps; };
            const auto index_of = [below](Cell at) {
                return ((at.row >> 3) * below + (at.col >> 3)) * 64 + (at.row & 7) * tile_side + (at.col & 7);
            };
            const TileCells next = cells_at(index_of(after(1)));
            const std::size_t slot = to_index((after(1).row >> 3 & 1) * 2 + (after(1).col >> 3 & 1));
            around.tiles[slot] = next.tile;
            around.neighbours[slot] |= next.cells;
            steps_[to_index(bit)][lowest_bit(next.cells)] = {index_of(after(1)) - bit, index_of(after(2)) - bit};
        }
    }
}

inline Word NarrowSlides::open_beyond_tile(const Word* unseen, CellIndex cell) const {
    const Surroundings& around = surroundings_[bit_of(cell)];
    const Word* const tile = unseen + (cell >> 6);
    return (tile[around.tiles[1]] & around.neighbours[1]) | (tile[around.tiles[2]] & around.neighbours[2]) |
           (tile[around.tiles[3]] & around.neighbours[3]);
}

inline bool NarrowSlides::cast_rays(const Word* unseen, CellIndex cell, CellIndex* found, std::size_t& count) const {
    Word directions = (unseen[cell >> 6] & surroundings_[bit_of(cell)].neighbours[0]) | open_beyond_tile(unseen, cell);
    for (; directions != 0; directions &= directions - 1) {
        CellIndex from = cell;
        for (std::size_t bit = lowest_bit(directions);;) {
            if (count == NarrowFrontier::capacity) return false;
            const Step step = steps_[bit_of(from)][bit];
            found[count++] = from + step.once;
            if (!has_cell(unseen, from + step.twice)) break;
            bit = bit_of(from + step.twice);
            from += step.once;
        }
    }
    return true;
}

// Takes the levels that lead from one cell to just one cell, with no list at all. It leaves any other level, and a
// meeting with the other end, to run().
template <bool Recording>
void NarrowSlides::follow_corridor(SearchState& state, End end, CellIndex& last) const {
    Word* const unseen = state.unseen(end);
    const Word* const unseen_by_other_end = state.unseen(opposite(end));
    CellIndex cell = last;
    std::size_t bit = bit_of(cell);
    Word open_in_tile = unseen[cell >> 6];
    Moves levels = 0;
    for (;;) {
        const Word inside = open_in_tile & surroundings_[bit].neighbours[0];
        const Word beyond = open_beyond_tile(unseen, cell);
        const Word open = inside | beyond;
        if (open == 0 || (open & (open - 1)) != 0) break;
        CellIndex next = 0;
        std::size_t next_bit = 0;
        // The branch lets the CPU go on to the next level before it has looked at the other tiles.
        if (beyond == 0) [[likely]] {
            next_bit = lowest_bit(inside);
            next = (cell & ~63) | static_cast<CellIndex>(next_bit);
            open_in_tile ^= inside;
        } else {
            next_bit = lowest_bit(beyond);
            next = cell + steps_[bit][next_bit].once;
            open_in_tile = unseen[next >> 6] ^ beyond;
        }
        const bool slides_on = has_cell(unseen, cell + steps_[bit][next_bit].twice);
        if (slides_on || (unseen_by_other_end[next >> 6] & open) == 0) break;
        unseen[next >> 6] = open_in_tile;
        cell = next;
        bit = next_bit;
        if constexpr (Recording) {
            state.deepen(end);
            state.record(end, {next >> 6, open});
        } else {
            ++levels;
        }
    }
    state.deepen(end, levels);
    last = cell;
}

template <bool Recording>
std::optional<Growth> NarrowSlides::run(SearchState& state, End end, NarrowFrontier& frontier,
                                        std::size_t limit) const {
    Word* const unseen = state.unseen(end);
    const Word* const unseen_by_other_end = state.unseen(opposite(end));
    std::array<CellIndex, NarrowFrontier::capacity> found;
    do {
        if (frontier.size == 1) follow_corridor<Recording>(state, end, frontier.cells[0]);
        // Nothing is marked until the level is whole, since a ray must pass through cells of its own level.
        std::size_t tail = 0;
        for (const CellIndex cell : std::span(frontier.cells.data(), frontier.size)) {
            if (!cast_rays(unseen, cell, found.data(), tail)) [[unlikely]]
                return std::nullopt;
        }

        state.deepen(end);
        std::size_t size = 0;
        for (const CellIndex cell : std::span(found.data(), tail)) {
            const TileCells at = cells_at(cell);
            const Word open = unseen[at.tile];
            unseen[at.tile] = open & ~at.cells;
            frontier.cells[size] = cell;
            size += static_cast<std::size_t>((open & at.cells) != 0);
            if constexpr (Recording) state.record(end, at);
            if ((unseen_by_other_end[at.tile] & at.cells) == 0) [[unlikely]]
                return Growth{.met = at};
        }
        frontier.size = size;
    } while (frontier.size != 0 && frontier.size <= limit);
    return Growth{.exhausted = frontier.size == 0};
}

std::optional<Growth> NarrowSlides::grow(SearchState& state, End end, NarrowFrontier& frontier, std::size_t limit) {
    assert(frontier.size > 0 && frontier.size <= NarrowFrontier::capacity);
    if (below_ != state.layout().below()) prepare(state.layout().below());
    return state.is_recording() ? run<true>(state, end, frontier, limit) : run<false>(state, end, frontier, limit);
}

}  // namespace gridsolve
