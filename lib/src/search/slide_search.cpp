#include "search/slide_search.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace gridsolve {
namespace {

// A sweep's visit to a tile costs about as much as this many cells do one by one.
constexpr std::size_t cells_worth_a_tile = 2;
// Changing between cells and tiles costs a sweep or two, so these leave a gap in which neither change is made.
constexpr std::size_t narrow_at_cells = 8;
constexpr std::size_t widen_above_cells = 16;
constexpr std::size_t sweeps_between_checks = 8;

constexpr AxisWords axes_of(const Piece& piece) {
    const auto axis = [&piece](Offset way) { return piece.has(way) ? every_cell : 0; };
    return {axis({0, 1}), axis({1, -1}), axis({1, 0}), axis({1, 1})};
}

}  // namespace

SlideSearch::SlideSearch(const Piece& piece, SearchState& state)
    : kernel_(&active_kernel()), state_(&state), axes_(axes_of(piece)), narrow_slides_(piece.offsets) {}

std::optional<Moves> SlideSearch::moves_in_one_tile(const Grid& grid, const Ends& ends) const {
    assert(grid.size().rows <= tile_side && grid.size().cols <= tile_side);
    Word floor = 0;
    Coord shift = 0;
    for (const Word row : GridBits::words(grid)) floor |= row << std::exchange(shift, shift + tile_side);
    PerEnd<Word> cells;
    for (const End end : both_ends) {
        for (const Cell cell : ends[end]) cells[end] |= Word{1} << (cell.row * tile_side + cell.col);
    }
    if ((cells.start & cells.goal) != 0) return 0;
    return kernel_->slide_in_tile(axes_, floor, cells.start, cells.goal);
}

void SlideSearch::begin(const Ends& ends) {
    const TileLayout& layout = state_->layout();
    if (const std::size_t entries = to_index(layout.below() + 3); ring_.size() < entries) {
        ring_.resize(entries);
        for (std::size_t entry = 0; entry < entries; ++entry) ring_[entry].next = &ring_[(entry + 1) % entries];
    }
    spare_.reserve(layout.tiles());
    for (const End end : both_ends) {
        Frontier& frontier = frontiers_[end];
        frontier.tiles.reserve(layout.tiles());
        origins_.clear();
        for (const Cell cell : ends[end]) {
            const TileCells origin = layout.locate(cell);
            origins_.push_back(origin.tile * 64 + std::countr_zero(origin.cells));
        }
        if (origins_.size() > widen_above_cells) {
            widen(frontier, origins_);
            continue;
        }
        std::ranges::copy(origins_, frontier.narrow.cells.begin());
        frontier.narrow.size = origins_.size();
        frontier.is_narrow = true;
    }
}

TileCells SlideSearch::sweep(End end, const AxisWords& new_axes) {
    Frontier& frontier = frontiers_[end];
    frontier.tiles[0].tile = beyond_all(frontier.heading);
    const Sweep job{.old_axes = axes_,
                    .new_axes = new_axes,
                    .below = state_->layout().below(),
                    .unseen = state_->unseen(end),
                    .unseen_by_other_end = state_->unseen(opposite(end)),
                    .input = frontier.tiles.data() + frontier.size,
                    .output = spare_.data() + 1,
                    .ring = ring_.data()};
    const SweepResult result =
        (frontier.heading == Heading::forward ? kernel_->sweep_forward : kernel_->sweep_backward)(job);
    assert(result.tiles + 1 < state_->layout().tiles());
    std::swap(frontier.tiles, spare_);
    frontier.size = result.tiles;
    frontier.heading = reversed(frontier.heading);
    return result.met;
}

// The frontier is unmarked and listed as half reached, so that one sweep marks it again and sends its first rays.
void SlideSearch::send_first_rays(End end) {
    Frontier& frontier = frontiers_[end];
    for (FrontierTile& entry : std::span(frontier.tiles.data() + 1, frontier.size)) {
        state_->unseen(end)[entry.tile] |= entry.frontier;
        entry.half_reached = {std::exchange(entry.frontier, 0), 0};
    }
    sweep(end, axes_);
}

Growth SlideSearch::grow_by_sweep(End end) {
    Frontier& frontier = frontiers_[end];
    if (!frontier.has_sent_rays) send_first_rays(end);
    // On an open board the first level's rays cover everything, and the other end's first level may make them needless.
    frontier.has_sent_rays = state_->depth(end) > 0;
    const TileCells met = sweep(end, frontier.has_sent_rays ? axes_ : AxisWords{});
    state_->deepen(end);
    const std::span<const FrontierTile> tiles(frontier.tiles.data() + 1, frontier.size);
    if (state_->is_recording()) {
        for (const FrontierTile& entry : tiles) state_->record(end, {entry.tile, entry.frontier});
    }
    if (met.cells != 0) return {.met = met};
    if (++frontier.sweeps % sweeps_between_checks == 0) narrow_if_thin(frontier);
    return {.exhausted = tiles.empty()};
}

void SlideSearch::narrow_if_thin(Frontier& frontier) {
    if (frontier.size > narrow_at_cells) return;
    const std::size_t most = std::min(narrow_at_cells, frontier.size * cells_worth_a_tile);
    NarrowFrontier& narrow = frontier.narrow;
    narrow.size = 0;
    for (const FrontierTile& entry : std::span(frontier.tiles.data() + 1, frontier.size)) {
        for (Word cells = entry.frontier; cells != 0; cells &= cells - 1) {
            if (narrow.size == most) return;
            narrow.cells[narrow.size++] = entry.tile * 64 + std::countr_zero(cells);
        }
    }
    frontier.is_narrow = true;
}

void SlideSearch::widen(Frontier& frontier, std::span<CellIndex> cells) {
    std::ranges::sort(cells);
    FrontierTile* last = frontier.tiles.data();
    last->tile = beyond_all(Heading::backward);
    for (const CellIndex cell : cells) {
        const TileCells at = cells_at(cell);
        if (last->tile != at.tile) *++last = {{}, 0, at.tile};
        last->frontier |= at.cells;
    }
    frontier.size = static_cast<std::size_t>(last - frontier.tiles.data());
    frontier.heading = Heading::backward;
    frontier.is_narrow = false;
    frontier.has_sent_rays = false;
    frontier.sweeps = 0;
}

Growth SlideSearch::grow(End end) {
    Frontier& frontier = frontiers_[end];
    if (!frontier.is_narrow) return grow_by_sweep(end);
    // It may run on until it is clearly the larger end, which saves changing ends at every level.
    const std::size_t limit = std::min(widen_above_cells, frontier_size(opposite(end)) + 4);
    const std::optional<Growth> growth = narrow_slides_.grow(*state_, end, frontier.narrow, limit);
    if (growth && (growth->met.cells != 0 || growth->exhausted)) return *growth;
    if (!growth || frontier.narrow.size > widen_above_cells)
        widen(frontier, {frontier.narrow.cells.data(), frontier.narrow.size});
    return {};
}

std::size_t SlideSearch::frontier_size(End end) const {
    const Frontier& frontier = frontiers_[end];
    return frontier.is_narrow ? frontier.narrow.size : frontier.size * cells_worth_a_tile;
}

}  // namespace gridsolve
