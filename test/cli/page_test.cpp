// `--image FILE.html`, by the data in its pages. test/page/browser.py tries them in a browser.
#include "support/shell.hpp"

namespace gridsolve::test {
namespace {

const std::string page_outline = R"(python3 -B "$SOURCE"/test/page/pages.py a.html)";
const std::string check_recordings = R"(python3 -B "$SOURCE"/test/page/recordings.py )";

}  // namespace

TEST_SUITE_BEGIN("page");

TEST_CASE_FIXTURE(Shell, "a page has the states, the moves and the rays of a naive search") {
    CHECK(output(check_recordings + "rule-sets 1 60") == "60 pages agree\n");
    CHECK(output(check_recordings + "rays 1 40") == "40 pages agree\n");
}

TEST_CASE_FIXTURE(Shell, "every built-in problem with a search has a page with its printed answers") {
    if (!runs_natively) return;
    const std::vector<std::string> refusals = split(output(check_recordings + "catalogue"));
    CHECK(refusals.size() < 10);
    for (const std::string& refused : refusals) CHECK(refused == Like{"* this problem has nothing for a"});
}

TEST_CASE_FIXTURE(Shell, "one page lists the cases of all the files, and the output stays as it is") {
    write("a.in", "S.\n.F\n\nSXF\n");
    write("b.in", "S..F\n");
    const std::string command = "gridsolve queen --piece rook --json --path a.in b.in";
    CHECK(output(command + " --image a.html") == output(command));
    CHECK(output(page_outline) ==
          Like{"queen\na.in, case 1\n  answer: 2\n*route: 1,1 * 2,2\na.in, case 2\n  answer: -1\n*"
               "route: \nb.in, case 1\n  answer: 1\n*route: 1,1 1,4\n"});
    CHECK(output("ls") == "a.html\na.in\nb.in\n");
    CHECK(output("gridsolve queen b.in --show --image a.html") == output("gridsolve queen b.in --show"));
}

TEST_CASE_FIXTURE(Shell, "a page plays each question, and names cells as the problem does") {
    const auto page = [this](const std::string& command, const std::string& input = "") {
        return output("gridsolve " + command + " --image a.html &>/dev/null && " + page_outline, input);
    };
    CHECK(page("maze --ask regions", "S#.\n#.#\n") == Like{"*answer: 3\n    regions to region 3\n*"});
    CHECK(page("maze --ask farthest", "S..\n.#.\n") == Like{"*search to level 3\n*route: 1,1 1,2 1,3 2,3\n"});
    CHECK(page("maze --octile", "S.\n.E\n") == Like{"*answer: 1.41421356\n    search to cost 1.41421356\n*"});
    CHECK(page("knight --board infinite 7,0 8,2") == Like{"*route: 7,0 8,2\n"});
    CHECK(page("solve uva-11624", "1\n1 3\n#JF\n") ==
          Like{"*search, fire to level 1\n    cells: outside: wall:# floor:J fire:F\n*"});
    CHECK(page("maze --cells --moves", "+  +--+\n|     |\n+--+  +\n") == Like{"*answer: 1\n    search to level 1\n*"});
    // Its `parts` only serve a promise.
    CHECK(refusal("gridsolve solve atcoder-abc151-d --image a.html", "1 2\n..\n") == Like{"*nothing for a page*"});
}

TEST_CASE_FIXTURE(Shell, "users' text is never markup, and the page loads nothing") {
    write("p.toml", "title = '</script><b>'\ninput.case = '{board}'\nboard.floor = '<>'\nsearch.to = 'last'\n");
    output("printf '<>\\n' > $'<!--\\xff'; gridsolve solve p.toml $'<!--\\xff' --image a.html");
    CHECK(output(page_outline) == Like{"</script><b>\n<!--\\xff, case 1\n*cells: floor:< floor:>\n*"});
    CHECK(output("gridsolve knight a1 a2 --image b.html >/dev/null; diff <(grep -v '^<script type' a.html) "
                 "<(grep -v '^<script type' b.html)")
              .empty());
    CHECK(run("grep -E 'https?:|src=|href=|url\\(|@import' a.html").code == 1);
}

TEST_CASE_FIXTURE(Shell, "what a page cannot hold is refused, and leaves the old file") {
    write("a.html", "mine");
    CHECK(refusal("gridsolve knight --board infinite 0,0 9000,0 --image a.html") ==
          Like{"*too large for a page, which holds at most 5000000 cells*"});
    CHECK(run("gridsolve queen --image a.html", "2\n1 2\nSF\n1 2\n").code == 2);
    CHECK(refusal("gridsolve queen a.html --image a.html") == Like{"*would overwrite the input*"});
    if (runs_natively) {
        CHECK(run("yes 'a1 a1' | head -10001 | gridsolve knight --board 1x1 --image a.html").err ==
              Like{"*at most 10000 cases*"});
        CHECK(run("gridsolve gen maze --size 1200 --walls 0 | gridsolve maze --turn-cost 0 --image a.html").err ==
              Like{"*at most 5000000 states*"});
    }
    CHECK(read("a.html") == "mine");
}

TEST_CASE_FIXTURE(Shell, "stress sets the mistake beside the right search, and marks where they part") {
    const auto page = [this](const std::string& arguments) {
        CHECK(run("gridsolve stress --budget 9999 --image a.html " + arguments).code == 1);
        return output(page_outline);
    };
    // On each board, the marked cell is the first that only the right rules reach.
    CHECK(page("maze -- maze_solution never-up") ==
          Like{"*never moves up*Right: YES\n*route: 1,1 2,1 3,1 3,2 3,3 2,3 *marked: 2,3\n  With the mistake: NO\n*"
               "they part at total 5: only the right search gets to what is marked\n"});
    CHECK(page("queen -- queen_solution stops-at-visited") ==
          Like{"*Right: 2\n*route: 4,1 3,2 1,2\n    marked: 1,2\n  With the mistake: 3\n    search to level 3\n*"
               "stopped at once: [((3, 2), (-1, 0))]\n*they part at total 2: only the right search*"});
    CHECK(page("maze -- maze_solution flag-never-reset") == Like{"*No mistake*\ncase 2\n  answer: NO\n*"});
}

TEST_CASE_FIXTURE(Shell, "stress writes a page only for a failure, and never over its own files") {
    const Outcome passed = run("gridsolve stress maze --budget 0.01 --image a.html -- maze_solution");
    CHECK(passed.code == 0);
    CHECK(passed.err == Like{"*a.html was not written*"});
    CHECK(output("ls").empty());
    CHECK(refusal("gridsolve stress maze --image a.png -- true") == Like{"*ends in .html*"});
    CHECK(refusal("gridsolve stress maze --image a.html --save ./a.html -- true") == Like{"*the same file*"});
    CHECK(refusal("touch p.html; gridsolve stress maze --image p.html -- sh p.html") ==
          Like{"*overwrite the program*"});
    CHECK(refusal("gridsolve stress boj-2468 --image a.html -- true") == Like{"*nothing for a page*"});
}

TEST_SUITE_END();

}  // namespace gridsolve::test
