#include "support/shell.hpp"

namespace gridsolve::test {
namespace {

/// `p.toml` is a small maze. Its package goes into `pack`.
class SmallPackage : public Shell {
public:
    SmallPackage() {
        write("p.toml", R"(title = "It's #1"
[input]
cases = "counted"
case = "{rows} {cols}\n{board}"
[rules]
command = "maze"
wall = "#"
start = "S"
goal = "E"
[limits]
cases = [1, 200]
rows = [2, 6]
cols = [2, 6]
seconds = 0.5
megabytes = 200
)");
    }

    void add_groups() {
        output("cat >>p.toml",
               "[[groups]]\nname = 'easy'\npoints = 30\nlimits.solvable = true\n"
               "[[groups]]\nname = 'all'\npoints = 70\n");
    }

    /// Returns its messages.
    std::string gen(const std::string& options = "") {
        return output("gridsolve gen p.toml --package pack 2>&1 " + options);
    }

    /// Leaves a package with nothing to compile.
    void gen_without_programs() {
        gen();
        output("rm -r pack/input_validators/* pack/submissions/accepted/*");
        add_script("submissions/accepted/right", "gridsolve solve p.toml");
    }

    void add_script(const std::string& name, const std::string& script) {
        output("install -D /dev/stdin pack/" + name,
               "#!/bin/sh\n" + replaced(script, "p.toml", first(output("echo $PWD/p.toml"))) + '\n');
    }

