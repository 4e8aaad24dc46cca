// The view of a case in the rule language.
#include "model/grid_bits.hpp"
#include "page/playable.hpp"
#include "page/view.hpp"
#include "search/language/rule_regions.hpp"
#include "search/language/rule_solver.hpp"
#include "unicode/text.hpp"

namespace gridsolve {
namespace {

PageBoard board_of(CaseSolver& solver) {
    const World& world = solver.solver();
    const BoardRules& rules = world.rules().board;
    const Extent extent = world.extent();
    PageBoard board(extent, world.corner());
    board.lay([&](Position at) {
        const std::int64_t cell = world.cell_at(at);
        Look look{world.is_wall(cell) ? "wall" : "floor"};
        if (!world.is_inside(at) && !world.is_wall(cell)) look.kind = "outside";
        rules.has_numbers ? void(look.text = std::to_string(cell))
                          : append_utf8(look.text, static_cast<char32_t>(cell));
        return look;
    });
    const auto names = [&rules](Coord count, Coord corner) {
        std::vector<std::string> all(to_index(count));
        for (Coord line = 0; line < count; ++line) all[to_index(line)] = std::to_string(line - corner + rules.origin);
        return all;
    };
    board.row_names = names(extent.rows, board.corner.row);
    board.column_names = names(extent.cols, board.corner.col);
    if (rules.has_levels) board.level_names = names(extent.levels, board.corner.level);
    board.has_chess_names = solver.has_chess_name({0, extent.cols - 1}) && board.corner == Position{};
    if (!board.has_chess_names) return board;
    board.dark_parity = (extent.rows + 1) % 2;
    for (Coord row = 0; row < extent.rows; ++row) board.row_names[to_index(row)] = solver.name_of({row, 0}).substr(1);
    for (Coord col = 0; col < extent.cols; ++col) board.column_names[to_index(col)] = solver.name_of({0, col})[0];
    return board;
}

std::string as_python(const std::string& /*variable*/, const expr::Value& value) { return shown(value); }

void add_search(View& view, RuleSolver& world) {
    view.board.ends.start = world.starts();
    const std::optional<std::vector<Position>> targets = world.targets();
    SearchTask task{.from = view.board.ends.start, .to = targets};
    std::vector<Position> goals;
    world.search().add_goal(task, goals);
    const SearchResult& result = world.result();
    const bool is_found = world.rules().has_goal() && result.found;
    view.lead_with(record(world.search(), task, PastGoal::go_on, as_python),
                   is_found ? std::optional(static_cast<Cost>(result.total)) : std::nullopt);
    for (const Stop& stop : result.route) view.route.push_back(stop.position);
    if (task.to) view.board.ends.goal.assign(task.to->begin(), task.to->end());
    if (!task.to && is_found) view.board.ends.goal = {view.route.back()};
}

void add_distances(View& view, RuleSolver& world, std::size_t index, std::string name) {
    if (!view.searches.empty())
        return view.searches.push_back(record_distances(std::move(name), world.distances(index)));
    view.board.ends.start = world.positions_of(world.rules().distances[index].from);
    view.lead_with(record(world.distances(index), {.from = view.board.ends.start}, PastGoal::stop, as_python), {});
    view.searches[0].name = std::move(name);
    view.plays_all = true;
}

void add_regions(View& view, RuleSolver& world, std::size_t index, std::string name) {
    std::vector<Cost> numbers;
    for (const std::int32_t id : region_ids(world, world.rules().regions[index])) numbers.push_back(id + 1);
    view.searches.push_back(record_table(std::move(name), world.extent(), numbers, 0));
    view.measure = Measure::region;
}

}  // namespace

View view_of(CaseSolver& solver) {
    const Playable playable = playable_in(solver.problem());
    RuleSolver& world = solver.solver();
    const RuleSource& source = *solver.problem().rule_source;
    View view{board_of(solver)};
    solver.append_text(view.answer);
    if (world.rules().search) add_search(view, world);
    for (std::int64_t states = 0; const std::size_t index : playable.distances) {
        add_distances(view, world, index, std::string(source.distances[index].name.text()));
        states += std::ssize(view.searches.back().trace.states);
        if (states > most_page_states) refuse_page(most_page_states, "states");
    }
    if (!view.searches.empty()) return view;
    const std::size_t first = *playable.regions.begin();
    add_regions(view, world, first, std::string(source.regions[first].name.text()));
    return view;
}

}  // namespace gridsolve
