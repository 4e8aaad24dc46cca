#include "package/narrator.hpp"
#include "package/statement.hpp"
#include "problem/file/rule_cells.hpp"
#include "problem/language_promises.hpp"

namespace gridsolve {
namespace {

class LimitsSection {
public:
    explicit LimitsSection(const TestedProblem& problem)
        : problem_(&problem), stated_(&problem.stated), format_(&problem.stated.format), narrator_(problem.stated) {}

    std::vector<std::string> limits() && {
        add_sizes();
        for (const Field field : {Field::from_row, Field::from_col, Field::to_row, Field::to_col, Field::range,
                                  Field::breaks, Field::turn_cost, Field::unused}) {
            if (format_->layout.has(field)) add_field(field);
        }
        if (stated_->rule_source) add_names(*stated_->rule_source);
        if (!format_->has_open_board()) stated_->rule_set ? add_cells_of_language() : add_cells_of_rules();
        add_promises();
        return std::move(limits_);
    }

private:
    void say(const std::string& clause) { limits_.push_back(latex::sentence(clause)); }

    void add_range(const std::string& formula, const std::optional<Range>& range) {
        if (!range) return;
        limits_.push_back(range->least == range->most ? formatted("${} = {}$", formula, latex::number(range->most))
                                                      : formatted("${} \\le {} \\le {}$", latex::number(range->least),
                                                                  formula, latex::number(range->most)));
    }

    void add_sizes() {
        if (format_->counting == Counting::counted) add_range(narrator_.letter('T'), format_->limit(Quantity::cases));
        if (const std::optional<Range> cases = format_->limit(Quantity::cases);
            cases && format_->counting == Counting::until_end)
            say(cases->least == cases->most ? "the input has exactly " + latex::amount(cases->most, "test case")
                                            : formatted("the number of test cases is from ${}$ to ${}$",
                                                        latex::number(cases->least), latex::number(cases->most)));
        if (format_->board) return;
        const std::string rows = narrator_.symbol(Field::rows);
        const std::string cols = narrator_.symbol(Field::cols);
        if (format_->is_square && rows != cols) limits_.push_back(formatted("${} = {}$", rows, cols));
        add_range(rows, format_->limit(Quantity::rows));
        if (!format_->is_square) add_range(cols, format_->limit(Quantity::cols));
        const std::string cells = rows + " \\cdot " + cols;
        const std::optional<Range> own = format_->limit(Quantity::cells);
        const Range height = format_->allowed(Quantity::rows);
        const Range width = format_->allowed(Quantity::cols);
        // A limit on the total brings one on each case, which says nothing new.
        if (own && (own->least > height.least * width.least ||
                    own->most < std::min(height.most * width.most, stated_->most_total_cells)))
            add_range(cells, own);
        if (stated_->most_total_cells != ProblemSpec::any_total)
            say(formatted("the sum of ${}$ over all the test cases is at most ${}$", cells,
                          latex::number(stated_->most_total_cells)));
    }

    /// An end's number is always on the board, whatever its limit.
    void add_field(Field field) {
        const std::optional<Range>& limit = format_->limit(quantity_of(field));
        add_range(narrator_.symbol(field), limit);
        if (field > Field::to_col || format_->is_endless() || (limit && format_->board)) return;
        const bool is_row = field == Field::from_row || field == Field::to_row;
        const auto is_stated = [field](const std::array<Span, 3>& range) { return range[0].text() == name_of(field); };
        if (stated_->rule_source && std::ranges::any_of(stated_->rule_source->ranges, is_stated)) return;
        const std::string side = !format_->board
                                     ? narrator_.symbol(is_row ? Field::rows : Field::cols)
                                     : latex::number(is_row ? format_->board->size->rows : format_->board->size->cols);
        limits_.push_back(formatted("${} \\le {} {} {}$", format_->origin, narrator_.symbol(field),
                                    format_->origin == 0 ? "<" : "\\le", side));
    }

