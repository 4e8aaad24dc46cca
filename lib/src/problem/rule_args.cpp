#include "problem/rule_args.hpp"

#include "problem/values.hpp"
#include "unicode/formatted.hpp"

#include <algorithm>

namespace gridsolve {
namespace {

constexpr CommandSet only_queen{true, false, false};
constexpr CommandSet only_knight{false, true, false};
constexpr CommandSet only_maze{false, false, true};
constexpr CommandSet knight_or_maze{false, true, true};

constexpr auto all_rule_options = std::to_array<RuleOption>({
    {OptionId::wall, "wall", "CHARS", "Input", "The characters that are walls; 0-9 and a-z are ranges"},
    {OptionId::floor, "floor", "CHARS", "Input", "The characters that are floor"},
    {OptionId::start, "start", "CHAR", "Input", "The character that marks the start"},
    {OptionId::goal, "goal", "CHAR", "Input", "The character that marks the goal"},
    {OptionId::from, "from", "ROW,COL", "Ends", "Start here, whatever is marked; 1,1 is the top left. May be repeated"},
    {OptionId::to, "to", "ROW,COL", "Ends", "End here, or at the 'edge' or 'outside' of the board. May be repeated"},
    {OptionId::many, "many", "", "Ends", "Take any number of start and goal marks, and join the nearest"},
    {OptionId::visit_all, "visit-all", "", "Ends", "Land on every goal, in any order; there may be 16"},
    {OptionId::moves, "moves", "", "Questions", "Print only the number of moves, or -1"},
    {OptionId::ask, "ask", "moves|distances|area|farthest|regions", "Questions", "What to find out"},
    {OptionId::cost, "cost", "COSTS", "Costs",
     "What landing on a cell costs: 'digits', 'numbers', or such as '~=5,^=9'"},
    {OptionId::cost_start, "cost-start", "", "Costs", "Count the start's own cost too"},
    {OptionId::octile, "octile", "", "Costs", "Step diagonally too, at a cost of the square root of 2", only_maze},
    {OptionId::turn_cost, "turn-cost", "N", "Costs", "Each quarter turn costs N more", only_maze},
    {OptionId::facing, "facing", "up|down|left|right", "Costs", "With --turn-cost: the direction before the first move",
     only_maze},
    {OptionId::piece, "piece", "queen|rook|bishop", "Moves", "The sliding piece (default: queen)", only_queen},
    {OptionId::diagonal, "diagonal", "never|always|no-corners", "Moves",
     "Allow diagonal steps; no-corners needs both cells beside one free", only_maze},
    {OptionId::board, "board", "SIZE", "Moves", "The board for pairs: ROWSxCOLS or infinite (default: 8x8)",
     only_knight},
    {OptionId::leap, "leap", "A,B", "Moves", "Jump A along one axis and B along the other", only_knight},
    {OptionId::steps, "steps", "'R,C ...'", "Moves", "Jump by exactly these offsets, down and right", only_knight},
    {OptionId::range, "range", "K", "Moves", "A slide covers at most K cells", only_queen},
    {OptionId::ice, "ice", "", "Moves", "A slide ends only at a wall or the border", only_queen},
    {OptionId::fire, "fire", "CHARS", "Things", "These cells burn, and the fire spreads a step with each move"},
    {OptionId::keys, "keys", "LETTERS", "Things", "These letters are keys, and their capitals doors"},
    {OptionId::portals, "portals", "CHARS", "Things", "One move joins any two cells with the same one of these"},
    {OptionId::breaks, "break", "K", "Things", "Up to K steps or jumps may land on a wall", knight_or_maze},
});
static_assert(std::ranges::is_sorted(all_rule_options, {}, &RuleOption::rule) &&
              all_rule_options.back().rule == OptionId{all_rule_options.size() - 1});

bool is_border(const std::string& text) { return text == "edge" || text == "outside"; }

}  // namespace

std::span<const RuleOption> rule_options() { return all_rule_options; }

std::string RuleOption::owners() const {
    std::vector<std::string_view> names;
    for (std::size_t command = 0; command < commands.size(); ++command) {
        if (commands[command]) names.push_back(command_names[command]);
    }
    return names.size() == commands.size() ? "" : joined(names, " or ");
}

std::optional<std::string> RuleArgs::text(OptionId rule) const {
    const auto word = std::ranges::find(words_, rule, &Word::rule);
    return word == words_.end() ? std::nullopt : std::optional(word->text);
}

std::size_t RuleArgs::choice(OptionId rule) const {
    return has(rule) ? choice_from(flag(rule), *text(rule), option_of(rule).value) : 0;
}

std::vector<Offset> RuleArgs::jumps() const {
    if (has(OptionId::leap) && has(OptionId::steps))
        throw std::invalid_argument(flag(OptionId::leap) + " and " + flag(OptionId::steps) +
                                    " each give all the jumps, so give only one");
    if (has(OptionId::steps)) return offsets_from(flag(OptionId::steps), *text(OptionId::steps));
    if (!has(OptionId::leap)) return {};
    const std::vector<Offset> leap = offsets_from(flag(OptionId::leap), *text(OptionId::leap));
    if (leap.size() != 1)
        throw std::invalid_argument(flag(OptionId::leap) + " takes one pair, such as 1,2; " + flag(OptionId::steps) +
                                    " takes several");
    return leaps_of(leap[0].down, leap[0].right);
}

Rules RuleArgs::rules(Problem command) const {
    // These two choose the Movement. check_meaning() refuses any other option that does not suit it.
    for (const OptionId rule : {OptionId::piece, OptionId::diagonal}) {
        if (has(rule) && !option_of(rule).is_for(command))
            throw std::invalid_argument(
                formatted("{} is for {}, and not {}", flag(rule), option_of(rule).owners(), name_of(command)));
    }
    constexpr std::array sliders{Movement::queen, Movement::rook, Movement::bishop};
    constexpr std::array walkers{Movement::four_way, Movement::eight_way, Movement::eight_way_clear};
    Rules rules{.movement = Movement::knight,
                .jumps = jumps(),
                .ice = has(OptionId::ice),
                .cost_start = has(OptionId::cost_start),
                .octile = has(OptionId::octile)};
    if (command == Problem::queen) rules.movement = sliders.at(choice(OptionId::piece));
    if (command == Problem::maze)
        rules.movement = rules.octile && !has(OptionId::diagonal) ? Movement::eight_way_clear
                                                                  : walkers.at(choice(OptionId::diagonal));
    // The knight's own jumps have a faster engine, and a formula.
    if (command == Problem::knight && std::ranges::is_permutation(rules.jumps, knight_jumps)) rules.jumps.clear();

    const auto number = [this](OptionId rule, std::int64_t least, std::int64_t most) {
        return has(rule) ? std::optional(whole_number(flag(rule), *text(rule), least, most)) : std::nullopt;
    };
    RuleNumbers{number(OptionId::range, 1, unlimited), number(OptionId::breaks, 0, unlimited),
                number(OptionId::turn_cost, 0, Map::max_cost)}
        .apply_to(rules);
    constexpr std::array directions{Direction::up, Direction::down, Direction::left, Direction::right};
    if (has(OptionId::facing)) rules.facing = directions.at(choice(OptionId::facing));
    return rules;
}

Ask RuleArgs::ask() const {
    constexpr std::array asks{Ask::moves, Ask::distances, Ask::area, Ask::farthest, Ask::regions};
    const Ask ask = asks.at(choice(OptionId::ask));
    if (has(OptionId::moves) && ask != Ask::moves)
        throw std::invalid_argument(flag(OptionId::moves) + " is " + flag(OptionId::ask) +
                                    " moves, and only one question can be asked");
    return ask;
}

std::optional<OpenBoard> RuleArgs::board() const {
    const std::optional<std::string> size = text(OptionId::board);
    if (!size) return std::nullopt;
    return size == "infinite" ? OpenBoard{} : OpenBoard{size_from(flag(OptionId::board), *size, OpenBoard::max_side)};
}

Features RuleArgs::features() const {
    return {has(OptionId::cost), has(OptionId::fire), has(OptionId::keys), has(OptionId::portals)};
}

Legend RuleArgs::legend() const {
    const auto characters = [this](OptionId rule) {
        const std::optional<std::string> given = text(rule);
        if (given == "") throw std::invalid_argument(flag(rule) + " needs a character");
        return given.value_or("");
    };
    return {characters(OptionId::wall),
            characters(OptionId::floor),
            characters(OptionId::start),
            characters(OptionId::goal),
            characters(OptionId::fire),
            characters(OptionId::keys),
            characters(OptionId::portals),
            has(OptionId::cost) ? costs_from(flag(OptionId::cost), *text(OptionId::cost)) : CostLegend{}};
}

Ends RuleArgs::kind_of_ends() const {
    const auto leads_to = [this](std::string_view place) {
        return std::ranges::any_of(
            words_, [place](const Word& word) { return word.rule == OptionId::to && word.text == place; });
    };
    return {.to_edge = leads_to("edge"), .to_outside = leads_to("outside"), .visit_all = has(OptionId::visit_all)};
}

std::vector<std::string> RuleArgs::cells(End end) const {
    std::vector<std::string> cells;
    for (const auto& [rule, text] : words_) {
        if (rule == option_for(end) && (end == End::start || !is_border(text))) cells.push_back(text);
    }
    return cells;
}

PerEnd<MarkUse> RuleArgs::mark_uses(Ask ask) const {
    const MarkUse usual = has(OptionId::many) ? MarkUse::any : MarkUse::one;
    const Ends ends = kind_of_ends();
    if (ask == Ask::regions) return {MarkUse::unused, MarkUse::unused};
    if (ask == Ask::distances || ask == Ask::area || ends.to_edge || ends.to_outside) return {usual, MarkUse::unused};
    return {usual, ask == Ask::farthest ? MarkUse::optional : ends.visit_all ? MarkUse::any : usual};
}

}  // namespace gridsolve
