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
