#include "problem/catalogue.hpp"
#include "problem/checker.hpp"
#include "support/problems.hpp"
#include "support/tested.hpp"
#include "support/text.hpp"
#include "testkit/trials.hpp"

namespace gridsolve::test {
namespace {

const std::string sized_board = R"(case = "{rows} {cols}\n{board}")";
const std::string marked_maze = "command = 'maze'\nwall = '#'\nstart = 'S'\ngoal = 'E'";

void check_faults(const std::vector<std::pair<std::string, std::string>>& faults) {
    for (const auto& fault : faults) CHECK_MESSAGE(fault_in(fault.first) == Like{fault.second}, fault.first);
}

/// The rules start on line 4.
std::string with_rules(const std::string& rules) { return problem_text(sized_board, rules); }
/// The rest starts on line 8.
std::string with_rest(const std::string& rest) { return problem_text(sized_board, marked_maze, rest); }
/// The template starts on line 3.
std::string with_case(const std::string& layout) {
    return problem_text("case = '''\n" + layout + "'''", "command = 'maze'");
}

}  // namespace

TEST_SUITE_BEGIN("problem-files");

TEST_CASE("an unknown name gets its line and the nearest valid one") {
    check_faults(
        {{with_rest(""), "none"},
         {with_rules("command = 'maze'\nwals = '#'"), "5: unknown key 'wals' under [rules]; did you mean 'wall'?"},
         {with_rules("command = 'maze'\nturn_cost = 1"), "5: *did you mean 'turn-cost'?"},
         {with_rules("command = 'maze'\nmonster = 'M'"), "5: unknown key 'monster' under [rules]"},
         {with_rules("command = 'maze'\nnone = 'NO'"), "5: 'none' belongs under [output]"},
         {with_rules("command = 'mase'"), "4: command takes one of *did you mean 'maze'?"},
         {with_rules("command = 'queen'\npiece = 'bishp'"), "5: piece takes *did you mean 'bishop'?"},
         {with_rules("command = 'maze'\ncost = 'digit'"), "5: cost takes *did you mean 'digits'?"},
         {with_rest("[limit]\nrows = 1"), "8: unknown table 'limit'; did you mean 'limits'?"},
         {with_rest("title = 'x'"), "8: 'title' belongs at the top*"},
         {"titel = 'x'", "1: unknown key 'titel'; did you mean 'title'?"},
         {"\n[input", "2:*: this is not TOML: *"},
         {"é = 1", "1:*: this is not TOML: *é*"},
         {"'тип' = 1", "1: unknown key 'тип'*"},
         {"[!]", "1:*: this is not TOML: *"},
         {"version = 2\nnew = 1", "1: this file is for a later gridsolve*"},
         {"", "[input] needs a case*"},
         {with_rules(""), "[rules] needs a command*"},
         {std::string(20'000, '#'), "*too long*"}});
}

TEST_CASE("a bad template gets its own line") {
    check_faults(
        {{with_case("{rows} {colums}\n{board}\n"), "3:9: 'colums' is never used; did you mean 'cols'?"},
         {with_case("{rows} {cols}\n{bord}\n"), "4:2: 'bord' is never used; did you mean 'board'?"},
         {with_case("{side}\n{board}\n{answer}"), "5: '{answer}' is a field of an answer only"},
         {with_case("{side\n{board}\n"), "3: a '{' is never closed*"},
         {with_case("{side}}\n{board}\n"), "3: a '}' closes no field*"},
         {with_case("{rows}{cols}\n{board}\n"), "3: nothing shows where {rows} ends*"},
         {with_case("{side} {board}\n"), "3: {board} stands on a line of its own"},
         {with_case("{board}\n\n{side}\n"), "5: {side} must come before {board}"},
         {with_case("{side}\n{side}\n{board}\n"), "4: {side} comes twice"},
         {with_case("{side} {rows}\n{board}\n"), "3: {rows} cannot go with {side}"},
         {with_case("{side}\n{board}\n{from_row}\n"), "5: {from_row} needs {from_col} too"},
         {with_case("{board}\n{from} {to}\n"), "3: *a blank line*"},
         {with_case("board\n"), "3: a case needs a field*"},
         {with_rest("[output]\nfound = '{answer+x}'"), "9:18: unknown name 'x'"},
         {with_rest("[output]\nfound = '{path}'"), "9:11: unknown name 'path'"},
         {with_rest("[output]\nfound = '{table}'"), "9: {table} needs ask = \"distances\""},
         {with_rest("[output]\nnone = '{answer}'"), "9: {answer} has no value*"},
         {with_rest("diagonal = 'always'\n[output]\nfound = '{directions}'"), "10: {directions} has letters only*"},
         {with_rest("many = true\n[output]\nfound = '{to}'"), "10: {to} needs just one goal*"},
         {with_rest("[output]\nany-route = true"), "9: any-route needs {directions}*"}});
}

TEST_CASE("a senseless rule or limit gets the line that brings it about") {
    check_faults({{with_rest("ice = true\nmany = true"), "8: a range and ice are for pieces that slide*"},
                  {with_rest("fire = 'F'\nmany = true\ncost = 'digits'"), "10: fire cannot go with costs*"},
                  {with_rest("piece = 'rook'"), "8: piece is for queen, and not maze"},
                  {with_rest("fire = '#'\nmany = true"), "8: '#' can be only one of*"},
                  {with_rest("break = -1\nmany = true"), "8: break takes a whole number from 0 up, not '-1'"},
                  {with_rest("many = 'yes'"), "8: many takes true or false*"},
                  {with_rest("facing = 'up'"), "8: facing needs a turn-cost"},
                  {with_rest("floor = ''"), "8: the board needs floor*"},
                  {with_rest("board = '8x8'"), "8: each case gives its own size*"},
                  {with_rules("command = 'queen'\nwall = '#'"), "4: the problem has no start*"},
                  {with_rules("command = 'maze'\nstart = 'S'"), "5: the problem has no goal*"},
                  {problem_text("case = '{from} {to}'", "command = 'knight'"), "4: the board has no size*"},
                  {problem_text("case = '{side}'", "command = 'maze'\nwall = '#'"), "5: the case has no {board}*"},
                  {problem_text("case = '{side} {break}'", "command = 'maze'\nbreak = 1"),
                   "5: each case gives its own {break}*"},
                  {problem_text(sized_board + "\nclosing = '0'", marked_maze), "3: closing goes with*"},
                  {problem_text(sized_board + "\ncells = 'tokens'", "command = 'maze'\nwall = 1\nfloor = [0, 1]"),
                   "7: '1' can be only one kind*"},
                  {with_rest("[limits]\nrows = [5, 1]"), "9: rows takes the least first*"},
                  {with_rest("[limits]\nrows = [1.5, 2]"), "9: rows takes two whole numbers*"},
                  {with_rest("[limits]\nrows = [0, 0]"), "9: rows can only be from 1 to 1048576"},
                  {with_rest("[limits]\nrange = [1, 5]"), "9: range needs {range} in the case"},
                  {with_rest("[limits]\ncases = [1, 5]"), "9: several cases need*"},
                  {with_rest("[limits]\ngoals = [1, 5]"), "9: *needs many = true*"},
                  {with_rest("[limits]\nseconds = 0"), "9: seconds takes*"}});
}

TEST_CASE("a command's built-in settings are those of its file") {
    for (const std::string_view name : command_names) {
        const ProblemSpec baked = problem_named(name);
        const ProblemSpec parsed = problem_named(baked.name);
        CHECK(catalogue_file(name) == catalogue_file(baked.name));
        CHECK(baked.description.title == parsed.description.title);
        CHECK(baked.ask == parsed.ask);
        for (const Scale scale : {Scale::tiny, Scale::medium}) {
            const TestedProblem one(baked);
            const TestedProblem other(parsed);
            const std::string text = one.text_of(make_trial(one, scale, 1, 1).cases);
            CHECK(text == other.text_of(make_trial(other, scale, 1, 1).cases));
            CHECK(one.key_of(text).text() == other.key_of(text).text());
        }
        for (const Quantity quantity : {Quantity::cases, Quantity::rows, Quantity::cols}) {
            CHECK(baked.format.allowed(quantity).least == parsed.format.allowed(quantity).least);
            CHECK(baked.format.allowed(quantity).most == parsed.format.allowed(quantity).most);
        }
    }
}

TEST_SUITE_END();

}  // namespace gridsolve::test
