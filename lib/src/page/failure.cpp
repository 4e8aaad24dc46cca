#include "page/failure.hpp"

#include "problem/validator.hpp"
#include "testkit/mutants/mutant_solver.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve {
namespace {

/// For a case that the language cannot say, or only on a board that is too large.
View view_under_rules(const TestedProblem& problem, const TestCase& test, std::int64_t number,
                      const SceneMaker& make_scene) {
    const ProblemSpec& stated = problem.stated;
    std::optional<View> view;
    read_each_case(stated, problem.text_of({&test, 1}), Leniency::forgiving, [&](const Case& read) {
        const auto& [map, ends] = read.puzzle;
        const Answer answer = Validator(stated).answer(read.puzzle, read.numbers, {stated.ask, true, true});
        const Solved solved{map, ends, stated.notations(map.size()), answer, number, stated.ask};
        Rules rules = stated.rules;
        read.numbers.apply_to(rules);
        stated.wording_for(solved).append(view.emplace(view_of(solved, rules, stated, make_scene)).answer, solved);
    });
    return std::move(view.value());
}

/// Sets beside the right view that of the mistake, or else the same search with the route that the solution printed.
void add_wrong_view(PageCase& shown, std::optional<View> mistaken, std::span<const Position> wrong_route) {
    if (!mistaken && wrong_route.empty()) return;
    View wrong = mistaken ? std::move(*mistaken) : shown.views[0];
    shown.views[0].title = "Right";
    wrong.title = mistaken ? "With the mistake" : "The solution's route";
    if (!wrong_route.empty()) wrong.route.clear();
    for (const Position at : wrong_route) {
        if (wrong.board.extent.contains(at + wrong.board.corner)) wrong.route.push_back(at + wrong.board.corner);
    }
    shown.parting = parting_of(shown.views[0], wrong);
    shown.views.push_back(std::move(wrong));
}

void add_case(Page& page, const TestedProblem& problem, const StressFailure& failure, const TestCases& cases,
              std::size_t index, const SceneMaker& make_scene) {
    const std::int64_t number = static_cast<std::int64_t>(index) + 1;
    const std::string name = formatted("case {}", number);
    if (problem.is_shorthand() && (!problem.is_exact || cases[index].extent.cells() > most_page_states))
        return page.add({name, {view_under_rules(problem, cases[index], number, make_scene)}});
    std::vector<View> right;
    CaseSolver truth(problem.model);
    truth.each_answer(cases[index], number, {.picture = true}, [&] { right.push_back(view_of(truth)); });
    std::vector<std::optional<View>> wrong;
    if (failure.culprit) {
        MutantSolver mutant(problem, failure.culprit->mutant);
        mutant.choose(failure.culprit->variant);
        mutant.each_answer(cases[index], [&wrong](CaseSolver& solver) { wrong.emplace_back(view_of(solver)); });
    }
    wrong.resize(right.size());
    const bool is_whole_output = cases.size() == 1 && right.size() == 1;
    bool has_failed = false;
    for (std::size_t item = 0; item < right.size(); ++item) {
        const bool opens = !has_failed && wrong[item] && !have_same_words(wrong[item]->answer, right[item].answer);
        has_failed = has_failed || opens;
        PageCase shown{item > 0 ? formatted("{}, answer {}", name, item + 1) : name, {}};
        shown.views.push_back(std::move(right[item]));
        add_wrong_view(shown, std::move(wrong[item]),
                       is_whole_output && failure.case_at_fault ? std::span(failure.case_at_fault->wrong_route)
                                                                : std::span<const Position>());
        if (is_whole_output && shown.views.size() == 2) shown.views[1].answer = failure.judgement.output;
        page.add(shown, opens);
    }
}

}  // namespace

void add_failure(Page& page, const TestedProblem& problem, const StressFailure& failure, const SceneMaker& make_scene) {
    const TestCases cases = problem.cases_in(failure.input);
    if (!failure.culprit) page.add_note("No mistake in the rules or in the search was found that could be played.");
    if (failure.failing_case) return add_case(page, problem, failure, cases, *failure.failing_case, make_scene);
    // Each large case takes seconds.
    constexpr std::int64_t enough_cells = 100'000;
    std::size_t index = 0;
    for (std::int64_t cells = 0; index < cases.size() && cells < enough_cells; ++index) {
        add_case(page, problem, failure, cases, index, make_scene);
        cells += std::max<std::int64_t>(cases[index].extent.cells(), 100);
    }
    if (index < cases.size())
        page.add_note(formatted("The page has only the first {} of the {} cases.", index, cases.size()));
}

}  // namespace gridsolve
