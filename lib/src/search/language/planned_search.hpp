// One search of a RuleSet, on the engine that suits its rules in the case at hand.
#pragma once

#include "search/language/plain_moves.hpp"
#include "search/plan.hpp"
#include "search/states/state_search.hpp"

namespace gridsolve {

class PlannedSearch {
public:
    using Method = std::function<SearchResult(Machine&, const SearchTask&)>;

    /// Both must outlive the search.
    PlannedSearch(World& world, const SearchRules& rules);
    PlannedSearch(const PlannedSearch&) = delete;
    PlannedSearch& operator=(const PlannedSearch&) = delete;

    /// Call when any of those things has changed.
    void forget(Reads changed) {
        if ((changed & (machine_.rules().move_reads | machine_.rules().start_cost.reads | role::board)) != 0)
            engine_.reset();
    }
    [[nodiscard]] Machine& machine() { return machine_; }
    /// Runs that in place of any engine, as the diagnosis does with a search that is wrong. Null restores the engines.
    void replace_engine(Method method) { method_ = std::move(method); }
    [[nodiscard]] bool is_replaced() const { return method_ != nullptr; }
    /// Plans first, if need be.
    Engine engine();

    /// Sets the task's goals from the rules' `goal`, within any that it has. It keeps their places in `goals`.
    void add_goal(SearchTask& task, std::vector<Position>& goals);
    SearchResult run(const SearchTask& task);
    /// After a run that wanted both a route and a table: a best route to a cell that it reached.
    std::vector<Stop> route_to(std::span<const Position> from, Position cell);

private:
    /// An engine that is faster than the states for some rules. It returns nothing for a case or a task that it cannot
    /// take.
    using Shortcut = std::optional<SearchResult> (*)(Machine&, const SearchTask&);

    SearchResult run_on_tiles(const SearchTask& task);
    StateSearch& states();

    Machine machine_;
    /// Null if the rules have none.
    Shortcut shortcut_;
    Method method_;
    std::optional<Engine> engine_;
    std::optional<PlainMoves> plain_;
    std::unique_ptr<Searcher> tiles_;
    std::unique_ptr<StateSearch> states_;
    bool has_prepared_states_ = false;
    bool has_searched_ = false;
    bool has_used_states_ = false;
};

}  // namespace gridsolve
