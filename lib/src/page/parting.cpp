#include "page/parting.hpp"

#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve {
namespace {

/// A state as two searches can compare it: its place on the board proper, and its values.
using StateName = std::tuple<Coord, Coord, Coord, std::vector<std::string>>;
using LeastTotals = std::map<StateName, Cost>;

LeastTotals least_totals(const Recording& search, Position corner, bool with_values) {
    LeastTotals totals;
    for (const Trace::State& state : search.trace.states) {
        const auto [row, col, level] = state.stop.position - corner;
        totals.try_emplace(
            {row, col, level, with_values ? search.layers[state.stop.layer] : std::vector<std::string>{}},
            state.stop.spent);
    }
    return totals;
}

/// Marks, on both boards, the states of the least total that one search has and the other lacks by then.
std::optional<Parting> parting_in(const std::array<const View*, 2>& views, const std::array<const Recording*, 2>& both,
                                  Cost until) {
    // Without a variable, a search can be compared only by its cells.
    const bool with_values = both[0]->variables == both[1]->variables;
    const std::array totals{least_totals(*both[0], views[0]->board.corner, with_values),
                            least_totals(*both[1], views[1]->board.corner, with_values)};
    std::array<std::vector<Position>, 2> extra;
    std::vector<std::string> example;
    for (std::size_t side = 0; side < 2; ++side) {
        for (const auto& [name, total] : totals.at(side)) {
            const auto other = totals.at(1 - side).find(name);
            if (total > until || (other != totals.at(1 - side).end() && other->second <= total)) continue;
            if (total < std::exchange(until, total)) extra = {};
            if (extra[0].empty() && extra[1].empty()) example = std::get<3>(name);
            extra.at(side).push_back({std::get<0>(name), std::get<1>(name), std::get<2>(name)});
        }
    }
    if (extra[0].empty() && extra[1].empty()) return std::nullopt;
    const std::string_view words = extra[1].empty()   ? "only the right {} gets to what is marked"
                                   : extra[0].empty() ? "only the mistaken {} gets to what is marked"
                                                      : "the right {} and the mistaken one differ in what is marked";
    Parting parting{until, {}, replaced(std::string(words), "{}", both[0]->name)};
    // The other search may well have been on that cell, in another state.
    for (std::size_t at = 0; at < example.size(); ++at)
        parting.words += formatted("{} {} = {}", at == 0 ? ", as with" : " and", both[0]->variables[at], example[at]);
    extra[0].insert(extra[0].end(), extra[1].begin(), extra[1].end());
    for (std::size_t side = 0; side < 2; ++side) {
        const PageBoard& board = views.at(side)->board;
        for (const Position at : extra[0]) {
            if (board.extent.contains(at + board.corner)) parting.cells.at(side).push_back(at + board.corner);
        }
    }
    return parting;
}

std::optional<Parting> parting_of_routes(const View& right, const View& wrong) {
    const auto [one, other] = std::ranges::mismatch(right.route, wrong.route, [&](Position a, Position b) {
        return a - right.board.corner == b - wrong.board.corner;
    });
    if (one == right.route.end() && other == wrong.route.end()) return std::nullopt;
    Parting parting{static_cast<std::size_t>(one - right.route.begin()), {}, "the routes differ from here on"};
    if (one != right.route.end()) parting.cells[0] = {*one};
    if (other != wrong.route.end()) parting.cells[1] = {*other};
    return parting;
}

}  // namespace

std::optional<Parting> parting_of(const View& right, const View& wrong) {
    const std::optional<Cost> right_goal = right.searches[0].trace.goal;
    const std::optional<Cost> wrong_goal = wrong.searches[0].trace.goal;
    constexpr Cost never = std::numeric_limits<Cost>::max();
    const Cost first_goal = std::min(right_goal.value_or(never), wrong_goal.value_or(never));
    // A search may stop as soon as it meets the goal, so where both do, it is no matter what else they find.
    Cost until = right_goal && right_goal == wrong_goal ? first_goal - 1 : first_goal;
    until = std::min(until, std::max(right.last_total(), wrong.last_total()).value_or(0));
    std::optional<Parting> first;
    for (const Recording& one : right.searches) {
        const auto other = std::ranges::find(wrong.searches, one.name, &Recording::name);
        if (other == wrong.searches.end()) continue;
        if (std::optional<Parting> parting = parting_in({&right, &wrong}, {&one, &*other}, until)) {
            until = std::get<Cost>(parting->at) - 1;
            first = std::move(parting);
        }
    }
    if (first) return first;
    if (right_goal == wrong_goal) return parting_of_routes(right, wrong);
    const View& ended = right_goal == first_goal ? right : wrong;
    Parting parting{first_goal, {}, formatted("only the {} search ends here", &ended == &right ? "right" : "mistaken")};
    if (!ended.route.empty()) parting.cells.at(&ended == &right ? 0 : 1) = {ended.route.back()};
    return parting;
}

}  // namespace gridsolve
