#include "search/walk_back.hpp"

#include <stdexcept>

namespace gridsolve {
namespace {

/// The nearest cell that is one move from `cell`, and that the end reached at `depth`.
Cell cell_before(const Grid& grid, Movement movement, const SearchState& state, End end, Cell cell, Moves depth) {
    const std::span<const Offset> offsets = offsets_of(movement);
    // All rays advance together, so that a short move never pays for a long ray.
    std::uint32_t open_rays = (1U << offsets.size()) - 1;
    for (Coord length = 1; open_rays != 0; ++length) {
        for (std::size_t ray = 0; ray < offsets.size(); ++ray) {
            if ((open_rays >> ray & 1) == 0) continue;
            const Cell next = cell + offsets[ray] * length;
            const bool cuts_corner = movement == Movement::eight_way_clear &&
                                     !(grid.is_floor({next.row, cell.col}) && grid.is_floor({cell.row, next.col}));
            const bool open = grid.is_floor(next) && !cuts_corner;
            if (open && state.is_in_phase(end, next, depth)) return next;
            if (!open || !slides(movement)) open_rays &= ~(1U << ray);
        }
    }
    throw std::logic_error("the search left no trail to walk back");
}

}  // namespace

Route walk_back(const Grid& grid, Movement movement, const SearchState& state, Cell meeting) {
    const auto middle = static_cast<std::size_t>(state.depth(End::start));
    Route route(middle + static_cast<std::size_t>(state.depth(End::goal)) + 1);
    route[middle] = meeting;
    for (const End end : {End::start, End::goal}) {
        std::size_t place = middle;
        for (Moves depth = state.depth(end) - 1; depth >= 0; --depth) {
            const Cell cell = route[place];
            place = end == End::start ? place - 1 : place + 1;
            route[place] = cell_before(grid, movement, state, end, cell, depth);
        }
    }
    return route;
}

}  // namespace gridsolve
