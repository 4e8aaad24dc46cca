// What a mutant answers.
#pragma once

#include "problem/case_solver.hpp"
#include "testkit/tested_problem.hpp"

namespace gridsolve {

/// The words of `output` that stand where the right answer to the solver's case has its route. It is one word if that
/// is in letters. The problem's output must have a route.
struct RouteWords {
    RouteWords(CaseSolver& solver, const TestCase& test, std::string_view output);

    std::string_view before;
    std::vector<std::string> words;
    std::string_view after;
};

/// A mutant that fails on a case, or takes far too long over it, has no answer there.
class MutantSolver {
public:
    /// No output has this text.
    static constexpr std::string_view no_answer = "\x02\n";

    /// Both must outlive the solver.
    MutantSolver(const TestedProblem& problem, const Mutant& mutant);

    [[nodiscard]] const Mutant& mutant() const { return *mutant_; }
    /// All its work so far, as an Assessor counts it.
    [[nodiscard]] std::int64_t work() const {
        return solver_.work_done() * (mutant_->searches.empty() ? 1 : 2) + loading_;
    }
    void choose(std::size_t variant) { search_ = mutant_->variant(variant_ = variant); }
    [[nodiscard]] std::size_t variant() const { return variant_; }
    /// While `graphs` is set, it keeps the moves of the case's searches for other variants. It serves one case.
    void keep_moves_in(std::deque<MoveGraph>* graphs) { graphs_ = graphs; }

    /// Whole lines, or else no_answer.
    std::string text_of(const TestCase& test, std::int64_t number = 1);
    /// Whether a solution with this mistake may print that for the case.
    bool may_print(const TestCase& test, std::int64_t number, std::string_view output);
    /// Calls `visit` at each of the case's answers, solved for a picture. Throws as a CaseSolver does.
    void each_answer(const TestCase& test, const std::function<void(CaseSolver&)>& visit);
    /// Calls `visit` at the case's first answer that differs from those in `truth`, solved for a picture.
    void at_wrong_answer(const TestCase& test, std::string_view truth, const std::function<void(CaseSolver&)>& visit);

private:
    void prepare(const TestCase& test);
    std::string with_turned_route(const TestCase& test, std::string_view output);

    const TestedProblem* problem_;
    const Mutant* mutant_;
    CaseSolver solver_;
    std::size_t variant_ = 0;
    WrongSearch search_;
    std::deque<MoveGraph>* graphs_ = nullptr;
    std::size_t searches_ = 0;
    std::int64_t loading_ = 0;
};

}  // namespace gridsolve
