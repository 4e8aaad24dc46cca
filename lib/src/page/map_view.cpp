// The view of a case under rule options, which ShorthandSearch writes out in the rule language.
#include "page/view.hpp"
#include "search/border.hpp"
#include "search/language/shorthand_search.hpp"
#include "search/rooms.hpp"
#include "unicode/text.hpp"

namespace gridsolve {
namespace {

/// The part of an open board that the search can reach. A page cannot hold a large board, and needs no more of it.
Window reach_on_open_board(const Solved& solved, const Rules& rules) {
    const Size size = solved.map.size();
    const bool is_small = size.rows != 0 && std::max(size.rows, size.cols) <= chess_files;
    if (is_small || !has_formula(rules, solved.ends, solved.ask) || !solved.answer.found) return {{}, size};
    const auto lines = [&](Coord Cell::*axis, Coord length) {
        const auto [least, most] = std::ranges::minmax(solved.ends.starts, {}, axis);
        const Cost margin = 2 * std::max<Cost>(solved.answer.value, 1);
        const Cost first = length != 0 ? std::max<Cost>(least.*axis - margin, 0) : least.*axis - margin;
        const Cost last = length != 0 ? std::min<Cost>(most.*axis + margin, length - 1) : most.*axis + margin;
        if (last - first >= Grid::max_side) refuse_page(most_page_states, "cells");
        return std::pair(static_cast<Coord>(first), static_cast<Coord>(last - first + 1));
    };
    const auto [top, rows] = lines(&Cell::row, size.rows);
    const auto [left, cols] = lines(&Cell::col, size.cols);
    return {{top, left}, {rows, cols}};
}

/// A map keeps no characters, so one is known only where the problem leaves no choice.
std::string sole_character(const std::string& characters) {
    return characters_of(characters).size() == 1 ? characters : "";
}

/// The looks of the cells that are not plain floor or wall, by their indexes.
std::map<std::size_t, Look> special_cells(const Scene& scene, const ProblemSpec& problem) {
    const Size size = scene.grid.size();
    const Legend& legend = problem.format.legend;
    std::map<std::size_t, Look> looks;
    for (const End end : both_ends) {
        if (problem.is_command || problem.format.sources[end] != EndSource::marks || !scene.costs.empty()) continue;
        for (const Cell cell : scene.ends[end])
            looks[index_of(cell, size)] = {"floor", sole_character(legend.mark(end))};
    }
    for (const Thing& thing : scene.things) {
        constexpr std::array<std::string_view, 4> kinds{"fire", "key", "door", "portal"};
        Look& look =
            looks[index_of(thing.cell, size)] = {kinds.at(static_cast<std::size_t>(thing.kind)), sign_of(thing)};
        if (thing.kind == Thing::Kind::fire) look.text = sole_character(legend.fire);
        if (thing.kind != Thing::Kind::fire && look.text.empty()) append_utf8(look.text, thing.label);
    }
    return looks;
}

PageBoard board_of(Scene scene, const ProblemSpec& problem, Extent extent, Position corner) {
    PageBoard board(extent, corner);
    const Size size = scene.grid.size();
    const std::map<std::size_t, Look> special = special_cells(scene, problem);
    // A command infers its characters, and another question reads some marks as floor.
    const Legend& legend = problem.format.legend;
    const Look wall{"wall", problem.is_command ? "" : sole_character(legend.wall)};
    const Look floor{
        "floor", problem.is_command || !seeks_goal(problem.ask) || scene.checkered ? "" : sole_character(legend.floor)};
    scene.table.clear();
    board.lay([&](Position at) {
        const Cell cell = (at - corner).cell();
        if (!size.contains(cell)) return Look{"outside"};
        if (!scene.grid.is_floor(cell)) return Look(wall);
        if (const auto own = special.find(index_of(cell, size)); own != special.end()) return own->second;
        return scene.costs.empty() ? floor : Look{"cost", scene.number_at(cell)};
    });
    // A cell off the board has no chess name.
    if (scene.notation == Notation::chess && corner != Position{}) scene.notation = Notation::row_col;
    board.has_chess_names = scene.notation == Notation::chess;
    for (Coord row = 0; row < extent.rows; ++row) board.row_names.push_back(scene.row_label(row - corner.row));
    for (Coord col = 0; col < extent.cols; ++col) board.column_names.push_back(scene.column_label(col - corner.col));
    if (scene.checkered) board.dark_parity = scene.is_dark_square({}) ? 0 : 1;
    board.letters = scene.letters;
    return board;
}

/// The ends as the Searcher takes them. A question that seeks no goal has none.
Ends ends_to_search(Ends ends, const Grid& grid, Ask ask) {
    const bool has_walled_goal = !std::ranges::all_of(ends.goals, [&grid](Cell goal) { return grid.is_floor(goal); });
    keep_to_floor(ends, grid);
    if (!seeks_goal(ask) || (ends.visit_all && has_walled_goal)) return {ends.starts};
    return ends.visit_all && ends.goals.empty() ? Ends{ends.starts, ends.starts} : ends;
}

/// `solved` has the grid as its map, or the rooms of which that is the plan.
View view_on_grid(const Solved& solved, const Map& grid, const Rules& rules, const Ends& ends, PastGoal past_goal,
                  const ProblemSpec& problem, const Scene& scene) {
    ShorthandSearch search;
    search.load(grid, rules);
    const auto [world, task] = search.pose(ends_to_search(ends, grid.grid, solved.ask));
    View view{board_of(scene, problem, world.extent(), world.corner())};
    if (solved.ask == Ask::regions) {
        view.searches.push_back(record_table("regions", world.extent(), scene.table, Answer::none));
        for (Trace::State& state : view.searches[0].trace.states) ++state.stop.spent;
        view.measure = Measure::region;
        return view;
    }
    // A leap off the board may be longer than the outside is wide.
    const auto position_of = [extent = world.extent(), corner = world.corner()](Cell cell) {
        return Position{std::clamp(cell.row + corner.row, 0, extent.rows - 1),
                        std::clamp(cell.col + corner.col, 0, extent.cols - 1)};
    };
    std::ranges::transform(scene.route, std::back_inserter(view.route), position_of);
    view.board.ends = {{task.from.begin(), task.from.end()}, {task.to->begin(), task.to->end()}};
    if (solved.ask == Ask::farthest && !view.route.empty()) view.board.ends.goal = {view.route.back()};
    view.unit = (rules.octile ? octile_straight : 1) * grid.cost_unit;
    const Cost stride = scene.is_plan && rules.movement == Movement::four_way ? 2 : 1;
    const auto in_words = [&search](const std::string& variable, const expr::Value& value) {
        return search.in_words(variable, value.number());
    };
    view.lead_with(record(world.search(), task, past_goal, in_words), seeks_goal(solved.ask) && solved.answer.found
                                                                          ? std::optional(solved.answer.value * stride)
                                                                          : std::nullopt);
    if (!world.rules().distances.empty()) view.searches.push_back(record_distances("fire", world.distances(0)));
    // A passage is reached with the room that it leads to.
    for (Recording& recording : stride == 2 ? std::span(view.searches) : std::span<Recording>()) {
        Trace& trace = recording.trace;
        for (Trace::State& state : trace.states) state.stop.spent = (state.stop.spent + 1) / 2;
        if (trace.goal) *trace.goal /= 2;
        if (trace.horizon) *trace.horizon /= 2;
    }
    return view;
}

}  // namespace

View view_of(const Solved& solved, const Rules& rules, const ProblemSpec& problem, const SceneMaker& make_scene) {
    const Window window = solved.map.open ? reach_on_open_board(solved, rules) : Window{{}, solved.map.size()};
    if (window.size.cells() > most_page_states) refuse_page(most_page_states, "cells");
    if (solved.map.passages.size() != Size{}) {
        RoomSearch rooms;
        rooms.load(solved.map, rules, Queries::few);
        return view_on_grid(solved, rooms.plan(), rooms.rules(), rooms.on_plan(solved.ends, solved.ask),
                            PastGoal::go_on, problem, make_scene(solved).value());
    }
    if (!solved.map.open)
        return view_on_grid(solved, solved.map, rules, solved.ends, PastGoal::go_on, problem,
                            make_scene(solved).value());

    const Map map{Grid(window.size)};
    Ends ends = solved.ends;
    Solved laid_out{map, ends, solved.notations, solved.answer, solved.number, solved.ask};
    for (std::vector<Cell>* const cells : {&ends.starts, &ends.goals, &laid_out.answer.route}) {
        for (Cell& cell : *cells) cell = cell + Offset{-window.origin.row, -window.origin.col};
    }
    Scene scene = make_scene(laid_out).value();
    scene.origin = window.origin;
    scene.board_rows = solved.map.size().rows;
    scene.checkered = true;
    // Past the goal, a best route may leave the window.
    return view_on_grid(laid_out, map, rules, ends, window.size == solved.map.size() ? PastGoal::go_on : PastGoal::stop,
                        problem, scene);
}

}  // namespace gridsolve
