// All the best routes at once: each best move onto a state is kept, and then followed back from the goals.
#pragma once

#include "search.hpp"

template <class Rules>
class BestRoutes {
public:
    BestRoutes() {
        const Goals<Rules> goals;
        Int best = 0;
        const auto settle = [&](const typename Rules::State& state, int number) {
            if (!goals_.empty() && state.spent > best) return Next::stop;
            if (!goals.has(state)) return Next::expand;
            best = state.spent;
            goals_.push_back(number);
            return Next::skip;
        };
        search_of<Rules>.run(true, settle, [this](int from, int to, bool is_better) {
            latest_.resize(search_of<Rules>.size(), none);
            if (is_better) latest_[to] = none;
            // Two moves between the same two states make one route.
            if (from == to || (latest_[to] != none && arrivals_[latest_[to]].from == from)) return;
            arrivals_.push_back({from, std::exchange(latest_[to], int(arrivals_.size()))});
        });
    }

    [[nodiscard]] Value places() const {
        std::vector<bool> is_on_route(board.whole.cells());
        for (const int state : in_order())
            is_on_route[board.whole.index_of(search_of<Rules>.state_of(state).at)] = true;
        return places_where([&is_on_route](int index) { return is_on_route[index]; });
    }

    [[nodiscard]] Int count(std::optional<Int> modulus = {}) const {
        require(modulus.value_or(1) >= 1, "the modulus must be at least 1");
        const auto sum = [&](Int one, Int other) {
            require(other != none, "moves that cost nothing go round in a cycle");
            return modulus ? Int((std::uint64_t(one) + other) % *modulus) : add(one, other);
        };
        std::vector<Int> routes(latest_.size(), none);
        for (const int state : in_order()) {
            Int total = 0;
            for (int at = latest_[state]; at != none; at = arrivals_[at].earlier)
                total = sum(total, arrivals_[at].from == none ? 1 : routes[arrivals_[at].from]);
            routes[state] = total;
        }
        Int total = 0;
        for (const int goal : goals_) total = sum(total, routes[goal]);
        return total;
    }

private:
    static constexpr int none = -1;
    struct Arrival {
        int from;
        int earlier;
    };

    /// A depth-first search back from the goals, which lists each state as it leaves it.
    [[nodiscard]] std::vector<int> in_order() const {
        std::vector<int> order;
        std::vector<bool> is_seen(latest_.size());
        std::vector<std::pair<int, int>> stack;
        const auto enter = [&](int state) {
            if (state == none || is_seen[state]) return;
            is_seen[state] = true;
            stack.emplace_back(state, latest_[state]);
        };
        for (const int goal : goals_) {
            for (enter(goal); !stack.empty();) {
                if (int& at = stack.back().second; at != none) {
                    enter(arrivals_[std::exchange(at, arrivals_[at].earlier)].from);
                } else {
                    order.push_back(stack.back().first);
                    stack.pop_back();
                }
            }
        }
        return order;
    }

    std::vector<int> goals_;
    /// Each state's arrivals are a linked list.
    std::vector<int> latest_;
    std::vector<Arrival> arrivals_;
};
