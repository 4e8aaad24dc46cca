// What the problem's own search found, and how an answer prints it.
#pragma once

#include "search.hpp"

/// `U`, `D`, `L` or `R`, or else 0.
inline char letter_of(Position step) {
    if (step.level != 0 || (step.row == 0) == (step.col == 0)) return 0;
    return step.row < 0 ? 'U' : step.row > 0 ? 'D' : step.col < 0 ? 'L' : 'R';
}

template <class Rules>
struct Result {
    using State = typename Rules::State;

    bool is_found = false;
    Int total = 0;
    std::vector<State> route;
    /// For a search with no goal.
    std::optional<Table<Rules>> table;

    void find_table() {
        table.emplace();
        Kept::forget(of_results);
    }
    void find_goal(bool wants_route) {
        Search<Rules>& search = search_of<Rules>;
        const Goals<Rules> goals;
        std::vector<int> parents;
        int last = search.none;
        const auto settle = [&](const State& state, int number) {
            if (!goals.has(state)) return Next::expand;
            last = number;
            return Next::stop;
        };
        search.run(false, settle, [&](int from, int to, bool /*is_better*/) {
            if (!wants_route) return;
            if (std::size_t(to) >= parents.size()) parents.resize(search.size());
            parents[to] = from;
        });
        std::vector<State> found;
        for (; last != search.none; last = wants_route ? parents[last] : search.none)
            found.push_back(search.state_of(last));
        adopt({found.rbegin(), found.rend()});
        if (!wants_route) route.clear();
    }
    void adopt(std::vector<State> other) {
        route = std::move(other);
        is_found = !route.empty();
        total = is_found ? route.back().spent : 0;
        Kept::forget(of_results);
    }

    [[nodiscard]] Int distance_to(const Value& place) const {
        const Position at = position_of(place);
        return board.whole.contains(at) ? (*table)[at] : inf;
    }
    [[nodiscard]] Value reached() const {
        return places_where([this](int index) { return (*table)[board.whole.position_of(index)] != inf; });
    }
    [[nodiscard]] Value places() const {
        std::vector<Value> stops;
        for (const State& state : route) stops.push_back(place_of(state.at));
        return list(std::move(stops));
    }

    void append_table(std::string& out) const {
        for (int index = 0; index < board.inner.cells(); ++index) {
            const Position at = board.inner.position_of(index) + board.corner;
            const Int entry = (*table)[at];
            require(entry >= 0, "a table cannot show a negative total");
            if (index > 0) out += index % board.inner.cols == 0 ? '\n' : ' ';
            out += std::to_string(entry == inf || is_wall(board.cell(at)) ? -1 : entry);
        }
    }
    void append_directions(std::string& out) const {
        for (std::size_t stop = 1; stop < route.size(); ++stop)
            require((out += letter_of(route[stop].at - route[stop - 1].at)).back() != 0, "a move has no letter");
    }
    /// Where two moves lead to the same state, it says the cheaper.
    void append_said(std::string& out) const {
        for (std::size_t stop = 1; stop < route.size(); ++stop) {
            std::optional<std::pair<Int, std::string>> cheapest;
            const State& next = route[stop];
            each_move<Rules>(
                route[stop - 1], [&](const State& /*from*/, Position at, const decltype(State::variables)& variables,
                                     Int cost, const auto& say) {
                    if (at == next.at && variables == next.variables && (!cheapest || cost < cheapest->first))
                        cheapest = {cost, say()};
                });
            out += cheapest.value().second;
        }
    }
    /// The end that the route uses, or else the only one that there is.
    void append_end(std::string& out, bool is_goal, bool is_chess, bool counts_from_one) const {
        const std::vector<Position> ends = route.empty() ? positions_of(is_goal ? Rules::to() : Rules::from())
                                                         : std::vector{(is_goal ? route.back() : route[0]).at};
        require(ends.size() == 1, "the output names an end, and the case has not just one");
        const Position at = ends[0] - board.corner;
        const int lead = counts_from_one ? 1 - origin : 0;
        out += is_chess && board.inner.cols <= 26 && board.inner.contains(at)
                   ? char('a' + at.col) + std::to_string(board.inner.rows - at.row)
                   : name_of(ends[0] + Position{lead, lead});
    }
};
