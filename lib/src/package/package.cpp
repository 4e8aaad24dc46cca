#include "package/package.hpp"

#include "package/statement.hpp"
#include "standalone/standalone.hpp"
#include "testkit/invalid_inputs.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve {
namespace {

constexpr std::string_view seal_words = " gridsolve leaves this file alone once you edit it. Its checksum was ";

/// The text under a comment with its FNV-1a hash.
std::string sealed(char comment, std::string_view text) {
    std::uint64_t hash = 0xCBF29CE484222325;
    for (const char byte : text) hash = (hash ^ widen(byte)) * 0x100000001B3;
    return formatted("{}{}{:016x}.\n{}", comment, seal_words, hash, text);
}

/// Adds a file that the setter is meant to edit.
void add_draft(const std::string& path, char comment, std::string_view text, Destination& out,
               PackageSummary& summary) {
    const std::string fresh = sealed(comment, text);
    if (!out.has(path)) return out.add(path, fresh);
    const std::string old = out.contents(path);
    if (old == sealed(comment, std::string_view(old).substr(old.find('\n') + 1))) return out.add(path, fresh);
    // The edits began from this very text.
    if (old.find(first_line(fresh)) != std::string::npos) return;
    out.add(path + ".new", fresh);
    summary.outdated.push_back(path);
}

std::string problem_yaml(const ProblemSpec& problem, std::size_t longest_answer, std::size_t solution_bytes) {
    std::string text =
        formatted("problem_format_version: legacy\nname: '{}'\n", replaced(title_of(problem), "'", "''"));
    text += "# Before you publish it, give its author, source, license and uuid.\nlicense: unknown\n";
    if (!problem.groups.empty()) text += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
    text += problem.has_several_answers() ? "validation: custom\n" : "validation: default\n";
    if (!problem.has_several_answers() && has_tolerance(problem)) text += "validator_flags: float_tolerance 1e-6\n";
    if (problem.allowance.seconds)
        text +=
            "# This format has no time limit. DOMjudge reads ours from domjudge-problem.ini, and Kattis\n"
            "# multiplies the time of the slowest accepted submission by limits.time_multiplier.\n";
    text += "limits:\n";
    if (problem.allowance.megabytes) text += formatted("  memory: {}\n", *problem.allowance.megabytes);
    // The judges' usual 8 MiB and 128 KiB, unless the package itself needs more.
    return text + formatted("  output: {}\n  code: {}\n", std::max<std::size_t>(8, (2 * longest_answer >> 20) + 1),
                            std::max<std::size_t>(128, (solution_bytes >> 10) + 1));
}

/// A group earns its points if all its tests pass, and the groups' points add up.
void add_scoring(const ProblemSpec& problem, Destination& out) {
    std::int64_t total = 0;
    for (std::size_t index = 0; index < problem.groups.size(); ++index) {
        const TestGroup& group = problem.groups[index];
        total += group.points;
        out.add(formatted("data/secret/{}/testdata.yaml", folder_of_group(problem, index)),
                formatted("on_reject: break\naccept_score: {0}\nrange: 0 {0}\ngrader_flags: min\n"
                          "input_validator_flags: '{1}'\n",
                          group.points, group.name));
    }
    const std::string whole = formatted("on_reject: continue\nrange: 0 {}\ngrader_flags: ", total);
    out.add("data/testdata.yaml", whole + "sum ignore_sample\n");
    out.add("data/secret/testdata.yaml", whole + "sum accept_if_any_accepted\n");
    out.add("data/sample/testdata.yaml", "on_reject: continue\naccept_score: 0\nrange: 0 0\ngrader_flags: sum\n");
}

std::int64_t add_invalid_inputs(const TestedProblem& problem, std::uint64_t seed, Destination& out) {
    std::int64_t count = 0;
    const auto add = [&](const std::string& folder, const InvalidInput& input) {
        const std::string path = formatted("{}/{}{}", invalid_input_folder, folder, input.name);
        out.add(path + ".in", input.text);
        out.add(path + ".desc", input.fault + '\n');
        ++count;
    };
    for (const InvalidInput& input : invalid_inputs_of(problem, seed)) add("", input);
    const std::vector<TestGroup>& groups = problem.stated.groups;
    for (std::size_t index = 0; index < groups.size(); ++index) {
        for (const InvalidInput& input : invalid_inputs_of(TestedProblem(*groups[index].problem), seed)) {
            if (!why_invalid(problem.stated, input.text)) add(folder_of_group(problem.stated, index) + '/', input);
        }
    }
    return count;
}

std::string program_text(const ProblemSpec& problem, ProgramRole role) {
    try {
        return standalone_program(problem, role);
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(formatted("this problem cannot be a package: {}", error.what()));
    }
}

}  // namespace

PackageSummary write_package(const TestedProblem& problem, std::uint64_t seed, Destination& out) {
    const ProblemSpec& stated = problem.stated;
    const std::string solution = program_text(stated, ProgramRole::solution);
    out.add("submissions/accepted/solution.cpp", solution);
    out.add("input_validators/validate/validate.cpp", program_text(stated, ProgramRole::input_validator));
    if (stated.has_several_answers())
        out.add("output_validators/check/check.cpp", program_text(stated, ProgramRole::output_validator));
    if (const std::optional<double> seconds = stated.allowance.seconds) {
        // The statement's heading shows the first. A zip of `*` would leave it out, so DOMjudge gets the second.
        out.add(".timelimit", formatted("{}\n", *seconds));
        out.add("domjudge-problem.ini", formatted("timelimit = {}\n", *seconds));
    }
    if (!stated.groups.empty()) add_scoring(stated, out);

    PackageSummary summary{write_suite(problem, seed, "data/", out)};
    out.show_progress("making invalid inputs");
    summary.invalid_inputs = add_invalid_inputs(problem, seed, out);
    add_draft("problem.yaml", '#', problem_yaml(stated, summary.suite.longest_answer, solution.size()), out, summary);
    const std::optional<SamplePicture> picture = picture_of_sample(problem, summary.suite.first_sample);
    if (picture) out.add(formatted("problem_statement/{}", sample_picture_name), picture->png);
    add_draft("problem_statement/problem.en.tex", '%', statement_of(problem, picture), out, summary);
    return summary;
}

}  // namespace gridsolve
