// Follows the route in an output, move by move, under the problem's rules.
#pragma once

#include "output_validator.hpp"
#include "result.hpp"

#include <tuple>

/// How an answer writes its route.
enum class RouteStyle : std::uint8_t { letters, places, words };

/// Where `words` end in `bytes`, if they come at `at`. Any run of spaces matches any other, or an end of the text.
inline std::optional<std::size_t> end_of_words(std::string_view words, std::string_view bytes, std::size_t at) {
    for (const char byte : words) {
        while (is_space(byte) && at < bytes.size() && is_space(bytes[at])) ++at;
        const bool fits = is_space(byte) ? at == 0 || at == bytes.size() || is_space(bytes[at - 1])
                                         : at < bytes.size() && folded(bytes[at++]) == folded(byte);
        if (!fits) return std::nullopt;
    }
    return at;
}

/// It is made once the right answer is printed. One text may fit several moves, so it follows them all.
template <class Problem>
class AnyRoute {
public:
    void offer(Output& output, std::string_view rest) const {
        std::string_view before = before_;
        const std::size_t touching = before.size() - (before.find_last_of(" \t\r\n") + 1);
        before.remove_suffix(touching);
        std::string_view route = rest;
        const auto has_digit = [](std::string_view token) {
            return token.find_first_of("0123456789") != std::string::npos;
        };
        for (std::string_view wanted = take_token(before); !wanted.empty(); wanted = take_token(before)) {
            // Another word than the answer's, such as NO, claims no route.
            if (const std::string_view given = take_token(route); !has_digit(wanted) && !end_of_words(wanted, given, 0))
                return;
        }
        skip_spaces(route);
        if (offer_from(output, rest, route.substr(std::min(touching, route.size()))) || touching == 0) return;
        // A number that touches the route may be of another length.
        const std::string reason = output.reason;
        for (std::size_t skipped = 1; skipped < std::min(touching + 20, route.size()); ++skipped)
            offer_from(output, rest, route.substr(skipped));
        output.reason = reason;
    }

private:
    using Rules = typename Problem::Rules;
    using State = typename Rules::State;
    struct Node {
        State state;
        /// How much of the text the moves so far have said.
        std::size_t said;
        std::size_t before;
    };

    static std::string text_before_route() {
        std::string right;
        Problem::print(right);
        return right.substr(0, Problem::route_offset);
    }
    static std::string words_of(Position at) {
        std::string words = " ";
        return append(words, place_of(at)), words;
    }

    /// Adds the states that the next move in `route` may lead to from the nodes from `first` on, each with its least
    /// total.
    void advance(std::vector<Node>& nodes, std::size_t first, std::string_view route) const {
        const std::size_t end = nodes.size();
        for (std::size_t node = first; node < end; ++node) {
            const State from = nodes[node].state;
            if (!board.is_inside(from.at) && goals_.has(from)) continue;
            each_move<Rules>(from, [&](const State& /*from*/, Position at, const decltype(State::variables)& variables,
                                       Int cost, const auto& say) {
                const std::string words = Problem::route_style == RouteStyle::words ? say()
                                          : Problem::route_style == RouteStyle::places
                                              ? words_of(at)
                                              : std::string(1, letter_of(at - from.at));
                const std::optional<std::size_t> said = end_of_words(words, route, nodes[node].said);
                if (said && *said > nodes[node].said && words[0] != 0)
                    nodes.push_back({{at, variables, total_after<Rules>(from.spent, cost)}, *said, node});
            });
        }
        const auto key_of = [](const Node& node) {
            return std::tuple(board.whole.index_of(node.state.at), node.state.variables, node.said);
        };
        std::stable_sort(nodes.begin() + end, nodes.end(), [&](const Node& one, const Node& other) {
            return std::pair(key_of(one), one.state.spent) < std::pair(key_of(other), other.state.spent);
        });
        const auto is_same = [&](const Node& one, const Node& other) { return key_of(one) == key_of(other); };
        nodes.erase(std::unique(nodes.begin() + end, nodes.end(), is_same), nodes.end());
    }

    bool offer_ending(Output& output, std::string_view rest, const std::vector<Node>& nodes, std::size_t last) const {
        std::vector<State> route{nodes[last].state};
        for (; nodes[last].before != last; last = nodes[last].before) route.push_back(nodes[nodes[last].before].state);
        const Int total = route[0].spent;
        const bool is_too_long = Problem::limits_route_to_cells && Int(route.size()) - 1 > board.inner.cells();
        if (total != least_ && (!Problem::takes_any_route || is_too_long)) {
            output.reason = Problem::takes_any_route ? "the route has more moves than the board has cells"
                                                     : "the route's total is " + std::to_string(total) +
                                                           ", and the best is " + std::to_string(least_);
            return false;
        }
        Problem::result().adopt({route.rbegin(), route.rend()});
        std::string other;
        Problem::print(other);
        return output.offer(other, rest);
    }

    bool offer_from(Output& output, std::string_view rest, std::string_view route) const try {
        std::vector<Node> nodes;
        for (const State& start : starts_of<Rules>()) {
            const auto said =
                end_of_words(Problem::route_style == RouteStyle::places ? words_of(start.at) : "", route, 0);
            if (said) nodes.push_back({start, *said, nodes.size()});
        }
        output.reason = "the route does not begin at a start";
        std::vector<std::size_t> endings;
        std::size_t moves = 0;
        for (std::size_t first = 0; first < nodes.size(); ++moves) {
            const std::size_t end = nodes.size();
            for (std::size_t node = first; node < end; ++node) {
                if (goals_.has(nodes[node].state)) endings.push_back(node);
            }
            advance(nodes, std::exchange(first, end), route);
        }
        if (!nodes.empty())
            output.reason = "after " + std::to_string(moves - 1) + " moves the route is at " +
                            name_of(nodes.back().state.at) + ", which is no goal, and no legal move from there is " +
                            excerpt(route.substr(nodes.back().said));
        // What follows a route may read as further moves. So it may end at any goal, but only near the last.
        constexpr std::size_t most_endings = 64;
        bool is_taken = false;
        for (std::size_t at = endings.size() - std::min(endings.size(), most_endings); at < endings.size(); ++at)
            is_taken = offer_ending(output, rest, nodes, endings[at]) || is_taken;
        return is_taken;
    } catch (const Failure& failure) {
        output.reason = std::string("the route cannot be followed: ") + failure.what();
        return false;
    }

    std::string before_ = text_before_route();
    Int least_ = Problem::result().total;
    Goals<Rules> goals_;
};
