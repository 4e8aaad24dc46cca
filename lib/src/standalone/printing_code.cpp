// From [output] to the statements that word an answer, as problem/case_solver.cpp does.
#include "standalone/case_code.hpp"

#include "standalone/cpp_text.hpp"
#include "unicode/formatted.hpp"

namespace gridsolve::cpp {
namespace {

std::string wording_code(const ProblemSpec& problem, bool is_restated, Translator& translator, const Template& wording,
                         std::span<const Term> terms) {
    const Template& layout = problem.format.layout;
    const bool has_squares = (layout.has(Field::from) || layout.has(Field::to)) && !problem.rule_set->board.has_levels;
    const auto route = std::ranges::find_if(wording.parts(), is_route);
    auto term = terms.begin();
    std::string code;
    for (const Template::Part& part : wording.parts()) {
        if (&part == std::to_address(route)) code += "route_offset = out.size();\n";
        if (is_expression(part.field)) {
            code += translator.print(*term++);
        } else if (part.field == Field::from || part.field == Field::to) {
            // Under [rules], each end is named as the input names it.
            const bool is_square = is_restated && layout.has(part.field);
            code += formatted("{}.append_end(out, {}, {}, {});\n", translator.result(), part.field == Field::to,
                              is_restated ? is_square : has_squares, is_square);
        } else if (part.field == Field::text) {
            code += formatted("out += {};\n", string_literal(part.text));
        } else {
            code += formatted("{}.append_{}(out);\n", translator.result(), name_of(part.field));
        }
    }
    return code;
}

}  // namespace

std::string printing_code(const ProblemSpec& problem, bool is_restated, Translator& translator) {
    const RuleSet& rules = *problem.rule_set;
    std::string code = wording_code(problem, is_restated, translator, problem.wording.found, rules.found);
    if (rules.has_goal() || !rules.found_if.is_absent())
        code = formatted("if (is_found()) {{\n{}}} else {{\n{}}}\n", code,
                         wording_code(problem, is_restated, translator, problem.wording.none, rules.none));
    return code + "out += '\\n';\n";
}

}  // namespace gridsolve::cpp