    Outcome judge(const std::string& options = "-q") { return run("gridsolve judge p.toml pack " + options); }

private:
    static std::string first(const std::string& lines) { return split(lines).at(0); }
};

}  // namespace

TEST_SUITE_BEGIN("packages");

TEST_CASE_FIXTURE(SmallPackage, "a package has the suite's tests, its limits, and programs that pass") {
    CHECK(gen() == Like{"gridsolve: wrote a package with * tests and * invalid inputs under pack\n*"});
    output("gridsolve gen p.toml --suite tests 2>/dev/null && diff -r tests pack/data");
    output("gridsolve gen p.toml --package again 2>/dev/null && diff -r again pack");
    CHECK(read("pack/problem.yaml") == Like{"*name: 'It''s #1'\n*validation: default\n*  memory: 200\n*"});
    CHECK(read("pack/domjudge-problem.ini") + read("pack/.timelimit") == "timelimit = 0.5\n0.5\n");
    CHECK(read("pack/problem_statement/sample.png").starts_with("\x89PNG"));
    CHECK(output("gridsolve judge p.toml pack -q") ==
          Like{"* tests sound\n* invalid inputs refused\n1 of 1 submission as expected\n"});
}

TEST_CASE_FIXTURE(SmallPackage, "routes get an output validator, and fractions a tolerance") {
    output(
        "printf '[output]\\nfound = \"{directions}\"\\n' | cat p.toml - >route.toml; sed -i '/^goal/a octile = true' "
        "p.toml");
    gen();
    CHECK(read("pack/problem.yaml") == Like{"*validation: default\nvalidator_flags: float_tolerance 1e-6\n*"});
    CHECK(output("gridsolve gen route.toml --package route 2>/dev/null; grep ^valid route/problem.yaml; ls -d "
                 "*/output_validators") == "validation: custom\nroute/output_validators\n");
}

TEST_CASE_FIXTURE(SmallPackage, "a package is written whole or not at all, and edits are never lost") {
    gen();
    output("sed -i 's/Fill in: the story/Once upon a time/' pack/problem_statement/problem.en.tex; cp -r pack edited");
    CHECK(gen().find("warning") == std::string::npos);
    output("sed -i 's/^rows = .*/rows = [2, 7]/; s/^megabytes = .*/megabytes = 300/' p.toml");
    CHECK(refusal("gridsolve gen p.toml --package pack") == Like{"*exists, with other contents; give --force*"});
    output("diff -r pack edited && echo 1 >pack/data/secret/mine.in");
    CHECK(gen("--force") ==
          Like{"*problem.en.tex has your edits*a judge will also use * that this run did not write*"});
    output("cmp {pack,edited}/problem_statement/problem.en.tex && test -f pack/data/secret/mine.in");
    CHECK(read("pack/problem_statement/problem.en.tex.new") == Like{"*2 \\le R \\le 7*"});
    CHECK(read("pack/problem.yaml") == Like{"*memory: 300*"});

    output("printf '[[groups]]\\nname = \"none\"\\npoints = 1\\nlimits.promises = [\"rows > 7\"]\\n' >>p.toml");
    CHECK(refusal("gridsolve gen p.toml --package new/pack") == Like{"*the group 'none': no case was found*"});
    output("test ! -e new");
}

TEST_CASE_FIXTURE(SmallPackage, "judge holds each submission to its folder") {
    gen_without_programs();
    add_script("submissions/wrong_answer/folder/answer", "echo 0");
    add_script("submissions/run_time_error/crash", "exit 3");
    add_script("submissions/rejected/crash", "exit 3");
    CHECK(judge("").out ==
          Like{"*run_time_error/crash *RE *wrong_answer/folder *WA *4 of 4 submissions as expected\n"});
    CHECK(judge().code == 0);

    add_script("submissions/accepted/wrong", "echo 0");
    add_script("submissions/time_limit_exceeded/quick", "echo 0");
    add_script("submissions/wrong_answer/crash", "exit 3");
    add_script("submissions/wrong_answer/right", "gridsolve solve p.toml");
    add_script("submissions/wrong-answer/typo", "echo 0");
    const Outcome failed = judge();
    CHECK(failed.code == 1);
    CHECK(failed.out ==
          Like{"*accepted/wrong *UNEXPECTED: WA on data/sample/01-sample.in: case 1*quick *no test gave TLE\n"
               "*crash *RE on *exit code 3\n*right *AC *no test gave WA\n4 of 8 submissions as expected\n"});
    CHECK(failed.err == Like{"*warning: submissions/wrong-answer was left out*"});
    CHECK(judge("-q --json --fail-fast | jq -c '[.submission, .verdict, .as_expected, .tests[0].case]'").out ==
          "[\"submissions/accepted/wrong\",\"WA\",false,1]\n");

    output(
        "rm -r pack/submissions/[rtw]* pack/submissions/accepted/wrong; echo words "
        ">pack/submissions/accepted/notes.txt");
    CHECK(judge().out == Like{"*notes.txt  not run: *"});
    CHECK(judge().code == 2);
    CHECK(judge("-q -- gridsolve solve p.toml").code == 0);
}

TEST_CASE_FIXTURE(SmallPackage, "a solution that is too slow belongs in time_limit_exceeded") {
    gen_without_programs();
    output("rm pack/data/secret/*");
    add_script("submissions/time_limit_exceeded/slow", "while :; do :; done");
    CHECK(judge("").out == Like{"*slow *TLE *2 of 2 submissions as expected\n"});
}

TEST_CASE_FIXTURE(SmallPackage, "judge checks the invalid inputs, and the package's validators") {
    gen_without_programs();
    add_script("input_validators/check", "exit 42");
    CHECK(judge().err == Like{"*invalid_input/empty.in: no input validator refuses it*"});
    add_script("input_validators/check", "exit 0");
    CHECK(judge().err == Like{"*01-sample.in: input_validators/check does not accept it*"});
    add_script("input_validators/check", "gridsolve solve p.toml --strict --kattis");
    add_script("input_validators/lax", "exit 42");
    CHECK(judge().code == 0);
    output("cp pack/data/sample/01-sample.in pack/invalid_input/fine.in");
    const Outcome outcome = judge();
    CHECK(outcome.code == 2);
    CHECK(outcome.out == Like{"*invalid_input/fine.in *BROKEN\n* invalid inputs refused\n"});
}

TEST_CASE_FIXTURE(SmallPackage, "groups have their own tests and points") {
    add_groups();
    gen_without_programs();
    CHECK(read("pack/problem.yaml") == Like{"*type: scoring*"});
    CHECK(read("pack/data/testdata.yaml") == Like{"*range: 0 100\n*ignore_sample\n"});
    CHECK(read("pack/data/secret/1-easy/testdata.yaml") == Like{"*accept_score: 30\n*input_validator_flags: 'easy'\n"});
    CHECK(output("grep -lx -- -1 pack/data/secret/*/*.ans | cut -d/ -f4 | uniq; ls pack/invalid_input/1-easy/*.in") ==
          "2-all\npack/invalid_input/1-easy/no-way.in\n");
    add_script("input_validators/check", R"(gridsolve solve p.toml --strict --kattis ${1:+--group "$1"})");
    add_script("submissions/partially_accepted/hopeful", "gridsolve solve p.toml | sed s/-1/0/");
    CHECK(judge("").out == Like{"*right *AC *100 points\n*hopeful *WA *30 points\n2 of 2 submissions as expected\n"});
    add_script("submissions/partially_accepted/none", "echo 0");
    add_script("submissions/partially_accepted/whole", "gridsolve solve p.toml");
    CHECK(judge().out == Like{"*none *it passes no group\n*whole *it passes every group\n*"});
    output("cp pack/invalid_input/1-easy/no-way.in pack/data/secret/1-easy");
    CHECK(judge().err == Like{"*broken test: *1-easy/no-way.in:*there is no way*"});
    CHECK(refusal("gridsolve gen p.toml --group hard") == Like{"*unknown group 'hard'; the problem has easy, all*"});
}

TEST_CASE_FIXTURE(SmallPackage, "--strict --kattis exits with 42 and 43") {
    for (const auto& [command, input] : {std::pair<std::string, std::string>{"solve p.toml", "1\n2 2\nSE\n..\n"},
                                         {"queen", "1\n2 2\nSF\n..\n"},
                                         {"knight", "a1 b3\n"},
                                         {"maze", "1\n2\ns.\n.e\n"}}) {
        CHECK(run("gridsolve " + command + " --strict --kattis", input).code == 42);
        const Outcome refused = run("gridsolve " + command + " --strict --kattis", input + '\n');
        CHECK(refused.code == 43);
        CHECK(refused.err == Like{"gridsolve: <stdin>:*"});
    }
    CHECK(refusal("gridsolve maze --kattis") == Like{"*requires --strict*"});
    CHECK(refusal("gridsolve maze --strict --kattis absent.in") == Like{"*absent.in*"});
    CHECK(refusal("gridsolve solve absent.toml --strict --kattis") == Like{"*absent.toml*"});
}

TEST_SUITE_END();

}  // namespace gridsolve::test
