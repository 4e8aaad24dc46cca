#include "cli/rule_settings.hpp"

#include "cli/values.hpp"

#include <algorithm>

namespace gridsolve::app {
namespace {

bool is_border(const std::string& text) { return text == "edge" || text == "outside"; }

std::vector<Offset> jumps_from(const RuleOptions& options) {
    if (options.leap && options.steps)
        throw std::invalid_argument("--leap and --steps each give all the jumps, so give only one");
    if (!options.leap) return options.steps ? offsets_from("--steps", *options.steps) : std::vector<Offset>{};
    const std::vector<Offset> leap = offsets_from("--leap", *options.leap);
    if (leap.size() != 1) throw std::invalid_argument("--leap takes one pair, such as 1,2; --steps takes several");
    return leaps_of(leap[0].down, leap[0].right);
}

Rules rules_from(const SolveOptions& options, Movement usual) {
    const RuleOptions& given = options.rules;
    Rules rules{.movement = usual,
                .jumps = jumps_from(given),
                .ice = given.ice,
                .cost_start = given.cost_start,
                .octile = given.octile};
    if (given.octile && usual == Movement::four_way) rules.movement = Movement::eight_way_clear;
    for (const MovementOption& option : movement_options) {
        if (option.problem != options.problem || !options.movement) continue;
        rules.movement = option.movements.at(choice_from(option.flag, options.movement, option.words));
    }
    // The knight's own jumps have a faster engine, and a formula.
    const Piece& knight = piece_of(Movement::knight);
    if (rules.movement == Movement::knight && std::ranges::is_permutation(rules.jumps, knight.offsets))
        rules.jumps.clear();
    if (given.range)
        rules.range =
            static_cast<Coord>(std::min<std::int64_t>(whole_number("--range", *given.range, 1), Grid::max_side));
    if (given.breaks) rules.breaks = whole_number("--break", *given.breaks, 0);
    if (given.turn_cost) rules.turn_cost = whole_number("--turn-cost", *given.turn_cost, 0, Map::max_cost);
    if (given.facing) {
        constexpr std::array directions{Direction::up, Direction::down, Direction::left, Direction::right};
        rules.facing = directions.at(choice_from("--facing", given.facing, "up|down|left|right"));
    }
    return rules;
}

}  // namespace

ProblemSpec problem_as_changed_by(const SolveOptions& options) {
    const RuleOptions& given = options.rules;
    ProblemSpec problem = problem_named(options.problem);
    problem.rules = rules_from(options, problem.rules.movement);
    if (options.board) problem.open_board = OpenBoard{};
    if (options.board && options.board != "infinite")
        problem.open_board->size = size_from("--board", *options.board, OpenBoard::max_side);

    const Features features{given.cost.has_value(), given.fire.has_value(), given.keys.has_value(),
                            given.portals.has_value(), options.board ? problem.open_board : std::nullopt};
    if (options.moves || given.ask || has_costs(problem.rules, features)) {
        constexpr std::array asks{Ask::moves, Ask::distances, Ask::area, Ask::farthest, Ask::regions};
        problem.ask = asks.at(choice_from("--ask", given.ask, "moves|distances|area|farthest|regions"));
        problem.wording = problem.ask == Ask::distances ? Wording{Template("{table}")} : Wording{};
    }
    if (options.moves && problem.ask != Ask::moves)
        throw std::invalid_argument("--moves is --ask moves, and only one question can be asked");
    check_meaning(problem.rules, features, kind_of_ends_from(options), problem.ask);
    return problem;
}

Legend legend_from(const SolveOptions& options) {
    const RuleOptions& given = options.rules;
    const auto characters = [](const Given& text, const char* flag) {
        if (text == "") throw std::invalid_argument(std::string(flag) + " needs a character");
        return text.value_or("");
    };
    return {characters(options.wall, "--wall"),     characters(options.floor, "--floor"),
            characters(options.start, "--start"),   characters(options.goal, "--goal"),
            characters(given.fire, "--fire"),       characters(given.keys, "--keys"),
            characters(given.portals, "--portals"), given.cost ? costs_from(*given.cost) : CostLegend{}};
}

Ends kind_of_ends_from(const SolveOptions& options) {
    return {.to_edge = std::ranges::count(options.to, "edge") != 0,
            .to_outside = std::ranges::count(options.to, "outside") != 0,
            .visit_all = options.rules.visit_all};
}

std::vector<std::string> cells_given(const SolveOptions& options, End end) {
    std::vector<std::string> cells = end == End::start ? options.from : options.to;
    if (end == End::goal) std::erase_if(cells, is_border);
    return cells;
}

PerEnd<MarkUse> mark_uses_from(const SolveOptions& options, Ask ask) {
    const MarkUse usual = options.rules.many ? MarkUse::any : MarkUse::one;
    if (ask == Ask::regions) return {MarkUse::unused, MarkUse::unused};
    if (ask == Ask::distances || ask == Ask::area || std::ranges::any_of(options.to, is_border))
        return {usual, MarkUse::unused};
    return {usual, ask == Ask::farthest ? MarkUse::optional : options.rules.visit_all ? MarkUse::any : usual};
}

}  // namespace gridsolve::app
