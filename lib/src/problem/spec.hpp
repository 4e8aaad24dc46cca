// A problem as a value. The readers, the checker and the test kit all follow it.
//
// A ProblemSpec comes from a problem file (problem_file.hpp, parsed in file/) or from the built-in catalogue.hpp.
// changes.hpp applies the rule options of rule_args.hpp to it. Given a spec, input.hpp opens the right reader, and
// validator.hpp solves a case and checks its limits and promises. wording.hpp words an answer, with ready_lines.hpp as
// the fast path for the chessboard. checker.hpp judges an output, using comparison.hpp for its text and walks.hpp for
// its routes. For a problem in the rule language, case_solver.hpp solves and words a case, and case_limits.hpp checks
// it.
#pragma once

#include "problem/wording.hpp"
#include "read/stated/format.hpp"

namespace gridsolve {

struct RuleSet;
struct RuleSource;
struct LanguagePromises;

/// Indexed by the Problem enum.
inline constexpr std::array<std::string_view, 3> command_names{"queen", "knight", "maze"};
constexpr std::string_view name_of(Problem command) { return command_names.at(static_cast<std::size_t>(command)); }

/// What a statement says of every case, beyond the ranges of its numbers.
struct Promises {
    bool solvable = false;
    /// The first and last rows and columns are all wall.
    bool walled = false;
    bool distinct_ends = false;
    /// The start is marked in the first cell, and the goal in the last.
    bool corners = false;
};

/// An input and its output, as a problem file gives them.
struct Sample {
    std::string input;
    std::string output;
    std::int64_t line;
};

/// What the top of a problem file says, by which people find the problem.
struct Description {
    std::string title{};
    /// Its addresses on its judge.
    std::vector<std::string> urls{};
    std::vector<std::string> topics{};
};

/// The method of a class `Solution`, which takes the lines of a case as its arguments.
struct Method {
    /// As C++ declares it.
    std::string signature;
    std::string name{};
    std::size_t parameters = 0;
    /// It returns nothing, and its answer is what it leaves in its first argument.
    bool works_in_place = false;
};

/// The ways in and out that the judge offers a solution, beside the standard streams.
struct SolutionInterface {
    std::string input_file{};
    std::string output_file{};
    std::optional<Method> method{};

    [[nodiscard]] bool has_files() const { return !input_file.empty() || !output_file.empty(); }
};

/// What a judge allows one run.
struct Allowance {
    std::optional<double> seconds{};
    std::optional<std::int64_t> megabytes{};
};

struct ProblemSpec;

/// Tests within narrower limits, which earn their own points.
struct TestGroup {
    std::string name;
    std::int64_t points;
    /// The same problem under those limits. It has no groups.
    std::shared_ptr<const ProblemSpec> problem;
};

struct ProblemSpec {
    static constexpr std::int64_t any_total = std::numeric_limits<std::int64_t>::max();

    /// The problem's name in the catalogue. Empty for a user's own file.
    std::string name{};
    Description description{};
    Problem command = Problem::queen;
    /// Whether this is the problem of `command` itself, whose forgiving reader detects the layout and ignores `format`.
    bool is_command = false;

    Format format{};
    Promises promises{};
    /// A case's own RuleNumbers override these rules.
    Rules rules{};
    /// Set for a problem in the rule language, which has no `rules`, and whose `ask` only says whether it has a route.
    std::shared_ptr<const RuleSet> rule_set{};
    /// What that was compiled from.
    std::shared_ptr<const RuleSource> rule_source{};
    /// Set for a problem with [rules] whose promises are in the rule language.
    std::shared_ptr<const LanguagePromises> language_promises{};
    Ask ask = Ask::moves;
    Wording wording{};
    /// The output has `one_of`.
    bool has_choice = false;
    /// A legal route is right even if it is not the shortest.
    bool any_route = false;
    /// Such a route has no more moves than the board has cells.
    bool limits_route_to_cells = false;
    /// The years of the C++ standards that the judge offers, such as 17, in the order in which to try them.
    std::vector<std::string> cpp_standards{};
    SolutionInterface interface {};
    Allowance allowance{};
    /// What the judge allows a solution in a slower language, by that language's name.
    std::map<std::string, Allowance, std::less<>> allowances{};
    /// The most cells in all the cases of an input.
    std::int64_t most_total_cells = any_total;
    /// Tests hold no more cases than this, whatever the format allows.
    std::int64_t most_tested_cases = most_cases;
    std::vector<Sample> samples{};
    std::vector<TestGroup> groups{};

    [[nodiscard]] PerEnd<Notation> notations(Size size) const {
        return {format.notation(End::start, size), format.notation(End::goal, size)};
    }
    /// Whether outputs other than the solver's own may be right.
    [[nodiscard]] bool has_several_answers() const { return wording.has_route() || has_choice; }
    [[nodiscard]] bool has_one_wording() const { return !is_command || !wording.found.has(Field::from); }
    /// A command's sentence for an open board does not fit a grid or many ends, so those get the bare number.
    [[nodiscard]] const Wording& wording_for(const Solved& solved) const {
        if (has_one_wording()) return wording;
        if (solved.map.open && solved.has_one(End::start) && solved.has_one(End::goal)) return wording;
        static const Wording bare_number = Wording::bare(Ask::moves);
        return bare_number;
    }
};

}  // namespace gridsolve
