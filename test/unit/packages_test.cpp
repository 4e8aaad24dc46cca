#include "package/expectations.hpp"
#include "package/latex.hpp"
#include "package/narrator.hpp"
#include "package/statement.hpp"
#include "support/problems.hpp"
#include "support/tested.hpp"
#include "support/text.hpp"
#include "testkit/invalid_inputs.hpp"

namespace gridsolve::test {
namespace {

/// Any further limits start on line 11.
std::string grouped_maze(const std::string& rest) {
    return problem_text(R"(case = "{rows} {cols}\n{board}")", "command = 'maze'\nwall = '#'\nstart = 'S'\ngoal = 'E'",
                        "[limits]\nrows = [2, 9]\ncols = [2, 9]\n" + rest);
}

std::string one_group(const std::string& limits) {
    return "[[groups]]\nname = 'a'\npoints = 5\nlimits = { " + limits + " }\n";
}

/// A problem in the rule language with a number, a word and a list. Further limits may follow.
const std::string trips_problem = R"([input]
case = "{rows} {cols} {n} {code:word}\n{board}\n{stops}"
lists.stops = { count = "n", each = "{x} {y}" }
[board]
wall = "#"
[regions.rooms]
[output]
found = "{len(rooms)} {len(code) + len(stops) + sum(x + y for x, y in stops)}"
[limits]
rows = [1, 6]
cols = [1, 6]
n = [1, "rows * cols"]
code = { letters = "a-f", length = [2, 4] }
x = [1, "rows"]
y = [1, "cols"]
)";

std::string fault_in_group(const std::string& toml, const std::string& input) {
    return why_invalid(*problem_in(toml).groups.at(0).problem, input).value_or("none");
}

std::map<std::string, std::string> faults_by_name(const ProblemSpec& problem) {
    std::map<std::string, std::string> faults;
    for (const InvalidInput& input : invalid_inputs_of(TestedProblem(problem), 1)) {
        CHECK(why_invalid(problem, input.text) == input.fault);
        CHECK(faults.emplace(input.name, input.fault).second);
    }
    return faults;
}

std::string statement_for(const ProblemSpec& problem) { return statement_of(TestedProblem(problem), std::nullopt); }

}  // namespace

TEST_SUITE_BEGIN("packages");

TEST_CASE("a group keeps the problem's limits and adds its own") {
    const std::string maze =
        grouped_maze(one_group("rows = [2, 3], solvable = true") + "[[groups]]\nname = 'b'\npoints = 7");
    const ProblemSpec problem = problem_in(maze);
    REQUIRE(problem.groups.size() == 2);
    CHECK(
        (problem.groups[1].name == "b" && problem.groups[1].points == 7 && problem.groups[1].problem->groups.empty()));
    const std::string tall = "4 2\nSE\n..\n..\n..\n";
    CHECK_FALSE(why_invalid(problem, tall));
    CHECK(fault_in_group(maze, tall) == Like{"*rows from 2 to 3*"});
    CHECK(fault_in_group(maze, "2 10\n") == Like{"*columns from 2 to 9*"});
    CHECK(fault_in_group(maze, "2 2\nS#\n#E\n") == Like{"*no way*"});

    const std::string trips = trips_problem + one_group("n = [1, 2], code = { letters = 'ab' }");
    CHECK(fault_in_group(trips, "1 3 2 ab\n...\n1 1\n1 2\n") == "none");
    CHECK(fault_in_group(trips, "1 3 3 ab\n...\n1 1\n1 2\n1 3\n") == Like{"*n is 3, and must be from 1 to 2"});
    CHECK(fault_in_group(trips, "1 1 2 ab\n.\n1 1\n1 1\n") == Like{"*n is 2, and must be exactly 1"});
    CHECK(fault_in_group(trips, "1 1 1 ac\n.\n1 1\n") == Like{"*code has 'c'*"});
    CHECK(fault_in_group(trips, "1 1 1 a\n.\n1 1\n") == Like{"*length of code is 1*"});
}

