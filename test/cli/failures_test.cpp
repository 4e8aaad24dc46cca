#include "support/shell.hpp"

#include <array>
#include <map>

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

TEST_CASE_FIXTURE(Shell,
                  "a command takes each rule option that its help lists, and its help lists each that it takes") {
    const std::vector<std::string> options{"--piece rook", "--diagonal always", "--leap 1,3",
                                           "--steps 0,1",  "--range 2",         "--ice",
                                           "--octile",     "--turn-cost 1",     "--facing up --turn-cost 1",
                                           "--break 1",    "--fire '!'",        "--keys k",
                                           "--portals 1",  "--cost digits",     "--cost-start",
                                           "--many",       "--visit-all"};
    const std::map<std::string, std::size_t> listed{{"queen", 10}, {"knight", 10}, {"maze", 12}};
    for (const auto& [command, count] : listed) {
        const std::string help = output("gridsolve " + command + " --help | sed '/^Examples/,$d' | tr '\\n' ' '");
        std::size_t taken = 0;
        for (const std::string& option : options) {
            INFO(command << ' ' << option);
            const bool is_listed = help.find(' ' + option.substr(0, option.find(' ')) + ' ') != std::string::npos;
            const Outcome outcome = run("gridsolve " + command + ' ' + option, "S.F\n");
            CHECK(outcome.err == Like{is_listed ? "" : "gridsolve: unknown option *; it is for *\n"});
            taken += outcome.code == 0 ? 1 : 0;
        }
        CHECK(taken == count);
    }
}

TEST_CASE_FIXTURE(Shell, "bad usage") {
    CHECK(refusal("gridsolve") == Like{"*a command is needed*"});
    CHECK(refusal("gridsolve qeen") == "gridsolve: unknown command 'qeen'; did you mean 'queen'?");
    CHECK(refusal("gridsolve queen --paht") == Like{"*unknown option '--paht'*; did you mean --path?"});
    CHECK(refusal("gridsolve queen --verbose") == Like{"*unknown option '--verbose'*; see 'gridsolve queen --help'"});
    CHECK(refusal("gridsolve frobnicate") == "gridsolve: unknown command 'frobnicate'; see 'gridsolve --help'");
    CHECK(refusal("gridsolve gen maze --family caves") == "gridsolve: unknown family 'caves'; --list describes them");
    CHECK(refusal("gridsolve rook") == Like{"*; use 'gridsolve queen --piece rook'"});
    CHECK(refusal("gridsolve bishop a1 c3") == Like{"*; use 'gridsolve queen --piece bishop'"});
    CHECK(refusal("gridsolve validate a.in") == Like{"*use --strict*"});
    CHECK(refusal("gridsolve maze --piece rook") == Like{"*unknown option '--piece'*; it is for queen"});
    CHECK(refusal("gridsolve queen --break=1") == Like{"*unknown option '--break=1'*; it is for knight or maze"});
    const std::vector<std::pair<std::string, std::string>> causes{
        {"queen --threads 0", "--threads takes a whole number from 1 up, not '0'"},
        {"queen -j x", "--threads takes *, not 'x'"},
        {"queen --case -1", "--case takes *, not '-1'"},
        {"queen --case", "--case*; see 'gridsolve queen --help'"},
        {"queen --piece king", "--piece takes one of queen, rook, bishop*, not 'king'"},
        {"queen --from 0,1", "--from takes a cell *, not '0,1'"},
        {"queen --to e2", "--to takes a cell *, not 'e2'"},
        {"queen --wall ''", "--wall needs a character"},
        {"queen --start ab", "the start's mark is one visible character, not 'ab'"},
        {"queen --wall . --floor .", "'.' can be only one of *"},
        {"queen --strict --wall '#'", "*--wall*excludes*"},
        {"queen --json --show", "--json excludes --show*"},
        {"queen --color red", "--color: *red*auto,always,never*"},
        {"queen --image a.gif", "--image takes a name that ends in .svg, .png or .html, not 'a.gif'"},
        {"queen --queries -", "the board and the queries cannot both come from standard input"},
        {"knight --board 0x3", "--board takes ROWSxCOLS with sides from 1 to 1000000000, not '0x3'"},
        {"knight --board 1000000001x1", "--board takes *, not '1000000001x1'"},
        {"knight --board 3x3", "<stdin>:1:1: case 1: expected two squares*"},
        {"gen", "problem is required*"},
        {"gen rook", "unknown problem 'rook'; 'gridsolve problems' lists them"},
        {"gen queen --size 1x1", "--size takes from 2 to 1073741824 cells"},
        {"gen queen --walls 101", "--walls takes a whole number from 0 to 100, not '101'"},
        {"gen queen --family zigzag --walls 3", "the family 'zigzag' scatters no walls*"},
        {"gen knight --size 9", "*pairs are on one open board*"},
        {"gen queen --force", "--force requires --suite*"},
        {"gen queen --suite t --size 9", "--size excludes --suite*"},
        {"gen queen --ends middle", "--ends: *middle*corners,random*"},
        {"gen queen --seed -1", "--seed takes *, not '-1'"},
        {"stress queen", "name the program after --*"},
        {"stress queen true", "unexpected argument 'true'; *go after --"},
        {"stress queen --budget nan -- true", "--budget takes seconds *, not 'nan'"},
        {"judge queen", "folder is required*"},
        {"manual csh", "kind: *csh*man,bash,zsh,fish*"}};
    for (const auto& [arguments, cause] : causes)
        CHECK(refusal("gridsolve " + arguments, "SF\n") == Like{"gridsolve: " + cause});
}

