// Puts a program together: the runtime, a struct for the problem or for each of its groups, and `main`.
#include "standalone/standalone.hpp"

#include "problem/file/rule_cells.hpp"
#include "problem/problem_file.hpp"
#include "standalone/case_code.hpp"
#include "standalone/cpp_text.hpp"
#include "unicode/formatted.hpp"

namespace gridsolve {
namespace {

/// Whether the knight's formula gives every answer.
bool is_wide_knight(const ProblemSpec& stated) {
    const Format& format = stated.format;
    const Size least = format.board.value_or(OpenBoard{})
                           .size.value_or(Size{static_cast<Coord>(format.allowed(Quantity::rows).least),
                                               static_cast<Coord>(format.allowed(Quantity::cols).least)});
    const auto is_one = [&format](End end) {
        return format.sources[end] != EndSource::fixed || format.ends[end].size() == 1;
    };
    return !stated.rule_set && !stated.language_promises && format.has_open_board() &&
           std::min(least.rows, least.cols) >= 5 && has_formula(stated.rules, format.ends, stated.ask) &&
           is_one(End::start) && is_one(End::goal);
}

/// The problem in the rule language, with just the limits that it states.
ProblemSpec in_language(const ProblemSpec& stated) {
    if (stated.rule_set) return stated;
    if (stated.format.is_endless()) throw std::invalid_argument("its board has no edges; give it a size");
    // Where a limit is left out, a restatement would take the narrower one of tests.
    ProblemSpec unlimited = stated;
    Format& format = unlimited.format;
    for (const Quantity quantity :
         {Quantity::range, Quantity::breaks, Quantity::turn_cost, Quantity::cost, Quantity::starts, Quantity::goals})
        format.limit(quantity) = format.allowed(quantity);
    Restatement model = restated(unlimited);
    if (!model.is_exact)
        throw std::invalid_argument("its regions are joined by portals, or its input has a goal that is not sought");
    // Tests leave out the marks that the question does not use, but an input may have them.
    for (const End end : both_ends) {
        if (format.marks[end] != MarkUse::unused) continue;
        const RuleCells::List unused = RuleCells(format).of(symbol_of(end));
        for (CellRules::Mark& mark : model.problem.format.cells->marks) {
            if (std::ranges::count(unused, mark.cell) != 0) mark.count.most = Grid::max_cells;
        }
    }
    model.problem.promises.solvable = stated.promises.solvable;
    model.problem.most_total_cells = stated.most_total_cells;
    return std::move(model.problem);
}

void require_searchable(const ProblemSpec& problem) {
    const Format& format = problem.format;
    const auto most = [&format](Quantity quantity) {
        return format.limit(quantity) ? format.limit(quantity)->most : 1;
    };
    const std::int64_t cells =
        format.board ? format.board->size->cells()
                     : std::min(most(Quantity::rows) * most(Quantity::cols), format.allowed(Quantity::cells).most);
    if (format.has_open_board() && cells > Cells::most)
        throw std::invalid_argument(
            formatted("its board may have {} cells, and a solution can search {}", cells, Cells::most));
}

std::string settings_code(const ProblemSpec& problem) {
    const BoardRules& board = problem.rule_set->board;
    std::vector<std::string> walls;
    walls.reserve(board.walls.size());
    for (const std::int64_t wall : board.walls)
        walls.push_back("cell == " + (board.has_numbers ? std::to_string(wall) : cpp::character_literal(wall)));
    const std::vector<std::int64_t>& free = problem.format.cells->free;
    const bool fits_bytes =
        board.paint.empty() && board.fill.is_absent() && board.outside.is_absent() &&
        (free.empty() || free.back() < 128) &&
        std::ranges::all_of(problem.format.cells->marks, [](const auto& mark) { return mark.cell < 128; });
    return formatted(
        "\n#include <cstdint>\n\nusing Cell = std::int{}_t;\nconstexpr bool has_numbers = {};\nconstexpr bool "
        "has_levels = {};\n"
        "constexpr int origin = {};\nconstexpr bool is_wall([[maybe_unused]] Cell cell) {{ return {}; }}\n\n"
        "/// What may change, as the bits of what a kept result reads.\n"
        "inline constexpr unsigned of_case = {}, of_board = {}, of_item = {}, of_results = {}, of_choice = {};\n",
        board.has_numbers ? 64
        : fits_bytes      ? 8
                          : 32,
        board.has_numbers, board.has_levels, board.origin, walls.empty() ? "false" : joined(walls, " || "),
        role::stable, role::board, role::item, role::results, role::pick);
}

/// The struct `Problem`, and all that it uses.
class ProblemCode {
public:
    ProblemCode(const ProblemSpec& stated, std::set<std::string>& headers)
        : stated_(&stated), problem_(in_language(stated)), translator_(*problem_.rule_set), headers_(&headers) {
        if (!has_formula_) require_searchable(problem_);
    }

    [[nodiscard]] std::string settings() const { return settings_code(problem_); }

