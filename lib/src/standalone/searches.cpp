// The functions that read the board, and the rules of each search as a struct for the runtime's templates.
#include "standalone/translator.hpp"

#include "search/states/move_shape.hpp"
#include "standalone/cpp_text.hpp"
#include "unicode/formatted.hpp"

namespace gridsolve::cpp {
namespace {

/// With at most 2^30 states, totals of such costs fit in 32 bits.
bool is_small_constant(const Term& cost) { return cost.op == expr::Op::number && std::abs(cost.number) <= 1; }

/// False unless the term lists pairs of small numbers.
bool add_constant_steps(const Term& term, std::vector<std::string>& steps) {
    const auto add = [&steps](const Term& part) { return add_constant_steps(part, steps); };
    const auto is_small = [](const Term& part) { return part.op == expr::Op::number && std::abs(part.number) < 1000; };
    if (term.op == expr::Op::cached) return add(*term.definition);
    if (term.op == expr::Op::list || term.op == expr::Op::concatenate) return std::ranges::all_of(term.parts, add);
    if (term.op != expr::Op::tuple || term.parts.size() != 2 || !std::ranges::all_of(term.parts, is_small))
        return false;
    steps.push_back(formatted("{{{}, {}}}", term.parts[0].number, term.parts[1].number));
    return true;
}

Reads reads_with_words(const MoveRules& move) {
    Reads reads = move.reads;
    for (const Phrase<Term>& phrase : move.say) reads |= phrase.field.reads;
    return reads;
}

}  // namespace

std::string Translator::call(const Term& term) {
    const std::size_t index = definition_of(term);
    const std::string given = values(term.parts);
    const auto plain = [&given](std::string_view function) { return formatted("{}({})", function, given); };
    const auto best_routes = [this] {
        headers.insert("best_routes.hpp");
        return result(), std::string("BestRoutes<Walk>()");
    };
    switch (function_of(term)) {
        case HostFunction::at: return plain("cell_at");
        case HostFunction::inside: return plain("inside");
        case HostFunction::find: return plain("find");
        case HostFunction::near: return plain("near");
        case HostFunction::ray: return plain("ray");
        case HostFunction::places: return plain("places");
        case HostFunction::region: return plain("region");
        case HostFunction::one_of: return plain("one_of");
        case HostFunction::further_board: return formatted("cell_of({}, {})", input(index), given);
        case HostFunction::distances: {
            const SearchRules& search = rules_->distances[index];
            return plain(table_call(term, search.given, search.reads, [&] {
                return formatted("Table<{}>()", search_rules(search, formatted("Distances{}", index + 1)));
            }));
        }
        case HostFunction::regions: {
            const RegionRules& regions = rules_->regions[index];
            return plain(table_call(term, regions.given, regions.reads, [&] {
                return formatted("regions_of<{}>({})", region_rules(regions), rules_->uses_region_places);
            }));
        }
        case HostFunction::dist: return formatted("Value({}.distance_to({}))", result(), given);
        case HostFunction::reached: return result() + ".reached()";
        case HostFunction::route: return result() + ".places()";
        case HostFunction::said:
            return evaluated("Value", "std::string out;\n" + print(term) + "return text_of(out);\n");
        case HostFunction::best_places: return best_routes() + ".places()";
        case HostFunction::count_routes: break;
    }
    return formatted("Value({}.count({}))", best_routes(), given.empty() ? "" : given + ".number()");
}

/// The name of the function that keeps the tables, or the regions, for each value of their parameters.
std::string Translator::table_call(const Term& term, std::span<const Slot> given, Reads reads,
                                   const std::function<std::string()>& make) {
    if (const auto known = tables_.find(term.number); known != tables_.end()) return known->second;
    const bool is_table = function_of(term) == HostFunction::distances;
    std::vector<std::string> parameters;
    std::vector<std::string> arguments;
    std::string stores;
    for (const Slot slot : given) {
        parameters.push_back("const Value& " + arguments.emplace_back(formatted("given{}", arguments.size() + 1)));
        stores += formatted("{} = {};\n", global(slot, "given"), arguments.back());
    }
    if (is_table) parameters.emplace_back("const Value& place");
    const std::string made = make();
    const std::string_view source = term.span.text();
    const std::string name = new_name(source.substr(0, source.find('(')));
    const std::string memo = name + "kept";
    const std::string look_up = formatted("{}.result_for({{{}}}, room_for_tables(), [&] {{\n{}return {};\n}})", memo,
                                          joined(arguments, ", "), stores, made);
    definitions_ += formatted("\nMemo<{}, {}> {}({});\n", formatted("decltype({})", made), given.size(), memo,
                              (reads & role::stable) | role::board);
    definitions_ +=
        block(formatted("Value {}({})", name, joined(parameters, ", ")),
              is_table ? formatted("const Position at = position_of(place);\nif (!board.whole.contains(at)) "
                                   "return inf;\nreturn {}[at];\n",
                                   look_up)
                       : formatted("return {};\n", look_up));
    return tables_[term.number] = name;
}

std::string Translator::result() {
    if (!std::exchange(has_result_, true)) {
        headers.insert("result.hpp");
        const std::string rules = search_rules(*rules_->search, "Walk");
        definitions_ += formatted("Result<{}> walk;\n", rules);
    }
    return "walk";
}

std::string Translator::standing(const Stance& stance, Reads reads, std::string_view at) {
    std::string code;
    const auto see = [&](Reads role, Slot slot, std::string_view name, const std::string& initial) {
        if ((reads & role) != 0) code += declaration(slot, name, initial);
    };
    see(role::place, stance.place, "place", formatted("place_of({})", at));
    see(role::here, stance.here, "here", formatted("value_of_cell(board.cell({}))", at));
    see(role::target, stance.target, "target", formatted("place_of({})", at));
    see(role::there, stance.there, "there", formatted("value_of_cell(board.cell({}))", at));
    return code;
}

std::string Translator::region_rules(const RegionRules& regions) {
    headers.insert("regions.hpp");
    const auto function = [&](std::string_view head, const Term& term) {
        std::string names = standing(regions.stance, term.reads & (role::place | role::here), "at");
        names += standing(regions.stance, term.reads & (role::target | role::there), "other");
        return block(head, names + formatted("return {};\n", condition(term)));
    };
    std::string members = formatted("static Value steps() {{ return {}; }}\n", value(regions.steps));
    members += function("static bool has([[maybe_unused]] Position at)", regions.of);
    members +=
        function("static bool joins([[maybe_unused]] Position at, [[maybe_unused]] Position other)", regions.join);
    std::string name = formatted("Regions{}", &regions - rules_->regions.data() + 1);
    definitions_ += formatted("\nstruct {} {{\n{}}};\n", name, members);
    return name;
}

/// Declares what `reads` has of the state `from`.
std::string Translator::seeing_state(const SearchRules& search, Reads reads) {
    std::string code = standing(search.stance, reads & (role::place | role::here), "from.at");
    if ((reads & role::spent) != 0) code += declaration(search.stance.spent, "spent", "from.spent");
    std::size_t next = 0;
    for (const Variable& variable : (reads & role::variables) != 0 ? search.variables : std::span<const Variable>()) {
        std::vector<std::string> numbers;
        while (numbers.size() < std::max<std::size_t>(variable.length, 1))
            numbers.push_back(formatted("from.variables[{}]", next++));
        const std::string all = joined(numbers, ", ");
        code += declaration(variable.slot, variable.name,
                            variable.length == 2 || variable.length == 3 ? formatted("tuple({})", all)
                            : variable.length > 0                        ? formatted("tuple({{{}}})", all)
                            : variable.first.type.is_numeric()           ? all
                                                                         : formatted("character({})", all));
    }
    return code;
}

/// Statements that give `variables` the changes that are not absent.
std::string Translator::variables_after(const SearchRules& search, std::span<const Term> changes) {
    std::string code;
    std::size_t next = 0;
    for (std::size_t at = 0; at < changes.size(); ++at) {
        const std::size_t length = search.variables[at].length;
        const std::size_t first = std::exchange(next, next + std::max<std::size_t>(length, 1));
        if (changes[at].is_absent()) continue;
        code += length == 0 ? formatted("variables[{}] = {};\n", first, scalar(changes[at]))
                            : formatted("spread({}, {}, &variables[{}]);\n", value(changes[at]), length, first);
    }
    return code;
}

/// What the move does at the cell `at`, which is on the board.
std::string Translator::landing(const SearchRules& search, const MoveRules& move) {
    std::string code = standing(search.stance, reads_with_words(move) & (role::target | role::there), "at");
    if ((move.reads & role::length) != 0)
        code += declaration(search.stance.length, "length", move.is_ray() ? "length" : "1");
    const bool slides = !move.slide.is_absent();
    if (slides) code += formatted("if (!{}) break;\n", condition(move.slide));
    std::string words;
    for (const auto& [text, field] : move.say)
        words += (text.empty() ? "" : formatted("out += {};\n", string_literal(text))) +
                 (field.is_absent() ? "" : print(field));
    const std::string land =
        "auto variables = from.variables;\n" + variables_after(search, move.set) +
        formatted("visitor.land(from, at, variables, {}, {});\n", number(move.cost),
                  words.empty() ? "no_words" : formatted("[&] {{\nstd::string out;\n{}return out;\n}}", words));
    std::string stop = move.when.is_absent() ? land : block(formatted("if ({})", condition(move.when)), land);
    if (!move.through.is_absent())
        stop = block(formatted("if (!{})", condition(move.through)), stop + (slides ? "" : "break;\n"));
    const MoveShape shape = shape_of(move, search.stance, rules_->board.has_numbers);
    const bool may_stop_early = shape.path == Path::ray && shape.is_memoryless;
    return code + stop + (may_stop_early ? "if (visitor.is_covered(from, at)) break;\n" : "");
}

std::string Translator::moves(const SearchRules& search, std::size_t index) {
    const MoveRules& move = search.moves[index];
    const Stance& stance = search.stance;
    const std::string is_open =
        std::string("board.whole.contains(at)") + (move.takes_walls ? "" : " && !is_wall(board.cell(at))");
    const auto go = [&](const std::string& /*item*/) {
        const std::string first = move.to.is_absent() ? "from.at + step" : formatted("position_of({})", value(move.to));
        if (!move.is_ray())
            return block(formatted("if (const Position at = {}; {})", first, is_open), landing(search, move));
        return formatted("Int length = 1;\n") +
               block(formatted("for (Position at = {}; {}; at = at + step, ++length)", first, is_open),
                     landing(search, move));
    };
    const bool sees_step = (reads_with_words(move) & role::step) != 0;
    const auto take_step = [&](const std::string& step) {
        std::string code = sees_step ? declaration(stance.step, "step", step) : "";
        if (sees_step) code += declaration(stance.dir, "dir", "dir++");
        return code + each(move.choices, go);
    };
    const auto take_item = [&](const std::string& item) {
        return formatted("const Value given = {};\n[[maybe_unused]] const Position step = {}(given);\n", item,
                         move.is_ray() ? "direction_of" : "step_of") +
               take_step("given");
    };
    std::vector<std::string> steps;
    const std::string loop =
        add_constant_steps(move.steps, steps) && !steps.empty()
            ? block(formatted("for ([[maybe_unused]] const Position step : std::initializer_list<Position>{{{}}})",
                              joined(steps, ", ")),
                    take_step("tuple(step.row, step.col)"))
            : each(move.steps, take_item);
    const bool is_shared = shape_of(move, stance, rules_->board.has_numbers).is_shared;
    return comment("Moves by", move.steps.span.text()) +
           block(is_shared ? formatted("if (visitor.is_first({}, board.cell(from.at)))", index) : "",
                 "[[maybe_unused]] Int dir = 0;\n" + loop);
}

std::string Translator::search_rules(const SearchRules& search, const std::string& name) {
    headers.insert("search.hpp");
    std::size_t numbers = 0;
    std::vector<Term> firsts;
    Reads start_reads = search.start_cost.reads;
    for (const Variable& variable : search.variables) {
        numbers += std::max<std::size_t>(variable.length, 1);
        start_reads |= firsts.emplace_back(variable.first).reads;
    }
    const bool is_small =
        is_small_constant(search.start_cost) && std::ranges::all_of(search.moves, is_small_constant, &MoveRules::cost);
    std::string members = formatted(
        "using State = ::State<{}>;\nusing Total = {};\nstatic constexpr bool takes_max = {};\n"
        "static constexpr bool has_to = {};\n\n",
        numbers, is_small ? "std::int32_t" : "Int", search.takes_max, !search.to.is_absent());
    members += block("static Value from()", formatted("return {};\n", value(search.from)));
    members +=
        block("static Value to()", formatted("return {};\n", search.to.is_absent() ? "list({})" : value(search.to)));

    std::string body = standing(search.stance, start_reads & (role::place | role::here), "at");
    body += formatted("std::array<Int, {}> variables{{}};\n", numbers) + variables_after(search, firsts);
    members += block("static State start(Position at)",
                     body + formatted("return {{at, variables, {}}};\n", number(search.start_cost)));

    body = seeing_state(search, search.goal.reads);
    members += block("static bool is_goal([[maybe_unused]] const State& from)",
                     body + formatted("return {};\n", condition(search.goal)));

    Reads reads = 0;
    for (const MoveRules& move : search.moves) reads |= reads_with_words(move);
    body = seeing_state(search, reads);
    for (std::size_t index = 0; index < search.moves.size(); ++index) body += moves(search, index);
    members += "template <class Visitor>\n" + block("static void moves(const State& from, Visitor& visitor)", body);
    definitions_ += formatted("\nstruct {} {{\n{}}};\n", name, members);
    return name;
}

}  // namespace gridsolve::cpp
