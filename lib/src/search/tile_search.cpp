#include "search/tile_search.hpp"

#include "model/rules.hpp"
#include "search/search_state.hpp"

#include <stdexcept>

namespace gridsolve {
namespace {

/// The nearest cell that is one move from `cell`, and that the end reached at `depth`.
Cell cell_before(const Grid& grid, const Piece& piece, const SearchState& state, End end, Cell cell, Moves depth) {
    const std::span<const Offset> offsets = piece.offsets;
    // All rays advance together, so that a short move never pays for a long ray.
    Word open_rays = low_bits(offsets.size());
    for (Coord length = 1; open_rays != 0; ++length) {
        for (std::size_t ray = 0; ray < offsets.size(); ++ray) {
            if ((open_rays >> ray & 1) == 0) continue;
            const Cell next = cell + offsets[ray] * length;
            const bool cuts_corner = piece.needs_clear_corners &&
                                     !(grid.is_floor({next.row, cell.col}) && grid.is_floor({cell.row, next.col}));
            const bool open = grid.is_floor(next) && !cuts_corner;
            if (open && state.is_in_phase(end, next, depth)) return next;
            if (!open || piece.gait != Gait::slides) open_rays &= ~(Word{1} << ray);
        }
    }
    throw std::logic_error("the search left no trail to walk back");
}

/// The search kept its trail, and its ends met at `meeting`. O(cells that the route passes over).
Route walk_back(const Grid& grid, const Piece& piece, const SearchState& state, Cell meeting) {
    const auto middle = static_cast<std::size_t>(state.depth(End::start));
    Route route(middle + static_cast<std::size_t>(state.depth(End::goal)) + 1);
    route[middle] = meeting;
    for (const End end : both_ends) {
        std::size_t place = middle;
        for (Moves depth = state.depth(end) - 1; depth >= 0; --depth) {
            const Cell cell = route[place];
            place = end == End::start ? place - 1 : place + 1;
            route[place] = cell_before(grid, piece, state, end, cell, depth);
        }
    }
    return route;
}

/// Grows the end with the smaller frontier until the two meet, and returns a cell where they do. Moves are
/// reversible, so the distance is then the sum of the two depths.
template <class Search>
std::optional<Cell> meet_in_the_middle(Search& search, const SearchState& state) {
    for (;;) {
        const End end = search.frontier_size(End::goal) < search.frontier_size(End::start) ? End::goal : End::start;
        const Growth growth = search.grow(end);
        if (growth.met.cells != 0) return state.layout().first_cell(growth.met);
        if (growth.exhausted) return std::nullopt;
    }
}

}  // namespace

TileSearch::TileSearch(Movement movement)
    : movement_(movement),
      search_(piece_of(movement).gait == Gait::slides
                  ? Search(std::in_place_type<SlideSearch>, piece_of(movement), state_)
                  : Search(std::in_place_type<StepSearch>, movement, state_)) {}

std::optional<Cell> TileSearch::run(const Ends& ends, Trail trail) {
    assert(!ends.starts.empty());
    const auto run_search = [&](auto& search) {
        if (!tiled_) state_.load(*grid_, search.shear);
        // If memory runs out on the way, the next search starts afresh.
        tiled_ = false;
        std::optional<Cell> meeting = state_.begin(ends, trail);
        search.begin(ends);
        if (ends.goals.empty()) {
            while (!search.grow(End::start).exhausted) {}
        } else if (!meeting) {
            meeting = meet_in_the_middle(search, state_);
        }
        tiled_ = true;
        return meeting;
    };
    return std::visit(run_search, search_);
}

std::optional<Moves> TileSearch::moves(const Ends& ends) {
    const auto* const sliding = std::get_if<SlideSearch>(&search_);
    if (sliding != nullptr && grid_->size().rows <= tile_side && grid_->size().cols <= tile_side)
        return sliding->moves_in_one_tile(*grid_, ends);
    if (!run(ends, Trail::dropped)) return std::nullopt;
    return state_.depth(End::start) + state_.depth(End::goal);
}

std::optional<Route> TileSearch::route(const Ends& ends) {
    const std::optional<Cell> meeting = run(ends, Trail::kept);
    if (!meeting) return std::nullopt;
    return walk_back(*grid_, piece_of(movement_), state_, *meeting);
}

Grid TileSearch::reach_from(const std::vector<Cell>& starts) {
    run({starts}, Trail::dropped);
    return grid_where(grid_->size(),
                      [this](Cell cell) { return grid_->is_floor(cell) && state_.has_reached(End::start, cell); });
}

}  // namespace gridsolve