    std::string in_namespace(std::string_view name, ProgramRole role) {
        const bool is_checked = role == ProgramRole::input_validator;
        std::string members =
            cpp::block("static Format format()", formatted("return {};\n", cpp::format_code(problem_.format)));
        members +=
            cpp::block("static void read_case(Input& input)", cpp::reading_code(problem_, translator_, has_formula_));
        members += items();
        if (!is_checked || cpp::checks_answers(problem_)) members += solving(!is_checked);
        members += is_checked
                       ? cpp::block("static void check_case()", corners() + cpp::checking_code(problem_, translator_))
                       : printing();
        if (role == ProgramRole::output_validator) members += other_answers();
        headers_->merge(translator_.headers);
        return formatted(
            "\nnamespace {} {{\n\n{}\n}}\n", name,
            cpp::indented(formatted("{}\nstruct Problem {{\n{}}};\n", translator_.definitions(), members)));
    }

private:
    std::string items() {
        const std::optional<SearchRules>& search = problem_.rule_set->search;
        const auto visit = [](const std::string& /*item*/) { return "Kept::forget(of_item);\nvisit();\n"; };
        return "template <class Visit>\n" + cpp::block("static void each_item(const Visit& visit)",
                                                       search ? translator_.each(search->items, visit) : "visit();\n");
    }

    std::string solving(bool is_printed) {
        const RuleSet& rules = *problem_.rule_set;
        const std::string result = rules.search ? translator_.result() : "";
        const bool wants_route = rules.uses_route || (is_printed && problem_.wording.needs_route());
        if (has_formula_) headers_->insert("knight.hpp");
        const std::string search = !rules.search      ? ""
                                   : has_formula_     ? formatted("solve_knight({});\n", result)
                                   : rules.has_goal() ? formatted("{}.find_goal({});\n", result, wants_route)
                                                      : result + ".find_table();\n";
        return cpp::block("static void solve()", search) +
               cpp::block("static bool is_found()",
                          formatted("return {}{};\n", rules.has_goal() ? result + ".is_found && " : "",
                                    translator_.condition(rules.found_if)));
    }

    std::string printing() {
        return formatted(
                   "static constexpr std::string_view between_answers = {};\nstatic inline std::size_t route_offset = "
                   "0;\n",
                   cpp::string_literal(problem_.wording.between)) +
               cpp::block("static void print(std::string& out)",
                          cpp::printing_code(problem_, !stated_->rule_set, translator_));
    }

    /// Under [rules] the promise is of the marks, which need not be the search's ends.
    std::string corners() {
        if (stated_->rule_set || !std::exchange(problem_.promises.corners, false)) return "";
        const RuleCells cells(stated_->format);
        const auto places = [&cells](Symbol mark) {
            std::vector<std::string> codes;
            for (const std::int64_t cell : cells.of(mark)) codes.push_back(formatted("value_of_cell({})", cell));
            return formatted("find(list({{{}}}))", joined(codes, ", "));
        };
        return formatted("require_corners({}, {});\n", places(Symbol::start), places(Symbol::goal));
    }

    std::string other_answers() {
        const Wording& wording = problem_.wording;
        std::string code =
            formatted("static constexpr bool has_fractions = {};\nstatic constexpr bool takes_any_route = {};\n",
                      problem_.rule_set->prints_fractions, problem_.any_route);
        if (!wording.has_route()) return code + "using Others = AnyChoice<Problem>;\n";
        headers_->insert("replay.hpp");
        const bool has_letters = std::ranges::find_if(wording.found.parts(), is_route)->field == Field::directions;
        return code + formatted(
                          "static constexpr bool limits_route_to_cells = {};\nstatic constexpr RouteStyle route_style "
                          "= RouteStyle::{};\n"
                          "using Rules = Walk;\nusing Others = AnyRoute<Problem>;\nstatic Result<Rules>& result() {{ "
                          "return {}; }}\n",
                          problem_.limits_route_to_cells,
                          wording.has_said() ? "words"
                          : has_letters      ? "letters"
                                             : "places",
                          translator_.result());
    }

    const ProblemSpec* stated_;
    ProblemSpec problem_;
    bool has_formula_ = is_wide_knight(*stated_);
    cpp::Translator translator_;
    std::set<std::string>* headers_;
};

}  // namespace

std::string standalone_program(const ProblemSpec& problem, ProgramRole role) {
    struct Frame {
        std::string_view what, header, call;
    };
    constexpr std::array<Frame, 3> frames{
        {{"A solution", "solution.hpp", "solve_input<problem::Problem>()"},
         {"The input validator", "input_validator.hpp", "validate_input<problem::Problem>()"},
         {"The output validator", "output_validator.hpp", "validate_output<problem::Problem>(count, arguments)"}}};
    const Frame& frame = frames.at(static_cast<std::size_t>(role));
    std::set<std::string> headers{std::string(frame.header)};
    ProblemCode whole(problem, headers);
    std::string code = whole.in_namespace("problem", role);
    std::string dispatch;
    for (std::size_t at = 0; role == ProgramRole::input_validator && at < problem.groups.size(); ++at) {
        const std::string name = formatted("group{}", at + 1);
        code += ProblemCode(*problem.groups[at].problem, headers).in_namespace(name, role);
        dispatch += formatted(
            "if (std::count(arguments + 1, arguments + count, std::string_view({})) != 0)\n    return "
            "validate_input<{}::Problem>();\n",
            cpp::string_literal(problem.groups[at].name), name);
    }
    return formatted("// {} in C++17, which gridsolve wrote. The problem's own part is at the end.\n", frame.what) +
           cpp::runtime_text(headers, whole.settings()) + code + '\n' +
           cpp::indented(cpp::block("int main([[maybe_unused]] int count, [[maybe_unused]] char** arguments)",
                                    dispatch + formatted("return {};\n", frame.call)));
}

}  // namespace gridsolve
