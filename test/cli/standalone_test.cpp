// The programs that a package holds, which test/standalone/oracles.py compiles and runs.
#include "standalone/standalone.hpp"
#include "support/shell.hpp"
#include "support/tested.hpp"

namespace gridsolve::test {

TEST_SUITE_BEGIN("standalone");

TEST_CASE_FIXTURE(Shell, "a standalone solution gives random expressions the values that Python does") {
    CHECK(output(R"(python3 -B "$SOURCE"/test/standalone/oracles.py expressions 1 200)") == "200 values, 0 wrong\n");
}

TEST_CASE_FIXTURE(Shell, "standalone programs agree with a naive search on random rule sets") {
    CHECK(output(R"(python3 -B "$SOURCE"/test/standalone/oracles.py rule-sets 1 6)") ==
          Like{"6 rule sets, * routes, 0 wrong\n"});
}

TEST_CASE_FIXTURE(Shell, "standalone validators give the verdicts of --strict and of check") {
    CHECK(output(R"(cd "$SOURCE"; python3 -B test/standalone/oracles.py problems test/standalone/*.toml \
                    test/inputs/{nested-lists,painted}.toml data/problems/{leetcode-1901,uva-532,uva-439,cses-1638}.toml)") ==
          "8 problems, 0 wrong\n");
}

TEST_CASE_FIXTURE(Shell, "a standalone knight has its formula, and no other leaper has") {
    const std::string input = "[input]\ncases = 'until-end'\ncase = '{from} {to}'\n";
    write("knight.toml", input + "[rules]\ncommand = 'knight'\nboard = '5x7'\n");
    write("camel.toml", input + "[rules]\ncommand = 'knight'\nboard = '5x7'\nleap = '1,3'\n");
    write("search.toml", input +
                             "[board]\nrows = 5\ncols = 7\n[search]\nstate.n = 0\n"
                             "move = [{ steps = 'knight', set.n = '1 - n' }]\n");
    CHECK(output(R"(standalone_source solution knight.toml > a.cpp && grep -c solve_knight a.cpp && g++ a.cpp &&
                    printf '%s\n' {a..g}{1..5}' '{a..g}{1..5} > 1.in &&
                    ./a.out < 1.in | cmp - <(gridsolve solve search.toml 1.in))") == "2\n");
    CHECK(run("standalone_source solution camel.toml | grep -c solve_knight").out == "0\n");
}

TEST_CASE_FIXTURE(Shell, "a standalone validator takes what tests leave out, where no limit forbids it") {
    write("a.toml",
          "input.case = '{board}'\n"
          "rules = { command = 'maze', start = 'S', goal = 'E', cost = 'numbers', ask = 'distances' }\n");
    CHECK(run("standalone_source input a.toml > a.cpp && g++ a.cpp && ./a.out", "S E 5000\n").code == 42);
    CHECK(run("./a.out", "S S 5000\n").code == 43);
}

TEST_CASE_FIXTURE(Shell, "a standalone solution names each end as [rules] does") {
    write("a.toml",
          "input = { cases = 'until-end', origin = 0, case = '{rows} {cols} {from} {to_row} {to_col}' }\n"
          "rules.command = 'queen'\noutput.found = '{from} {to}'\n");
    const std::string input = "2 3 a1 0 2\n2 28 1,1 1 27\n";
    CHECK(output("gridsolve solve a.toml", input) == "a1 0,2\n1,1 1,27\n");
    CHECK(output("standalone_source solution a.toml > a.cpp && g++ a.cpp && ./a.out", input) == "a1 0,2\n1,1 1,27\n");
}

TEST_CASE("a problem that no standalone solution could answer is refused with the reason") {
    const auto program_for = [](const std::string& rules) {
        return standalone_program(
            problem_in("[input]\ncase = '{from_row} {from_col} {to_row} {to_col}'\n[rules]\n" + rules),
            ProgramRole::solution);
    };
    CHECK_THROWS_WITH(program_for("command = 'knight'\nboard = 'infinite'"), "its board has no edges; give it a size");
    CHECK_THROWS_WITH(program_for("command = 'knight'\nboard = '4x100000000'"),
                      "its board may have 400000000 cells, and a solution can search 268435456");
    CHECK_NOTHROW(program_for("command = 'knight'\nboard = '5x100000000'"));
}

TEST_SUITE_END();

}  // namespace gridsolve::test
