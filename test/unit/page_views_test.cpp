// What a page records under rule options, against the naive oracles.
#include "page/view.hpp"
#include "support/rule_oracle.hpp"
#include "support/text.hpp"

namespace gridsolve::test {
namespace {

View played(const Puzzle& puzzle, const Rules& rules, Ask ask) {
    const Solved solved{puzzle.map, puzzle.ends, {}, Searcher().answer(puzzle, rules, {ask, true, true}), 1, ask};
    return view_of(solved, rules, {}, [&rules](Solved shown) { return scene_of(std::move(shown), rules, {'S', 'F'}); });
}

/// The least total of each cell of the board proper that the recording has settled.
std::map<std::pair<Coord, Coord>, Cost> settled_totals(const View& view) {
    std::map<std::pair<Coord, Coord>, Cost> totals;
    const Trace& trace = view.searches[0].trace;
    for (const Trace::State& state : trace.states) {
        const Position at = state.stop.position - view.board.corner;
        if (!trace.horizon || state.stop.spent <= *trace.horizon)
            totals.try_emplace({at.row, at.col}, state.stop.spent);
    }
    return totals;
}

Route recorded_route(const View& view, Trace::Index state) {
    Route route;
    for (const Trace& trace = view.searches[0].trace; state != Trace::none; state = trace.states[state].from)
        route.insert(route.begin(), (trace.states[state].stop.position - view.board.corner).cell());
    return route;
}

void check_recording(const RuleCase& test, Ask ask) {
    const View view = played(puzzle_of(test), test.rules, ask);
    const Trace& trace = view.searches[0].trace;
    const Truth truth = truth_of(test);
    const auto length = [&view](Cost total) {
        return doctest::Approx(static_cast<double>(total) / static_cast<double>(view.unit));
    };
    if (ask == Ask::moves) CHECK(static_cast<double>(truth.to_goal) == length(trace.goal.value_or(-view.unit)));
    // The oracle's routes end once they leave the board, and the recording goes on past its goal.
    if (trace.horizon || test.ends.to_outside) return;
    const auto totals = settled_totals(view);
    for (const Cell cell : floor_of(test.rows)) {
        const auto total = totals.find({cell.row, cell.col});
        CHECK(static_cast<double>(at(truth.distances, cell)) ==
              length(total == totals.end() ? -view.unit : total->second));
    }
    if (trace.states.empty()) return;
    // A click takes the route to the first state on a cell.
    const auto is_there = [&](const Trace::State& state) {
        return state.stop.position == trace.states.back().stop.position;
    };
    const auto last = static_cast<Trace::Index>(std::ranges::find_if(trace.states, is_there) - trace.states.begin());
    CHECK(static_cast<double>(cost_of_route(test, recorded_route(view, last), false)) ==
          length(trace.states[last].stop.spent));
}

}  // namespace

TEST_SUITE_BEGIN("page");

TEST_CASE("a recording has the oracle's distances under any mix of rules") {
    Dice dice(29);
    for (int trial = 0; trial < 1500; ++trial) {
        CAPTURE(trial);
        const RuleCase test = random_rule_case(dice, 7);
        check_recording(test, Ask::moves);
        if (!test.ends.visit_all && trial % 4 == 0) check_recording(test, Ask::distances);
    }
}

TEST_CASE("a knight without edges is recorded as far as it can get by its answer") {
    const Rows wide(41, std::string(41, '.'));
    const auto truth = distances_from(wide, {20, 20}, Movement::knight);
    for (const Cell goal : cells_of({7, 7})) {
        const View view = played({{.open = OpenBoard{}}, {{{0, 0}}, {goal}}}, {Movement::knight}, Ask::moves);
        const Moves moves = at(truth, {20 + goal.row, 20 + goal.col});
        const Position start = view.board.ends.start.at(0);
        const auto totals = settled_totals(view);
        for (const Cell cell : cells_of({41, 41})) {
            const auto total = totals.find({cell.row - 20 + start.row, cell.col - 20 + start.col});
            CHECK((total == totals.end() ? -1 : total->second) == (at(truth, cell) <= moves ? at(truth, cell) : -1));
        }
    }
}

TEST_CASE("a maze of rooms is recorded in steps between rooms") {
    Dice dice(30);
    for (int trial = 0; trial < 20; ++trial) {
        const Size size{dice.between(2, 6), dice.between(2, 6)};
        Rows plan = dice.rows({2 * size.rows + 1, 2 * size.cols + 1}, 25);
        for (const Cell cell : cells_of(size_of(plan))) {
            const bool is_border = cell.row % (2 * size.rows) == 0 || cell.col % (2 * size.cols) == 0;
            if (is_border || cell.row % 2 == cell.col % 2) at(plan, cell) = is_border || cell.row % 2 == 0 ? 'X' : '.';
        }
        const Puzzle puzzle{{.grid = Grid(size), .passages = grid_of(plan)},
                            {{{0, 0}}, {{size.rows - 1, size.cols - 1}}}};
        const View view = played(puzzle, {Movement::four_way}, Ask::moves);
        const auto truth = distances_from(plan, {1, 1}, Movement::four_way);
        const auto steps = [&truth](Cell cell) { return at(truth, cell) < 0 ? -1 : at(truth, cell) / 2; };
        CHECK(view.searches[0].trace.goal.value_or(-1) == steps({2 * size.rows - 1, 2 * size.cols - 1}));
        const auto totals = settled_totals(view);
        for (const Cell room : cells_of(size)) {
            const Cell cell{2 * room.row + 1, 2 * room.col + 1};
            const auto total = totals.find({cell.row, cell.col});
            CHECK((total == totals.end() ? -1 : total->second) == steps(cell));
        }
    }
}

TEST_CASE("a recording that does not give the engines' answer is refused") {
    const Puzzle puzzle{{Grid(Size{1, 3})}, {{{0, 0}}, {{0, 2}}}};
    View view = played(puzzle, {Movement::four_way}, Ask::moves);
    CHECK_NOTHROW(view.lead_with(view.searches[0], 2));
    CHECK_THROWS_AS(view.lead_with(view.searches[0], 3), std::runtime_error);
    CHECK_THROWS_AS(view.lead_with(view.searches[0], {}), std::runtime_error);
}

TEST_SUITE_END();

}  // namespace gridsolve::test
