// BFS on tiles, for any Movement at one move a step: from both ends where it can, and else from the starts alone.
#pragma once

#include "search/slide_search.hpp"
#include "search/step_search.hpp"

#include <variant>

namespace gridsolve {

/// Every end that it is given is floor, and there is a start.
class TileSearch {
public:
    explicit TileSearch(Movement movement);
    TileSearch(const TileSearch&) = delete;
    TileSearch& operator=(const TileSearch&) = delete;

    [[nodiscard]] Movement movement() const { return movement_; }
    /// The grid and the fire must outlive the searches. A piece that slides takes no fire. O(1).
    void load(const Grid& grid, std::span<const Cell> fire = {}) {
        grid_ = &grid;
        fire_ = fire;
        tiled_ = is_spreading_ = false;
    }

    /// There is a goal.
    Answer nearest(const Ends& ends, bool wants_route);
    /// The same, but it grows from the starts alone, and so can go on from there if the next call has the same ones.
    Answer nearest_resuming(const Ends& ends, bool wants_route);

    std::vector<Cost> distances(const std::vector<Cell>& starts);
    /// These two take no fire.
    Grid reach_from(const std::vector<Cell>& starts);
    struct Extent {
        Cost reached;
        Cost unreached;
        Cost farthest;
    };
    Extent extent_from(const std::vector<Cell>& starts);

private:
    using Search = std::variant<SlideSearch, StepSearch>;
    enum class Growing : std::uint8_t { from_both, from_starts };

    /// Returns the cell where the ends meet. Without a goal, the start grows as far as it can.
    std::optional<Cell> run(const Ends& ends, Trail trail, Growing growing);
    std::optional<Cell> begin(const Ends& ends, Trail trail);
    /// The fire moves first.
    Growth grow_start();
    [[nodiscard]] Route route_by_levels(Cell goal, Cell target) const;

    /// First, since it is aligned for vectors. It only points at `state_` until a search begins.
    Search search_;
    const Grid* grid_ = nullptr;
    std::span<const Cell> fire_;
    SearchState state_;
    SearchState fire_state_;
    StepSearch flames_{Movement::four_way, fire_state_};

    /// The search that nearest_resuming() left off.
    std::vector<Cell> spread_from_;
    bool is_spreading_ = false;
    bool is_exhausted_ = false;

    bool tiled_ = false;
    Movement movement_;
};

}  // namespace gridsolve