TEST_CASE("a fault in a group is refused with its line") {
    for (const auto& [rest, fault] : std::vector<std::pair<std::string, std::string>>{
             {one_group("rows = [2, 10]"), "14: *rows = [2, 10] goes beyond rows = [2, 9] on line 9"},
             {one_group("cols = 1"), "14: *cols = 1 goes beyond cols = [2, 9] on line 10"},
             {one_group("side = [2, 12]"), "14: *side = [2, 12] goes beyond rows*"},
             {"solvable = true\n" + one_group("solvable = false"), "15: *solvable = false goes beyond*"},
             {"total-cells = 50\n" + one_group("total-cells = 60"), "15: *total-cells = 60 goes beyond*"},
             {one_group("ends-on-walls = true"), "14: *no ends on walls"},
             {one_group("rows = [5, 3]"), "14: rows takes the least first*"},
             {one_group("rows = []"), "14: rows takes two whole numbers*"},
             {one_group("seconds = 1"), "14: seconds is the same for all*"},
             {one_group("rowz = 3"), "14: unknown key 'rowz'*"},
             {one_group("promises = ['nothing']"), "14:*nothing*"},
             {one_group("") + one_group(""), "16: two groups are named 'a'"},
             {"[[groups]]\nname = '../a'\npoints = 1", "12: a group's name is*"},
             {"[[groups]]\nname = 'a'\npoints = 0", "13: points *"},
             {"[[groups]]\nname = 'a'", "12: a group needs its name and its points"},
             {"[groups]\nname = 'a'", "11: *[[groups]]*"},
             {one_group("") + "[let]\nidle = 1", "16:*never used"}})
        CHECK_MESSAGE(fault_in(grouped_maze(rest)) == Like{fault}, rest);
    CHECK(fault_in(trips_problem + one_group("code = { letters = 'a-g' }")) == Like{"19: *letters = a-g goes beyond*"});
}

TEST_CASE("a group may have a name to itself, and survives --expand") {
    const std::string toml = problem_text(R"(case = "{rows} {cols} {break}\n{board}")",
                                          "command = 'maze'\nwall = '#'\nstart = 'S'\ngoal = 'E'\nmany = true",
                                          "[regions.rooms]\n[limits]\nbreak = [0, 5]\n" +
                                              one_group("break = 0, starts = 1, promises = ['len(rooms) == 1']"));
    CHECK(TestedProblem(problem_in(toml)).is_exact);
    for (const std::string& text : {toml, expansion_of(toml)}) {
        CHECK(fault_in_group(text, "1 3 0\nS.E\n") == "none");
        for (const std::string input : {"1 3 1\nS.E\n", "1 3 0\nSSE\n", "1 3 0\nS#E\n"}) {
            CHECK(fault_in_group(text, input) != "none");
            CHECK_FALSE(why_invalid(problem_in(text), input));
        }
    }
}

TEST_CASE("each limit and promise gets an input that breaks just it") {
    auto faults = faults_by_name(
        problem_in(grouped_maze("solvable = true\nwalled = true\npromises = [\"len(find('.')) >= 2\"]")));
    CHECK(faults["rows-too-high"] == Like{"*rows from 2 to 9, but this is too large"});
    CHECK(faults["cols-too-low"] == Like{"*columns from 2 to 9, but this is too small"});
    CHECK(faults["marks-S-too-low"] == Like{"*has no 'S'"});
    CHECK(faults["no-way"] == Like{"*there is no way*"});
    CHECK(faults["not-walled"] == Like{"*must be a wall"});
    CHECK(faults["promise-1-broken"] == Like{"*breaks the promise*"});
    CHECK((faults.contains("leading-zero") && faults.contains("windows-line-ends")));

    faults = faults_by_name(problem_in(trips_problem));
    CHECK(faults["n-too-high"] == Like{"*n is *, and must be*"});
    CHECK(faults["x-too-low"] == Like{"*x is 0, and must be*"});
    CHECK(faults["code-too-high"] == Like{"*length of code is 5*"});
    CHECK(faults["code-bad-letter"] == Like{"*its letters must be among*"});
    // Any number of pairs is valid here.
    CHECK_FALSE(faults_by_name(problem_named("uva-439")).contains("last-line-twice"));
}