    void add_names(const RuleSource& source) {
        for (const auto& [value, least, most] : source.ranges)
            limits_.push_back(narrator_.range(std::string(trimmed(narrator_.value(value), "$")), true, least, most));
        for (std::size_t index = 0; index < source.inputs.size(); ++index) {
            const InputSource& input = source.inputs[index];
            const InputName& name = format_->names[index];
            const std::string symbol = latex::variable(name.name);
            const std::string subject = name.kind == InputKind::number ? symbol
                                        : name.kind == InputKind::word ? "the length of $" + symbol + '$'
                                                                       : "the number of " + noun_of(name.name);
            if (input.least)
                limits_.push_back(narrator_.range(subject, name.kind == InputKind::number, input.least, input.most));
            if (!name.letters.empty())
                say(formatted("each character of ${}$ is {}", symbol,
                              latex::any_of_cells({name.letters.begin(), name.letters.end()}, {})));
        }
    }

    void add_count(const std::vector<std::int64_t>& cells, Range count) {
        if (cells.empty() || (count.least == 0 && count.most >= Cells::most)) return;
        say(latex::cells_that_are(count, latex::any_of_cells(cells, *problem_->format.cells)));
    }

    void add_cells_of_rules() {
        const RuleCells cells(*format_);
        if (const std::optional<Range> cost = format_->limit(Quantity::cost))
            say(formatted("a cell's cost is from ${}$ to ${}$", latex::number(cost->least), latex::number(cost->most)));
        for (const End end : both_ends) {
            const std::optional<Range> count =
                format_->marks[end] == MarkUse::one ? Range{1, 1} : format_->limit(marks_of(end));
            if (count) add_count(cells.of(symbol_of(end)), *count);
        }
        if (const std::optional<Range> count = format_->limit(Quantity::fire))
            add_count(cells.of(Symbol::fire), *count);
        if (const std::optional<Range> count = format_->limit(Quantity::portals))
            say("each kind of portal that occurs is in " + latex::count_of_cells(*count));
    }

    void add_cells_of_language() {
        const CellRules& rules = *format_->cells;
        if (!rules.values.is_empty() && rules.values.most < Number::overflow - 1)
            say(formatted(
                "{}each cell is from ${}$ to ${}$",
                rules.free.empty() && rules.marks.empty() ? "" : "apart from the values that have their own meaning, ",
                latex::number(rules.values.least), latex::number(rules.values.most)));
        std::map<std::pair<std::int64_t, std::int64_t>, std::vector<std::int64_t>> by_count;
        for (const auto& [cell, count] : rules.marks) by_count[{count.least, count.most}].push_back(cell);
        for (const auto& [ends, cells] : by_count) {
            const Range count{ends.first, ends.second};
            if (cells.size() > 2) {
                say(formatted("each of {} is in {}", replaced(latex::any_of_cells(cells, rules), " or ", " and "),
                              latex::count_of_cells(count)));
                continue;
            }
            for (const std::int64_t cell : cells) add_count({cell}, count);
        }
    }

    void add_promises() {
        const Promises& promises = stated_->promises;
        if (promises.walled) say("every cell in the first and the last row and column is a wall");
        if (promises.corners) say("the start is the top left cell, and the goal is the bottom right cell");
        if (promises.distinct_ends) say("the start and the goal are different cells");
        std::vector<std::string> unmarked;
        for (const End end : both_ends) {
            if (format_->sources[end] > EndSource::marks && !problem_->cells.walls.empty())
                unmarked.push_back(formatted("the {}", name_of(end)));
        }
        if (!unmarked.empty())
            say(format_->has_ends_on_walls
                    ? latex::series(unmarked, "or") + " may be a wall"
                    : latex::series(unmarked) + (unmarked.size() == 1 ? " is not a wall" : " are not walls"));
        if (promises.solvable)
            say(stated_->rule_source && stated_->rule_source->found_if ? "there is always an answer"
                                                                       : "there is always a route");
        std::vector<Span> own = stated_->rule_source ? stated_->rule_source->promises : std::vector<Span>{};
        const Setting* const listed = stated_->language_promises
                                          ? find_setting(stated_->language_promises->settings, "limits", "promises")
                                          : nullptr;
        if (listed != nullptr) std::ranges::transform(listed->values, std::back_inserter(own), &Setting::Value::source);
        for (const Span& promise : own) say(narrator_.condition(promise));
    }

    const TestedProblem* problem_;
    const ProblemSpec* stated_;
    const Format* format_;
    Narrator narrator_;
    std::vector<std::string> limits_;
};

}  // namespace

std::vector<std::string> limits_in_words(const TestedProblem& problem) { return LimitsSection(problem).limits(); }

}  // namespace gridsolve
