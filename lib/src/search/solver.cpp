#include <gridsolve/solver.hpp>

#include "search/flood.hpp"
#include "search/slide_search.hpp"
#include "search/step_search.hpp"
#include "search/walk_back.hpp"

#include <stdexcept>
#include <string>
#include <variant>

namespace gridsolve {

class Solver::Engine {
public:
    explicit Engine(Movement movement) : movement_(movement), search_(search_for(movement, state_)) {}

    void load(const Grid& grid) {
        tiled_ = flooded_ = false;
        grid_ = grid;
    }

    std::optional<Moves> moves(Cell from, Cell to) {
        check_ends(from, to);
        if (from == to) return 0;
        const auto* const sliding = std::get_if<SlideSearch>(&search_);
        if (sliding != nullptr && grid_.size().rows <= tile_side && grid_.size().cols <= tile_side) {
            return sliding->moves_in_one_tile(grid_, from, to);
        }
        if (!meet(from, to, Trail::dropped)) return std::nullopt;
        return state_.depth(End::start) + state_.depth(End::goal);
    }

    std::optional<Route> route(Cell from, Cell to) {
        check_ends(from, to);
        if (from == to) return Route{from};
        const std::optional<Cell> meeting = meet(from, to, Trail::kept);
        if (!meeting) return std::nullopt;
        return walk_back(grid_, movement_, state_, *meeting);
    }

    bool connected(Cell from, Cell to) {
        // A flood sets up the whole grid, so later queries search instead, and pay only for what they touch.
        if (!floods_four_ways(movement_) || flooded_) return moves(from, to).has_value();
        check_ends(from, to);
        flooded_ = true;
        return flood_.joins(grid_, from, to);
    }

    Grid reachable_from(Cell from) {
        check_ends(from, from);
        with_search(from, std::nullopt, Trail::dropped, [](auto& search) {
            while (!search.grow(End::start).exhausted) {}
        });
        Grid reached(grid_.size(), Terrain::wall);
        for (Cell cell; cell.row < grid_.size().rows; ++cell.row) {
            for (cell.col = 0; cell.col < grid_.size().cols; ++cell.col) {
                if (grid_.is_floor(cell) && state_.has_reached(End::start, cell)) reached.set(cell, Terrain::floor);
            }
        }
        return reached;
    }

private:
    using Search = std::variant<SlideSearch, StepSearch>;

    static Search search_for(Movement movement, SearchState& state) {
        if (movement > Movement::eight_way_clear) throw std::invalid_argument("that is not a Movement");
        if (slides(movement)) return Search(std::in_place_type<SlideSearch>, movement, state);
        return Search(std::in_place_type<StepSearch>, movement, state);
    }

    void check_ends(Cell from, Cell to) const {
        if (grid_.is_floor(from) && grid_.is_floor(to)) return;
        const bool start = !grid_.is_floor(from);
        throw std::invalid_argument(std::string(start ? "the start" : "the goal") +
                                    (grid_.size().contains(start ? from : to) ? " is a wall" : " is off the board"));
    }

    template <class Action>
    void with_search(Cell from, std::optional<Cell> to, Trail trail, Action action) {
        std::visit(
            [&](auto& search) {
                if (!tiled_) state_.load(grid_, search.shear);
                // If memory runs out on the way, the next query starts afresh.
                tiled_ = false;
                state_.begin(from, to, trail);
                search.begin(from, to);
                action(search);
                tiled_ = true;
            },
            search_);
    }

    std::optional<Cell> meet(Cell from, Cell to, Trail trail) {
        std::optional<Cell> meeting;
        with_search(from, to, trail, [&](auto& search) { meeting = meet_in_the_middle(search, state_); });
        return meeting;
    }

    Movement movement_;
    Grid grid_;
    bool tiled_ = false;
    bool flooded_ = false;
    SearchState state_;
    Search search_;
    Flood flood_;
};

Solver::Solver(Movement movement) : engine_(std::make_unique<Engine>(movement)) {}
Solver::Solver(Movement movement, const Grid& grid) : Solver(movement) { load(grid); }
Solver::Solver(Solver&& other) noexcept = default;
Solver& Solver::operator=(Solver&& other) noexcept = default;
Solver::~Solver() = default;

Solver::Engine& Solver::engine() {
    if (!engine_) throw std::invalid_argument("the solver was moved from");
    return *engine_;
}

void Solver::load(const Grid& grid) { engine().load(grid); }
std::optional<Moves> Solver::moves(Cell from, Cell to) { return engine().moves(from, to); }
std::optional<Route> Solver::route(Cell from, Cell to) { return engine().route(from, to); }
bool Solver::connected(Cell from, Cell to) { return engine().connected(from, to); }
Grid Solver::reachable_from(Cell from) { return engine().reachable_from(from); }

}  // namespace gridsolve