TEST_CASE("a statement words the input, the output, the limits and the groups") {
    CHECK(
        statement_for(problem_in(trips_problem + one_group("n = [1, 2]"))) ==
        Like{"*three integers $R$, $C$ and $n$, and then a word*$n$ is the number of stops*$R$ lines of $C$ characters*"
             "$n$ lines that give the stops, each with two integers $x$ and $y$*$X$ is the number of rooms*"
             "$1 \\le n \\le R \\cdot C$*is \\texttt{a} to \\texttt{f}*"
             "a & 5 & $1 \\le n \\le \\mathrm{min}(2, R \\cdot C)$. \\\\*"});
    CHECK(statement_for(problem_in(
              problem_text("case = '{board}'", "command = 'maze'\nwall = '#'", one_group("rows = [1, 'cols']")))) ==
          Like{"*a & 5 & $1 \\le R \\le C$. \\\\*"});
    CHECK(statement_for(problem_named("uva-532")) ==
          Like{"*ends with the line ``\\texttt{0 0 0}''*$L$ levels*followed by an empty line*Escaped in *Trapped!*"});
    CHECK(statement_for(problem_named("cses-1193")) == Like{"*\\texttt{U} (up)*several best routes*"});
    const std::string octile =
        statement_for(problem_in(problem_text("case = '{board}'", "command = 'maze'\noctile = true")));
    CHECK(octile == Like{"*The start is the top left cell*least total cost*at most $10^{-6}$*"});
}

TEST_CASE("an expression is put in words, or else quoted in a blank") {
    const ProblemSpec problem = problem_in(trips_problem);
    Narrator narrator(problem);
    for (const auto& [expression, words] : std::vector<std::pair<std::string, std::string>>{
             {"(rows - (n - 1)) * 2 <= 200000", R"($(R - (n - 1)) \cdot 2 \le 2 \cdot 10^{5}$)"},
             {"at(first) != '#'", R"(the top left cell is not \texttt{\#})"},
             {"len(find('#')) >= 2", R"(at least two cells are \texttt{\#})"},
             {"all(at(p) != '.' for p in places)", R"(no cell is \texttt{.})"},
             {"not any(x == y for x, y in stops)", "for none of the stops, $x = y$"},
             {"all(s not in stops[:i] for i, s in enumerate(stops))", "the stops are all different"},
             {"all(at(p) == '.' for p in places if p != first)", "*[Fill in: *"},
             {"n == 1 and (rows == 2 or cols == 2)", "*[Fill in: *"},
             {"at(first) == at(last)", "*[Fill in: *"}})
        CHECK(narrator.condition(Span::of({expression})) == Like{words});
}

TEST_CASE("anyone's text stays text in LaTeX") {
    CHECK(latex::text("#_%&$ {a}") == R"(\#\_\%\&\$ \{a\})");
    CHECK(latex::text("\\x ^^M--\n") ==
          R"(\textbackslash{}x \textasciicircum{}\textasciicircum{}M-\mbox{}-\textbackslash{}x0a)");
    CHECK(latex::code("it's") == R"(\texttt{it}\verb|'|\texttt{s})");
    CHECK(statement_for(problem_in("title = \"a}\\n\\\\b\"\n" + grouped_maze(""))) ==
          Like{"%% plainproblemname: a} \\b\n\\problemname{a\\} \\textbackslash{}b}\n*"});
}

TEST_CASE("the sample's picture depends on the board, and not on the answer") {
    const std::string rules = "wall = '#'\nstart = 'S'\ngoal = 'E'\n";
    const auto picture = [&rules](const std::string& command, std::string_view board) {
        return picture_of_sample(TestedProblem(problem_in(problem_text("case = '{board}'", rules + command))), board)
            .value()
            .png;
    };
    CHECK(picture("command = 'maze'", "S..\n##E\n") == picture("command = 'knight'", "S..\n##E\n"));
    CHECK(picture("command = 'maze'", "S..\n##E\n") != picture("command = 'maze'", "S..\n#.E\n"));
}

TEST_CASE("the later versions of the format allow fewer verdicts") {
    for (const auto& [yaml, is_legacy] : {std::pair{"name: a\n", true},
                                          {"problem_format_version: legacy-icpc\n", true},
                                          {"name: a\nproblem_format_version: 2025-09 # not legacy\n", false}}) {
        const Expectation& slow = *expectation_of("time_limit_exceeded", version_of_package(yaml));
        CHECK(slow.permits(Verdict::wrong_answer) == is_legacy);
        CHECK_FALSE(slow.permits(Verdict::memory_limit));
    }
}

TEST_SUITE_END();

}  // namespace gridsolve::test
