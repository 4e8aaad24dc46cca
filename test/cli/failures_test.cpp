#include "support/shell.hpp"

namespace gridsolve::test {

TEST_SUITE_BEGIN("failures");

TEST_CASE_FIXTURE(Shell, "help and version") {
    CHECK(output("gridsolve --help") == Like{"*queen*knight*maze*Examples:*"});
    for (const std::string command : {"queen", "knight", "maze", "stress", "gen", "judge", "manual"}) {
        CHECK(output("gridsolve " + command + " --help") == Like{"*Examples:\n  gridsolve " + command + "*"});
    }
    CHECK(output("GRIDSOLVE_KERNEL=portable gridsolve --version") == Like{"gridsolve *.*.* (kernel: portable)\n"});
    CHECK(refusal("GRIDSOLVE_KERNEL=sse gridsolve knight e2 e4") == Like{"*GRIDSOLVE_KERNEL*"});
}

TEST_CASE_FIXTURE(Shell, "bad usage") {
    CHECK(refusal("gridsolve") == Like{"*a command is needed*"});
    CHECK(refusal("gridsolve qeen") == "gridsolve: unknown command 'qeen'; did you mean 'queen'?");
    CHECK(refusal("gridsolve queen --paht") == Like{"*unknown option '--paht'*--path*"});
    CHECK(refusal("gridsolve maze --piece rook") == Like{"*unknown option '--piece'*"});
    for (const std::string arguments : {"queen --threads 0",
                                        "queen -j x",
                                        "queen --case -1",
                                        "queen --case",
                                        "queen --piece king",
                                        "queen --from 0,1",
                                        "queen --to e2",
                                        "queen --wall ''",
                                        "queen --start ab",
                                        "queen --wall . --floor .",
                                        "queen --strict --wall '#'",
                                        "queen --json --show",
                                        "queen --color red",
                                        "queen --image a.gif",
                                        "queen --queries -",
                                        "knight --board 0x3",
                                        "knight --board 1000000001x1",
                                        "knight --board 3x3",
                                        "gen",
                                        "gen rook",
                                        "gen queen --size 1x1",
                                        "gen queen --walls 101",
                                        "gen queen --family zigzag --walls 3",
                                        "gen knight --size 9",
                                        "gen queen --seed -1",
                                        "stress queen",
                                        "stress queen true",
                                        "stress queen --budget nan -- true",
                                        "judge queen",
                                        "manual csh"}) {
        CHECK(refusal("gridsolve " + arguments, "SF\n") == Like{"gridsolve: *"});
    }
}

TEST_CASE_FIXTURE(Shell, "an error gives the file, the place and the cause, after the earlier answers") {
    write("boards.txt", "3\n2 2\nS.\n.F\n2 3\nS..\nF.?\n1 2\nSF\n");
    const Outcome outcome = run("gridsolve queen boards.txt boards.txt");
    CHECK(outcome.code == 2);
    CHECK(outcome.out == "1\n");
    CHECK(outcome.err == "gridsolve: boards.txt:7:3: case 2: unexpected '?' (a cell is one of . X S F)\n");
    CHECK(refusal("gridsolve queen $'a\\e[2J\\n'") ==
          "gridsolve: a\\x1b[2J\\x0a: cannot open: No such file or directory");
    CHECK(refusal("gridsolve queen .") == Like{"gridsolve: .: this is a folder*"});
    CHECK(refusal("gridsolve knight") == "gridsolve: <stdin>: the input is empty");
    for (const char* const digits : {"S000\n11F0\n", "0 0 0 0\n1 1 0 0\n"})
        CHECK(refusal("gridsolve knight", digits) == Like{"*--wall*"});
    CHECK(refusal("gridsolve maze /dev/zero") == Like{"*binary*"});
    CHECK(refusal("gridsolve queen --strict", "1\n2 2\nS. \n.F\n") == Like{"gridsolve: <stdin>:3:3: *"});
}

TEST_CASE_FIXTURE(Shell, "output that cannot be written") {
    CHECK(refusal("gridsolve knight e2 e4 >/dev/full") == Like{"*cannot write*No space left on device"});
    CHECK(refusal("gridsolve gen queen >/dev/full") == Like{"*cannot write*"});
    for (const std::string prelude : {"", "trap '' PIPE; "}) {
        CHECK(output(prelude + "yes 'a1 b3' 2>/dev/null | gridsolve knight -m | head -1; echo ${PIPESTATUS[1]}") ==
              "1\n141\n");
    }
}

TEST_CASE_FIXTURE(Shell, "a terminal is told that input is awaited") {
    CHECK(output("script -qec 'gridsolve knight -m' /dev/null", "a1 b3\n") == Like{"*waiting for input*1\r\n"});
}

TEST_CASE_FIXTURE(Shell,
                  "memory follows the rows that arrive, and running out is an error" * doctest::skip(!runs_natively)) {
    CHECK(refusal("ulimit -v 60000; gridsolve queen", "1\n32768 32768\n") == Like{"*too few rows*"});
    output("gridsolve gen queen --family sealed --size 9000 >big");
    CHECK(refusal("ulimit -v 60000; gridsolve queen big") == "gridsolve: big: out of memory");
    CHECK(output("gridsolve gen queen --family empty --size 1000 --cases 200 | (ulimit -v 60000; gridsolve queen) | "
                 "uniq -c | xargs") == "200 1\n");
}

TEST_SUITE_END();

}  // namespace gridsolve::test
