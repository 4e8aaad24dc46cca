#include "cli/chosen_problem.hpp"

#include "cli/messages.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "problem/catalogue.hpp"
#include "problem/catalogue_search.hpp"
#include "problem/changes.hpp"
#include "problem/problem_file.hpp"
#include "testkit/trials.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve::app {
namespace {

[[noreturn]] void refuse_problem(const std::string& name) {
    if (exists(name))
        throw std::invalid_argument(formatted(
            "unknown problem {}; the problem comes before any input, and if this is its file, put ./ before it",
            excerpt(name)));
    throw std::invalid_argument(formatted("unknown problem {}; {}", excerpt(name), advice_on_problem(name)));
}

std::string own_file(const std::string& name) {
    // Any other file in this place is more likely to be an input, with the problem left out.
    if (!lower_case(name).ends_with(".toml") && name.find('/') == std::string::npos) refuse_problem(name);
    return contents_of(name, Contents::text, most_problem_bytes + 1);
}

}  // namespace

std::string advice_on_problem(std::string_view typed) {
    constexpr std::size_t most_named = 4;
    const std::vector<std::string_view> like = problems_like(typed);
    if (like.empty()) return "'gridsolve problems' lists them";
    if (like.size() > most_named)
        return formatted("'gridsolve problems {}' lists those that you may mean", shell_word(std::string(typed)));
    return formatted("did you mean '{}'? 'gridsolve problems' lists them", joined(like, "' or '"));
}

std::optional<std::string_view> built_in_name(const std::string& name) {
    if (catalogue_file(name)) return name;
    if (name.find('/') == std::string::npos || exists(name)) return std::nullopt;
    const std::optional<std::string_view> found = problem_at_address(name);
    if (!found && name.find("://") != std::string::npos)
        throw std::invalid_argument(
            formatted("no built-in problem has the address {}; 'gridsolve problems' lists them", excerpt(name, 200)));
    return found;
}

ProblemSpec problem_from(const std::string& name) {
    if (const std::optional<std::string_view> built_in = built_in_name(name)) return problem_named(*built_in);
    return with_file_context(name, [&name] { return problem_in(own_file(name)); });
}

ProblemSpec group_from(const ProblemSpec& problem, const std::string& name) {
    std::vector<std::string_view> names;
    for (const TestGroup& group : problem.groups) {
        if (group.name == name) return *group.problem;
        names.emplace_back(group.name);
    }
    throw std::invalid_argument(
        formatted("unknown group {}; the problem has {}", excerpt(name), names.empty() ? "none" : joined(names, ", ")));
}

std::string expansion_from(const std::string& name) {
    const std::optional<std::string_view> built_in = built_in_name(name);
    return with_file_context(
        name, [&] { return expansion_of(built_in ? std::string(catalogue_file(*built_in).value()) : own_file(name)); });
}

void check_for_tests(const TestedProblem& problem, const std::string& name) {
    with_file_context(name, [&] { return check_samples(problem.stated), true; });
    require_one_right_output(problem);
}

void refuse_idle_rules(const RuleArgs& rules, const ProblemSpec& problem) {
    const std::string to_question = "to --ask " + rules.text(OptionId::ask).value_or("");
    refuse_if_idle(rules.has(OptionId::facing) && !rules.has(OptionId::turn_cost), "--facing", "without --turn-cost");
    refuse_if_idle(rules.has(OptionId::to) && !has_route(problem.ask), "--to", to_question);
    refuse_if_idle(rules.has(OptionId::from) && problem.ask == Ask::regions, "--from", to_question);
}

void warn_of_shortfall() { write_diagnostic(message_line(formatted("warning: {}", shortfall_of_tests))); }

ChosenProblem::ChosenProblem(const ProblemOptions& options) : spec(problem_from(options.name.value())) {
    const RuleArgs& args = options.rules;
    if (args.all().empty()) return;
    if (!spec.is_command) {
        const OptionId rule = args.all().front().rule;
        throw std::invalid_argument(formatted(
            "{} goes with queen, knight or maze; a problem has its rules in its file, under [rules]", args.flag(rule)));
    }
    change_rules(spec, args);
    refuse_idle_rules(args, spec);
    change_format(spec, args);
    forgiving = {.chosen = args.legend(),
                 .ends = spec.format.ends,
                 .marks = args.mark_uses(spec.ask),
                 .needs_pairs = args.has(OptionId::board)};
}

}  // namespace gridsolve::app
