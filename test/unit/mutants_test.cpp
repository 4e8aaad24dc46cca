// The mistakes that are derived from a problem, and the search for cases that catch them.
#include "support/problems.hpp"
#include "support/tested.hpp"
#include "support/text.hpp"

namespace gridsolve::test {
namespace {

const Mutant& mutant_like(const TestedProblem& problem, const std::string& pattern) {
    const std::span<const Mutant> mutants = problem.mutants();
    const auto found =
        std::ranges::find_if(mutants, [&](const Mutant& mutant) { return mutant.mistake.words == Like{pattern}; });
    REQUIRE_MESSAGE(found != mutants.end(), pattern);
    return *found;
}

/// The right answer, and then the mutant's.
std::string answers_under(const ProblemSpec& stated, const std::string& pattern, const std::string& input) {
    const TestedProblem problem(stated);
    return problem.key_of(input).text() +
           MutantSolver(problem, mutant_like(problem, pattern)).text_of(problem.cases_in(input).at(0));
}

}  // namespace

TEST_SUITE_BEGIN("mutants");

TEST_CASE("each kind of mutant gives the answer that was worked out by hand") {
    const auto answers = [](std::string_view name, const std::string& pattern, const std::string& input) {
        return answers_under(problem_named(name), pattern, input);
    };
    CHECK(answers("boj-3055", "it allows `spent + 1 <= water(target)`, where the rule is `<`", "2 3\nS.D\nX*X\n") ==
          "KAKTUS\n2\n");
    CHECK(answers("uva-11624", "it enters a cell on the move that the fire does", "1\n3 3\n###\n#J.\n##F\n") ==
          "IMPOSSIBLE\n2\n");
    CHECK(answers("boj-1194", "the keys held are not part of*", "1 4\na0A1\n") == "4\n-1\n");
    CHECK(answers("boj-1194", "it takes only the first goal", "1 4\n1.01\n") == "1\n2\n");
    CHECK(answers("aoc-2023-17", "it leaves out the condition `dir != facing or run < 3`", "11111\n99991\n") ==
          "13\n5\n");
    CHECK(answers("aoc-2023-17", "it has `int(here)` as a move's cost*", "19\n") == "9\n1\n");
    CHECK(answers("aoc-2021-15", "it is a plain BFS*", "191\n191\n111\n") == "4\n12\n");
    CHECK(answers("aoc-2019-18", "it is greedy*", "c....a.@..b\n") == "13\n17\n");
    CHECK(answers("boj-2667", "in `blocks`, it moves in all eight directions", "2\n10\n01\n") == "2\n1\n1\n1\n2\n");
    CHECK(answers("kattis-grid", "it moves only right and down", "3 3\n221\n000\n010\n") == "4\n-1\n");
    CHECK(answers("cses-1193", "it prints the route backwards*", "2 2\nA.\n#B\n") == "YES\n2\nRD\nYES\n2\nDR\n");
    CHECK(answers("uva-532", "cells are counted in place of moves*", "1 1 2\nSE\n0 0 0\n") ==
          "Escaped in 1 minute(s).\nEscaped in 2 minute(s).\n");
    const ProblemSpec costly = problem_in(
        problem_text("case = '{board}'", "command = 'maze'\ncost = 'numbers'", "[limits]\ncost = [0, 1000000000]"));
    CHECK(answers_under(costly, "it keeps totals in 32 bits*", "0 1000000000 1000000000 1000000000\n") ==
          "3000000000\n-1294967296\n");
}

TEST_CASE("a mistake has the problem's names that it concerns") {
    using Names = std::vector<std::string>;
    CHECK(mutant_like(TestedProblem(problem_named("aoc-2023-17")), "`run` is not part of what it marks as visited")
              .mistake.names == Names{"run"});
    CHECK(mutant_like(TestedProblem(problem_named("boj-3055")), "it allows `spent*").mistake.names == Names{"water"});
    CHECK(mutant_like(TestedProblem(problem_named("kattis-keyboard")), "it has `text` in `wanted`*").mistake.names ==
          Names{"text", "wanted"});
}

TEST_CASE("numbers are sorted as text even within a longer list") {
    CHECK(answers_under(problem_named("boj-2667"), "it sorts the numbers as text*",
                        "5\n11111\n11111\n00000\n11000\n00000\n") == "2\n2\n10\n2\n10\n2\n");
}

TEST_CASE("what only a promise uses has no mutants") {
    const TestedProblem problem(
        problem_in("[input]\ncase = '{board}'\n[board]\nwall = '#'\n[regions.rooms]\n[search]\nto = "
                   "'last'\n[limits]\npromises = ['len(rooms) < 9']"));
    CHECK(problem.mutants().size() > 10);
    CHECK(std::ranges::none_of(problem.mutants(),
                               [](const Mutant& mutant) { return mutant.mistake.words == Like{"*rooms*"}; }));
}

TEST_CASE("nor has what only a repair uses") {
    const TestedProblem problem(problem_named("aoc-2019-18"));
    CHECK(problem.mutants().size() > 10);
    CHECK(std::ranges::none_of(problem.mutants(),
                               [](const Mutant& mutant) { return mutant.mistake.words == Like{"*`away`*"}; }));
}

TEST_CASE("the search that mutants use is right when it is given no mistake, in any order of the steps") {
    using Order = WrongSearch::Order;
    for (const std::string_view name : example_names) {
        INFO(name);
        const TestedProblem problem(problem_named(name));
        Mutant right{.mistake = {}, .sites = searches_of(*problem.model.rule_source), .steps = 4};
        for (const Order order : {Order::binary_heap, Order::oldest, Order::first_place, Order::last_place}) {
            for (const auto marking : {WrongSearch::Marking::on_leaving, WrongSearch::Marking::on_improving})
                right.searches.push_back({order, marking});
        }
        MutantSolver solver(problem, right);
        CaseSearch search(problem, 3, 7);
        for (std::size_t turn = 0; turn < 40; ++turn) {
            solver.choose(turn * 7 % right.variants());
            if (const std::optional<Probe> probe = search.next())
                CHECK(solver.text_of(probe->test) == probe->truth.text);
        }
    }
}

TEST_CASE("a problem with [rules] has the same answers in the kit's own terms") {
    Dice dice(25);
    for (std::size_t round = 0; round < 120; ++round) {
        const std::string toml = random_problem_text(dice);
        INFO(toml);
        const TestedProblem problem(problem_in(toml));
        CaseMaker maker(problem, round);
        for (std::size_t turn = 0; turn < 5 && problem.is_exact; ++turn) {
            const TestCase test = maker.make_small(5);
            INFO(problem.text_of({&test, 1}));
            CHECK(maker.assessor().assess(test, Effort::usual, Assessor::Solving::always).text ==
                  problem.key_of(problem.text_of({&test, 1})).text());
        }
    }
}

TEST_CASE("the search finds cases for all the mutants that can be caught, and leaves those that cannot") {
    const TestedProblem water(problem_named("boj-3055"));
    const Coverage all = coverage_of(water, 1, Thoroughness::thorough);
    CHECK(all.mutants > 30);
    CHECK(all.uncaught.empty());
    for (const TestCase& test : all.cases) CHECK(strict_refusal(water, {test}) == std::string_view());
    const TestedProblem crucible(problem_named("aoc-2023-17"));
    const Coverage most = coverage_of(crucible, 1, Thoroughness::quick);
    CHECK(std::ranges::count(most.uncaught, &mutant_like(crucible, "it has `dir != (facing - 2) % 4`*")) == 1);
    CHECK(std::ranges::count(most.uncaught, &mutant_like(crucible, "`run` is not part of*")) == 0);
}

TEST_CASE("a sample is small, and each rule matters in it") {
    for (const std::string_view name :
         {"boj-1194", "aoc-2019-18", "cses-1194", "boj-3055", "usaco-cornmaze", "boj-2206"}) {
        const TestedProblem problem(problem_named(name));
        const TestCase sample = sample_cases(problem, 1, 1).at(0);
        const std::string text = problem.text_of({&sample, 1});
        INFO(text);
        CHECK(sample.extent.cells() <= 42);
        CHECK_FALSE(problem.omissions().empty());
        for (const Mutant& omission : problem.omissions()) {
            INFO(omission.mistake.words);
            // A part of a definition may be there only for cells that the board cannot have.
            if (!(omission.mistake.words == Like{"* in `*`"}))
                CHECK(problem.key_of(text).first_mismatch(MutantSolver(problem, omission).text_of(sample),
                                                          Comparing::tokens));
        }
    }
}

TEST_SUITE_END();

}  // namespace gridsolve::test
