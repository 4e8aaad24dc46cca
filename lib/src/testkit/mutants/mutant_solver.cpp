#include "testkit/mutants/mutant_solver.hpp"

#include "problem/comparison.hpp"
#include "search/language/rule_solver.hpp"
#include "testkit/cases/assessor.hpp"
#include "unicode/formatted.hpp"

#include <numeric>

namespace gridsolve {
namespace {

std::size_t orders_of(std::size_t steps) { return steps < 2 ? 1 : steps * orders_of(steps - 1); }

std::size_t count_words(std::string_view text) {
    std::size_t count = 0;
    while (!take_token(text).empty()) ++count;
    return count;
}

}  // namespace

std::size_t Mutant::variants() const { return std::max<std::size_t>(searches.size(), 1) * orders_of(steps); }

WrongSearch Mutant::variant(std::size_t index) const {
    if (searches.empty()) return {};
    WrongSearch search = searches[index % searches.size()];
    // A stride that is prime to their number visits all the orders, and neighbours among them are unlike.
    constexpr std::size_t stride = 10'007;
    std::size_t code = index / searches.size() * stride % orders_of(steps);
    search.turns.resize(steps);
    std::iota(search.turns.begin(), search.turns.end(), 0);
    for (std::size_t at = 0; at < steps; code /= steps - at++)
        std::swap(search.turns[at], search.turns[at + code % (steps - at)]);
    return search;
}

RouteWords::RouteWords(CaseSolver& solver, const TestCase& test, std::string_view output) : before(output) {
    std::string model;
    solver.each_answer(test, 1, {}, [&] { solver.append_text(model, route_stand_in), model += '\n'; });
    const std::size_t at = model.find(route_stand_in);
    const std::size_t words_before = count_words(model.substr(0, at));
    const std::size_t words_around = at == std::string::npos ? 0 : words_before + count_words(model.substr(at + 1));
    if (at == std::string::npos || count_words(output) <= words_around) return;
    std::string_view rest = output;
    for (std::size_t word = 0; word < words_before; ++word) take_token(rest);
    before.remove_suffix(rest.size());
    for (std::size_t left = count_words(output) - words_around; left > 0; --left) words.emplace_back(take_token(rest));
    after = rest;
}

MutantSolver::MutantSolver(const TestedProblem& problem, const Mutant& mutant)
    : problem_(&problem),
      mutant_(&mutant),
      solver_(mutant.problem ? *mutant.problem : problem.model),
      search_(mutant.variant(0)) {
    RuleSolver& world = solver_.solver();
    for (const SearchSite site : mutant.sites) {
        (site.distances ? world.distances(*site.distances) : world.search())
            .replace_engine([this, site](Machine& machine, const SearchTask& task) {
                // Only the runs of [search] come in the same order for every variant.
                if (graphs_ == nullptr || site.distances) return MoveGraph().search(machine, task, search_);
                if (graphs_->size() == searches_) graphs_->emplace_back();
                return (*graphs_)[searches_++].search(machine, task, search_);
            });
    }
}

void MutantSolver::prepare(const TestCase& test) {
    searches_ = 0;
    loading_ += work_of_loading(test, solver_);
    // A wrong search interprets the moves that an engine would look up.
    solver_.limit_work(allowed_work(*problem_, test, Effort::slight) * (mutant_->searches.empty() ? 4 : 40));
}

std::string MutantSolver::with_turned_route(const TestCase& test, std::string_view output) {
    if (!mutant_->turn_route) return std::string(output);
    RouteWords route(solver_, test, output);
    mutant_->turn_route(route.words);
    return formatted("{}\n{}{}", route.before, joined(route.words, " "), route.after);
}

std::string MutantSolver::text_of(const TestCase& test, std::int64_t number) {
    prepare(test);
    std::string text;
    try {
        solver_.each_answer(test, number, {}, [&] { solver_.append_text(text), text += '\n'; });
        return with_turned_route(test, text);
    } catch (const std::logic_error&) {
        return std::string(no_answer);
    }
}

bool MutantSolver::may_print(const TestCase& test, std::int64_t number, std::string_view output) {
    if (!solver_.problem().has_several_answers()) {
        const Comparison comparison{Comparing::tokens, solver_.problem().rule_set->prints_fractions};
        return !comparison.take(text_of(test, number), output) && !comparison.take_end(output);
    }
    prepare(test);
    try {
        return !AnswerKey(solver_, test, number).first_mismatch(with_turned_route(test, output), Comparing::tokens);
    } catch (const std::logic_error&) {
        return false;
    }
}

void MutantSolver::each_answer(const TestCase& test, const std::function<void(CaseSolver&)>& visit) {
    prepare(test);
    solver_.each_answer(test, 1, {.picture = true}, [&] { visit(solver_); });
}

void MutantSolver::at_wrong_answer(const TestCase& test, std::string_view truth,
                                   const std::function<void(CaseSolver&)>& visit) {
    std::string text;
    bool is_done = false;
    try {
        each_answer(test, [&](CaseSolver& solver) {
            solver.append_text(text);
            text += '\n';
            if (!truth.starts_with(text) && !std::exchange(is_done, true)) visit(solver);
        });
    } catch (const std::logic_error&) {
        return;
    }
}

}  // namespace gridsolve
