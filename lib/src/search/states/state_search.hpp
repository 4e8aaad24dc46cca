// The engine that takes any rules: Dijkstra's algorithm over states, which is a BFS where all moves cost the same.
//
// A state is a PaddedCell and a Layer. move_shape.hpp works out what each move depends on, and from that
// move_tables.hpp lays out a table of its outcomes over the CellClasses. StateSearch takes the states of the least
// total from the Frontier, whose Visited and RadixQueue hold them, and the MoveMaker adds those that they lead to.
#pragma once

#include "search/states/move_maker.hpp"

#include <deque>
#include <limits>

namespace gridsolve {

struct Trace;

struct SearchTask {
    std::span<const Position> from;
    /// Without this, a goal may be anywhere.
    std::optional<std::span<const Position>> to{};
    /// What else a goal must meet reads these. Without `to` or this, everything is searched.
    std::optional<Reads> condition{};
    bool wants_route = false;
    bool wants_table = false;
    /// What the table has where there is no way.
    Cost none = expr::infinity;
    /// Unless this is set, a total beyond 64 bits is an error.
    bool takes_wide_totals = false;
    /// For a method that replaces the engines: where it notes what it does. The engines note nothing.
    Trace* trace = nullptr;
};

struct SearchResult {
    bool found = false;
    Total total = 0;
    std::vector<Stop> route{};
    /// The least total to each cell, in reading order, as far as the search went.
    std::vector<Cost> table{};
    /// Empty unless totals were wide. A cell's total is then also this many of RadixQueue::lap.
    std::vector<std::uint32_t> laps{};
};

/// Whether there are starts, all in one layer and at one total, which is far from overflowing.
inline bool are_alike(std::span<const Stop> starts) {
    return !starts.empty() && starts[0].spent >= -expr::infinity && starts[0].spent <= expr::infinity &&
           std::ranges::all_of(starts, [&](const Stop& start) {
               return start.layer == starts[0].layer && start.spent == starts[0].spent;
           });
}

class StateSearch {
public:
    /// The machine must outlive the search.
    explicit StateSearch(Machine& machine) : machine_(&machine), tables_(machine) {}
    StateSearch(const StateSearch&) = delete;
    StateSearch& operator=(const StateSearch&) = delete;

    /// Call whenever what the moves read has changed.
    void prepare() {
        tables_.prepare();
        frontier_.visited.load(machine_->world(), tables_.board());
    }
    void forget_layers() { tables_.forget_layers(); }
    /// Throws std::length_error beyond Searcher::max_states.
    SearchResult run(const SearchTask& task) {
        return run_within(task, std::numeric_limits<std::int64_t>::max()).value();
    }
    /// Gives up soon after it has reached that many states.
    std::optional<SearchResult> run_within(const SearchTask& task, std::int64_t most_states);
    /// After a run that wanted both a route and a table: a best route to a cell that it reached.
    [[nodiscard]] std::vector<Stop> route_to(Position cell) const;

private:
    struct Settled {
        PaddedCell cell;
        Layer layer;
        std::uint32_t from;
    };
    enum class Truth : std::uint8_t { unknown, no, yes };

    void begin(const SearchTask& task);
    void add_starts(std::span<const Stop> starts);
    std::span<Arrival> next_batch();
    std::span<Arrival> settle(std::span<Arrival> batch);
    void record(std::span<Arrival> batch);
    [[nodiscard]] bool is_near_limit() const;
    void check_limits(const SearchTask& task);
    const Arrival* find_goal(std::span<const Arrival> batch, const SearchTask& task);
    bool meets_condition(Arrival state);
    /// For a condition that reads only the layer. `cell` meets the rest of the goal.
    void judge_layers(PaddedCell cell);
    [[nodiscard]] std::vector<Stop> route_from(std::uint32_t state) const;
    void finish_table(SearchResult& result, Cost none);

    Machine* machine_;
    MoveTables tables_;
    Frontier frontier_;
    MoveMaker maker_{*machine_, tables_, frontier_};
    /// The total that the queue's key 0 stands for.
    Total base_ = 0;
    Arrivals level_;

    /// One goal, or a byte for each padded cell.
    std::vector<PaddedCell> goals_;
    /// Whether a goal may lie elsewhere than on the watched cell.
    bool has_other_goals_ = false;
    std::vector<Truth> is_goal_;
    std::vector<Truth> is_goal_layer_;
    std::size_t layers_without_goal_ = 0;

    bool keeps_route_ = false;
    /// The states in the order in which they were settled, and the total from each of some of them on.
    std::deque<Settled> settled_;
    std::vector<std::pair<std::uint32_t, Cost>> totals_;
    /// By padded cell: the least total, and the first state settled there.
    std::vector<Cost> least_;
    std::vector<std::uint32_t> laps_;
    std::vector<std::uint32_t> first_states_;
};

}  // namespace gridsolve
