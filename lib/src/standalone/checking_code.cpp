// From [limits] to the statements that hold a case to them, as problem/case_limits.cpp does.
#include "standalone/case_code.hpp"

#include "standalone/cpp_text.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve::cpp {
namespace {

class CheckingCode {
public:
    CheckingCode(const ProblemSpec& problem, Translator& translator)
        : problem_(&problem), format_(&problem.format), rules_(problem.rule_set.get()), translator_(&translator) {}

    std::string of_case() {
        std::string code = of_size() + of_ends();
        for (const auto& [value, least, most] : rules_->ranges)
            code += within(value.span.text(), translator_->number(value), least, most);
        for (std::size_t name = 0; name < rules_->inputs.size(); ++name) {
            if (!rules_->inputs[name].is_in_list) code += of_value(name);
        }
        if (problem_->promises.walled) code += "require_walled();\n";
        for (const Term& promise : rules_->promises) {
            if (!is_of_answer(promise)) code += of_promise(promise, "");
        }
        const std::string item = of_item();
        return item.empty() ? code : code + formatted("each_item([] {{\n{}}});\n", item);
    }

private:
    [[nodiscard]] std::string within(Quantity quantity, std::string_view what, std::string_view value) const {
        const std::optional<Range>& limit = format_->limit(quantity);
        return limit ? formatted("require_within({}, {}, {}, {});\n", string_literal(what), value, limit->least,
                                 limit->most)
                     : "";
    }
    std::string within(std::string_view what, const std::string& value, const Term& least, const Term& most) {
        if (least.is_absent()) return "";
        return formatted("require_within({}, {}, {}, {});\n", string_literal(what), value, translator_->number(least),
                         translator_->number(most));
    }

    [[nodiscard]] std::string of_size() const {
        constexpr std::string_view cells = "Int{board.inner.rows} * board.inner.cols";
        std::string code = within(Quantity::rows, "the number of rows", "board.inner.rows") +
                           within(Quantity::cols, "the number of columns", "board.inner.cols") +
                           within(Quantity::cells, "the number of cells", cells);
        if (format_->is_square)
            code += "require(board.inner.rows == board.inner.cols, \"the board must be square\");\n";
        if (problem_->most_total_cells == ProblemSpec::any_total) return code;
        return code +
               formatted("static Int cells = 0;\nrequire_within(\"the number of cells so far\", cells += {}, 0, {});\n",
                         cells, problem_->most_total_cells);
    }

    [[nodiscard]] std::string of_ends() const {
        std::string code;
        for (const End end : both_ends) {
            if (!format_->layout.gives(end)) continue;
            const std::string place = end == End::start ? "given_ends[0]" : "given_ends[1]";
            code += within(row_of(end), "an end's row", place + ".coordinate(0)");
            code += within(col_of(end), "an end's column", place + ".coordinate(1)");
            if (!format_->has_ends_on_walls && !rules_->board.walls.empty())
                code += formatted(
                    "require(!is_wall(board.cell(coordinates_of({}) - board.shift())), \"the {} is a wall\");\n", place,
                    name_of(end));
        }
        return code;
    }

    std::string of_value(std::size_t name) {
        const InputRules& input = rules_->inputs[name];
        const std::string value = translator_->input(name);
        std::string code = input.kind == InputKind::number
                               ? within(input.name, value + ".number()", input.least, input.most)
                               : within("the length of " + input.name, value + ".size()", input.least, input.most);
        if (const std::u32string& letters = format_->names[name].letters; !letters.empty()) {
            std::string bytes;
            for (const char32_t letter : letters) append_utf8(bytes, letter);
            code +=
                formatted("require_letters({}, {}, {});\n", string_literal(input.name), value, string_literal(bytes));
        }
        std::string fields;
        for (std::size_t at = 0; at < input.fields.size(); ++at)
            fields +=
                formatted("{} = item[{}];\n", translator_->input(input.fields[at]), at) + of_value(input.fields[at]);
        return fields.empty() ? code : code + block(formatted("for (const Value& item : Each({}))", value), fields);
    }

    std::string of_promise(const Term& promise, std::string_view excuse) {
        return formatted("require({}{}, {});\n", excuse, translator_->condition(promise),
                         string_literal("the case breaks the promise `" + printable(promise.span.text()) + '`'));
    }

    std::string of_item() {
        const Promises& promises = problem_->promises;
        std::string code;
        if (rules_->search && !rules_->search->to.is_absent() && (promises.corners || promises.distinct_ends)) {
            const std::string ends =
                formatted("{}, {}", translator_->value(rules_->search->from), translator_->value(rules_->search->to));
            if (promises.corners) code += formatted("require_corners({});\n", ends);
            if (promises.distinct_ends) code += formatted("require_distinct({});\n", ends);
        }
        if (checks_answers(*problem_)) code += "solve();\n";
        if (promises.solvable) code += "require(is_found(), \"there is no way, and the problem promises one\");\n";
        for (const Term& promise : rules_->promises) {
            if (is_of_answer(promise))
                code += of_promise(
                    promise, (promise.reads & role::way) != 0 ? '!' + translator_->result() + ".is_found || " : "");
        }
        return code;
    }

    const ProblemSpec* problem_;
    const Format* format_;
    const RuleSet* rules_;
    Translator* translator_;
};

}  // namespace

bool checks_answers(const ProblemSpec& problem) {
    return problem.promises.solvable || std::ranges::any_of(problem.rule_set->promises, is_of_answer);
}

std::string checking_code(const ProblemSpec& problem, Translator& translator) {
    return CheckingCode(problem, translator).of_case();
}

}  // namespace gridsolve::cpp
