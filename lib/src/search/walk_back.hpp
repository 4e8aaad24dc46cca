// Turns a finished two-ended search into a route.
#pragma once

#include "search/movement.hpp"
#include "search/search_state.hpp"

namespace gridsolve {

/// The search kept its trail, and its ends met at `meeting`. O(cells that the route passes over).
Route walk_back(const Grid& grid, Movement movement, const SearchState& state, Cell meeting);

}  // namespace gridsolve
