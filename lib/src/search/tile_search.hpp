// Two-ended BFS on tiles, for any piece.
#pragma once

#include "search/slide_search.hpp"
#include "search/step_search.hpp"

#include <variant>

namespace gridsolve {

/// Every end that it is given is floor, and it needs a start and, but for reach_from(), a goal.
class TileSearch {
public:
    explicit TileSearch(Movement movement);
    TileSearch(const TileSearch&) = delete;
    TileSearch& operator=(const TileSearch&) = delete;

    [[nodiscard]] Movement movement() const { return movement_; }
    /// The grid must outlive the searches. O(1).
    void load(const Grid& grid) {
        grid_ = &grid;
        tiled_ = false;
    }

    std::optional<Moves> moves(const Ends& ends);
    std::optional<Route> route(const Ends& ends);
    Grid reach_from(const std::vector<Cell>& starts);

private:
    using Search = std::variant<SlideSearch, StepSearch>;

    /// Returns the cell where the ends meet. Without a goal, the start grows as far as it can.
    std::optional<Cell> run(const Ends& ends, Trail trail);

    Movement movement_;
    const Grid* grid_ = nullptr;
    bool tiled_ = false;
    SearchState state_;
    Search search_;
};

}  // namespace gridsolve
