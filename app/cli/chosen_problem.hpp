// The problem that a command line names.
#pragma once

#include "cli/options.hpp"
#include "problem/input.hpp"

namespace gridsolve {
class TestedProblem;
}

namespace gridsolve::app {

/// A command, a name or an address in the catalogue, or a file. Throws, naming the file and the line of a fault.
ProblemSpec problem_from(const std::string& name);
/// The problem under the limits of one of its groups. Throws std::invalid_argument if it has none of that name.
ProblemSpec group_from(const ProblemSpec& problem, const std::string& name);
/// A problem's file, in the rule language.
std::string expansion_from(const std::string& name);
/// Throws if the file's samples contradict its rules, or if its tests could not tell a right solution.
void check_for_tests(const TestedProblem& problem, const std::string& name);
/// The name that has a catalogue_file(), for such a name or for a problem's address. Throws std::invalid_argument for
/// an address that is no problem's.
std::optional<std::string_view> built_in_name(const std::string& name);
/// The end of a message about a problem that is unknown: which ones may be meant.
std::string advice_on_problem(std::string_view typed);

/// Warns that the tests of `gen --suite` and `stress` cannot reach the problem's limits.
void warn_of_shortfall();

/// The problem of a command that writes or judges tests.
struct ChosenProblem {
    explicit ChosenProblem(const ProblemOptions& options);

    ProblemSpec spec;
    /// How to read an input that is not exactly in its format.
    ReadOptions forgiving;
};

/// Throws std::invalid_argument for a rule option that can have no effect. `problem` has those rules already.
void refuse_idle_rules(const RuleArgs& rules, const ProblemSpec& problem);

}  // namespace gridsolve::app
