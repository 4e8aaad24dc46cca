#include "package/statement.hpp"

#include "package/narrator.hpp"
#include "rules/rule_set.hpp"

namespace gridsolve {
namespace {

std::string scoring_section(const TestedProblem& problem, std::vector<std::string> shared) {
    // A group's limit may need the rule language, in which some of the problem's [rules] become promises.
    Narrator in_language(problem.model);
    for (const Span& promise : problem.model.rule_source->promises)
        shared.push_back(latex::sentence(in_language.condition(promise)));
    std::string text =
        "Your solution is tested on groups of tests. It earns a group's points if it passes all the tests of that "
        "group.\n\n\\begin{center}\n\\begin{tabular}{|l|r|p{9cm}|}\n\\hline\nGroup & Points & Further limits \\\\ "
        "\\hline\n";
    for (const TestGroup& group : problem.stated.groups) {
        std::vector<std::string> own = limits_in_words(TestedProblem(*group.problem));
        std::erase_if(own, [&shared](const std::string& limit) { return std::ranges::count(shared, limit) != 0; });
        for (std::string& limit : own) limit += limit.ends_with('.') ? "" : ".";
        text += formatted("{} & {} & {} \\\\ \\hline\n", latex::text(group.name), group.points,
                          own.empty() ? "None." : joined(own, " "));
    }
    return text + "\\end{tabular}\n\\end{center}\n";
}

}  // namespace

std::string title_of(const ProblemSpec& problem) {
    const std::string title = printable(trimmed(replaced(problem.description.title, "\n", " ")));
    return title.empty() ? "Untitled" : title;
}

bool has_tolerance(const ProblemSpec& problem) {
    if (problem.rule_set) return problem.rule_set->prints_fractions;
    return problem.rules.octile && problem.ask != Ask::way && problem.ask != Ask::area && problem.ask != Ask::regions;
}

std::string statement_of(const TestedProblem& problem, const std::optional<SamplePicture>& picture) {
    const ProblemSpec& stated = problem.stated;
    std::string text = formatted("%% plainproblemname: {}\n\\problemname{{{}}}\n\n{}\n", title_of(stated),
                                 latex::text(title_of(stated)), latex::blank("the story, and the rules of moving"));
    if (picture)
        text += formatted(
            "\n\\begin{{figure}}[h]\n\\centering\n"
            "\\includegraphics[width={:.2f}\\textwidth]{{{}}}\n"
            "\\caption{{{}}}\n\\end{{figure}}\n",
            std::min(0.3 * picture->aspect, 0.8), sample_picture_name, picture->caption);
    const auto add = [&text](std::string_view heading, const std::string& section) {
        text += formatted("\n\\section*{{{}}}\n\n{}", heading, section);
    };
    add("Input", input_section(problem));
    add("Output", output_section(stated));
    const std::vector<std::string> limits = limits_in_words(problem);
    add("Limits", limits.empty() ? latex::blank("the limits") + '\n' : latex::items(limits));
    if (!stated.groups.empty()) add("Scoring", scoring_section(problem, limits));
    return text;
}

}  // namespace gridsolve
