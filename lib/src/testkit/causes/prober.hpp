// What the experiments on a failing program share: making cases, and running the program until the time is up.
#pragma once

#include "testkit/cases/case_maker.hpp"
#include "testkit/diagnosis.hpp"

#include <exception>

namespace gridsolve {

/// An experiment could not be finished, and so shows nothing.
struct Inconclusive : std::exception {};

/// The smallest input that was found to fail.
struct Evidence {
    const TestCases& cases;
    const Judgement& judgement;
    const std::string& family;
};

struct Finding {
    Finding(std::string text) : words(std::move(text)) {}
    Finding(const char* text) : words(text) {}

    std::string words;
    /// The rest is for a mutant. It may lead to a smaller input that fails, and it has its own route on the smallest.
    std::optional<Culprit> culprit;
    std::optional<std::pair<TestCases, Judgement>> smaller;
    std::vector<Position> wrong_route;
};

using Cause = std::optional<Finding>;

class Prober {
public:
    explicit Prober(const SolutionUnderTest& solution);

    [[nodiscard]] const TestedProblem& problem() const { return solution_.problem; }
    [[nodiscard]] const std::optional<std::string>& source() const { return solution_.options.source; }
    [[nodiscard]] const SizeRanges& sizes() const { return problem().sizes; }
    [[nodiscard]] const SolutionUnderTest& solution() const { return solution_; }
    [[nodiscard]] Random& random() { return random_; }
    /// How many cases to put in one input: as many as the problem allows, up to 30.
    [[nodiscard]] std::size_t cases_at_once() const;

    // run(), passes() and passes_all() throw Inconclusive once the time is up.

    Judgement run(const TestCases& cases, double cpu_seconds);
    /// Also throws Inconclusive if a large input is merely slow.
    Judgement run(const TestCases& cases);
    bool passes(const TestCases& cases) { return run(cases).verdict == Verdict::accepted; }
    /// Runs the cases in batches of cases_at_once().
    bool passes_all(const TestCases& cases);

    /// Returns nothing unless the problem has that family, and allows such a case of exactly the recipe's size.
    std::optional<TestCase> make(std::string_view family, const CaseRecipe& recipe);
    TestCase make_any(Size size) { return maker_.make_any(size); }
    TestCase make_small(Coord longest) { return maker_.make_small(longest); }
    bool allows(const TestCase& test) { return maker_.assessor().allows(test); }
    Assessment solve(const TestCase& test) {
        return maker_.assessor().assess(test, Effort::utmost, Assessor::Solving::with_route);
    }

private:
    SolutionUnderTest solution_;
    CaseMaker maker_;
    Random random_;
};

// The experiments. Each returns a cause only if its observations tell that cause from the others.

Cause if_silent(Prober& prober, const Evidence& evidence);
Cause if_cases_interfere(Prober& prober, const Evidence& evidence);
Cause if_items_interfere(Prober& prober, const Evidence& evidence);
Cause if_axes_are_confused(Prober& prober, const Evidence& evidence);
Cause if_rule_is_wrong(Prober& prober, const Evidence& evidence);
Cause if_answer_is_too_large(Prober& prober, const Evidence& evidence);
Cause if_board_is_too_large(Prober& prober, const Evidence& evidence);
Cause how_time_grows(Prober& prober, const Evidence& evidence);

}  // namespace gridsolve