TEST_CASE_FIXTURE(Shell, "a refusal comes with the options that help") {
    const std::vector<std::array<std::string, 3>> hints{
        {"maze", "01\n00\n", "*ambiguous; if the walls are '1', give --wall 1; if the walls are '0', give --wall 0"},
        {"maze", "S-\n-F\n", "*ambiguous; if the floor is '-', give --floor=-; if the walls are '-', give --wall=-"},
        {"maze", "SX\n#F\n", "*; if 'X' is a wall, give --wall '#X'"},
        {"maze", "S. .\n.. F\n", "*; if ' ' is floor, give --floor '. '*"},
        {"maze", "S,,F\n", "*an empty cell; if empty cells are floor, give --floor ' '"},
        {"maze --from 1,1 --to 1,5", ".TTT.\n.T.T.\n", "*ambiguous*; if the walls are 'T', give --wall T"},
        {"maze", "s.\n..\n", "*no goal*; if the goal is its corner, give --to 2,2; *give --to ROW,COL"},
        {"maze", "SB\n", "*; if 'B' is a mark, give --start S --goal B"},
        {"maze", "123\n456\n", "*; if the numbers are costs, give --cost digits*"},
        {"maze --wall 23", "0 2\n0 0\n", "*; if it is digits, give --wall 2,3*"},
        {"queen", "SFS\n", "*keep one; if the nearest counts, give --many"},
        {"queen --strict", "1\n2 2\nSF\nS.\n", "*keep one"},
        {"maze", "type octile\nheight 1\nwidth 1\nmap\n.\n", "*no start and no goal*give --from ROW,COL --to ROW,COL"},
        {"maze", "version 1\n", "*scenario*: give it to --queries, and its map as the input"}};
    for (const auto& [arguments, text, message] : hints)
        CHECK(run("gridsolve " + arguments, text).err == Like{message + '\n'});
}

TEST_CASE_FIXTURE(Shell, "an option that can have no effect is refused") {
    const std::vector<std::pair<std::string, std::string>> causes{
        {"knight e2 e4 --wall X", "--wall does not apply to squares on the command line"},
        {"knight e2 e4 --goal X", "--goal does not apply to squares on the command line"},
        {"knight e2 e4 --strict", "--strict does not apply to squares on the command line"},
        {"queen --color always", "--color always does not apply without --show"},
        {"queen -j2 --image a.svg", "--threads does not apply with --image"},
        {"gen queen --list --size 9", "an option beside --list does not apply"},
        {"judge queen \"$SOURCE\"/test/release/files/queen --exact", "--exact does not apply without a program"},
        {"stress knight --budget 0.01 --json --color always -- knight_solution",
         "--color always does not apply to --json"},
        {"maze --facing up", "--facing does not apply without --turn-cost"},
        {"gen maze --facing up", "--facing does not apply without --turn-cost"},
        {"queen --force", "--force does not apply without --write or --image"}};
    for (const auto& [arguments, cause] : causes)
        CHECK(refusal("gridsolve " + arguments, "SF\n") == Like{"gridsolve: " + cause + '*'});
    // Whether this one has any depends on the input.
    const Outcome outcome = run("gridsolve maze --wall X \"$SOURCE\"/test/release/files/maze.png");
    CHECK(outcome.code == 0);
    CHECK(outcome.err == Like{"gridsolve: *warning: a picture has no characters, so --wall*\n"});
}

TEST_CASE_FIXTURE(Shell, "an error gives the file, the place and the cause, after the earlier answers") {
    write("boards.txt", "3\n2 2\nS.\n.F\n2 3\nS..\nF.?\n1 2\nSF\n");
    const Outcome outcome = run("gridsolve queen boards.txt boards.txt");
    CHECK(outcome.code == 2);
    CHECK(outcome.out == "1\n");
    CHECK(outcome.err ==
          "gridsolve: boards.txt:7:3: case 2: unexpected '?' (a cell is one of . X S F); if '?' is floor, give --floor "
          "'.?'; if '?' is a wall, give --wall 'X?'\n");
    CHECK(refusal("gridsolve queen $'a\\e[2J\\n'") ==
          "gridsolve: a\\x1b[2J\\x0a: cannot open: No such file or directory");
    CHECK(refusal("gridsolve queen .") == Like{"gridsolve: .: this is a folder*"});
    CHECK(refusal("gridsolve knight") == "gridsolve: <stdin>: the input is empty");
    CHECK(refusal("gridsolve knight", "0 0 0 0\n1 1 0 0\n") == Like{"*--wall*"});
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
