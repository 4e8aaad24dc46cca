// The subcommands and their options. This is a header so that CLI11, which is slow to compile, stays in one unit.
#pragma once

#include "cli/command_line.hpp"
#include "cli/overrides.hpp"
#include "problem/catalogue.hpp"
#include "unicode/formatted.hpp"

#include <CLI/CLI.hpp>

namespace gridsolve::app::table {

/// Numbers stay text here, so that their errors read the same with every version of CLI11.
inline CLI::Option* value(CLI::App& app, const std::string& names, const std::string& kind, OptionalArg& target,
                          const std::string& help) {
    const CLI::callback_t keep = [&target](const CLI::results_t& given) {
        target = given.back();
        return true;
    };
    return app.add_option(names, keep, help)->type_name(kind)->expected(1);
}

/// An option whose value is one of `words`.
inline CLI::Option* choice(CLI::App& app, const std::string& names, const std::vector<std::string>& words,
                           OptionalArg& target, const std::string& help) {
    return value(app, names, joined(words, "|"), target, help)->check(CLI::IsMember(words).description(""));
}

/// Makes it an error to give the option `name` with any of `others` that this command has.
inline void exclude(CLI::App& app, const char* name, std::initializer_list<const char*> others) {
    CLI::Option* const option = app.get_option_no_throw(name);
    for (const char* const other_name : others) {
        CLI::Option* const other = option != nullptr ? app.get_option_no_throw(other_name) : nullptr;
        if (other != nullptr) option->excludes(other);
    }
}

/// The values are checked later, by the code that checks a problem file's.
inline void define_rule(CLI::App& app, RuleArgs& args, const RuleOption& option, const std::string& help) {
    const std::string names = (option.rule == OptionId::moves ? "-m,--" : "--") + std::string(option.name);
    if (option.value.empty()) {
        app.add_flag_callback(
            names, [&args, &option] { args.add(option.rule); }, help);
        return;
    }
    const CLI::callback_t keep = [&args, &option](const CLI::results_t& given) {
        for (const std::string& text : given) args.add(option.rule, text);
        return true;
    };
    CLI::Option* const defined = app.add_option(names, keep, help)->type_name(std::string(option.value))->expected(1);
    if (option.repeats()) defined->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

/// Whether a command's short help describes the option.
inline bool is_everyday(const RuleOption& option) {
    return option.rule == OptionId::moves || option.rule == OptionId::piece || option.rule == OptionId::diagonal ||
           option.rule == OptionId::board;
}

inline void define_help_all(CLI::App& app) { app.set_help_all_flag("--help-all", "Describe the options below too"); }

inline void define_validating(CLI::App& app, SolveOptions& options) {
    app.add_flag("--kattis", options.kattis, "With --strict: exit with 42 for valid input, and otherwise with 43")
        ->needs("--strict");
    exclude(app, "--kattis", {"--write", "--image", "--case", "--keep-going"});
}

inline void define_reading(CLI::App& app, SolveOptions& options) {
    app.add_flag("--cells", options.cells, "Count in the maze's own blocks or rooms, and not in pixels or characters");
    for (const OverrideOption& option : override_options()) {
        const std::string name(option.name);
        if (option.value.empty()) {
            app.add_flag_callback(
                "--" + name, [&options, name] { options.overrides.push_back({name}); }, std::string(option.help));
            continue;
        }
        const CLI::callback_t keep = [&options, name](const CLI::results_t& given) {
            options.overrides.push_back({name, given.back()});
            return true;
        };
        app.add_option("--" + name, keep, std::string(option.help))->type_name(std::string(option.value))->expected(1);
    }
    exclude(app, "--light-walls", {"--dark-walls"});
    app.add_flag("--strict", options.strict, "Accept only the judge's exact format and limits");
    define_validating(app, options);
}

/// The options of queen, knight or maze that `solve` lacks, since a problem's file settles them.
inline void define_command_rules(CLI::App& app, SolveOptions& options, Problem command) {
    for (const RuleOption& option : rule_options()) {
        if (option.is_for(command) && is_everyday(option))
            define_rule(app, options.rules, option, std::string(option.help));
    }
    define_help_all(app);
    for (const RuleOption& option : rule_options()) {
        if (!option.is_for(command) || is_everyday(option)) continue;
        app.option_defaults()->group(std::string(option.group));
        define_rule(app, options.rules, option, std::string(option.help));
        if (option.rule == OptionId::goal) define_reading(app, options);
        if (option.rule == OptionId::to)
            value(app, "--queries", "FILE", options.queries,
                  "Answer each pair in FILE, or a Moving AI scenario, on one board");
    }
    // --strict reads the judge's own format, and --board has no cells.
    for (const char* const name : {"--strict", "--board"})
        exclude(app, name,
                {"--wall", "--floor", "--start", "--goal", "--cost", "--fire", "--keys", "--portals", "--cells",
                 "--queries", "--lines", "--separator", "--drawing", "--margin"});
    exclude(app, "--strict", {"--from", "--to", "--many", "--visit-all", "--board"});
    exclude(app, "--queries", {"--from", "--to"});
}

/// Defines the rule options of a command whose problem may be queen, knight or maze.
inline void define_test_rules(CLI::App& app, RuleArgs& args) {
    define_help_all(app);
    for (const RuleOption& option : rule_options()) {
        app.option_defaults()->group(std::string(option.group));
        const std::string owners = option.owners();
        define_rule(app, args, option, std::string(option.help) + (owners.empty() ? "" : "; only for " + owners));
    }
}

inline void define_problem(CLI::App& app, OptionalArg& problem) {
    value(app, "problem", "PROBLEM", problem,
          "queen, knight or maze; a name from 'gridsolve problems', or its address on its judge; or a .toml file")
        ->required();
}

inline void define_solve(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<SolveOptions>();
    const std::string name = app.get_name().substr(app.get_name().find(' ') + 1);
    const std::optional<Problem> command = command_named(name);
    if (command) {
        options.problem = name;
    } else {
        define_problem(app, options.problem);
    }
    const bool takes_pairs = command == Problem::knight;
    const CLI::callback_t ignore = [](const CLI::results_t& /*given*/) { return true; };
    const std::string files_help = "Read these in order; - or none is standard input";
    const CLI::Option* const positional =
        app.add_option("files", ignore, takes_pairs ? "Two squares, or files. " + files_help : files_help)
            ->type_name("FILE")
            ->expected(0, -1)
            ->allow_extra_args();
    const CLI::Option* const named = app.add_option("-f,--file", ignore, "Read this file; may be repeated")
                                         ->type_name("FILE")
                                         ->expected(1)
                                         ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    app.final_callback([&app, &options, positional, named] {
        std::array<std::size_t, 2> taken{};
        for (const CLI::Option* const option : app.parse_order()) {
            if (option != positional && option != named) continue;
            options.arguments.push_back({option->results().at(taken.at(option == named ? 1 : 0)++), option == named});
        }
    });
    app.add_flag("-p,--path", options.path, "After each answer, print a shortest route");
    app.add_flag("-t,--time", options.time, "Print the cases and the read, solve and total time on standard error");
    value(app, "-j,--threads", "N", options.threads, "Solve N cases side by side (default: the cores available)");
    app.add_flag("--json", options.json, "Print one JSON object a case");
    value(app, "--case", "N", options.only_case, "Answer only case N of each file");
    value(app, "--write", "SUFFIX", options.write,
          "Write each file's answers beside it, with this suffix, such as .ans");
    app.add_flag("--force", options.force, "Let --write and --image overwrite files whose names they derive");
    app.add_flag("--keep-going", options.keep_going, "Report each bad file, and go on with the next");
    app.add_flag("--show", options.show, "After each answer, draw the board and its route")->excludes("--json");
    choice(app, "--color", {"auto", "always", "never"}, options.color,
           "Whether --show uses colour (default: on a terminal)");
    value(app, "--image", "FILE", options.image,
          "Draw the board and its route into FILE.svg or FILE.png, or play the search in FILE.html");
    if (command) {
        define_command_rules(app, options, *command);
    } else {
        app.add_flag("--strict", options.strict, "Accept only the problem's exact format and limits");
        define_validating(app, options);
        value(app, "--group", "NAME", options.group, "With --strict: also keep to the limits of this group of tests")
            ->needs("--strict");
    }
}

inline void define_problems(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<ProblemsOptions>();
    app.add_option("words", options.words, "A problem's name or address, to print its file; or words to search for")
        ->type_name("PROBLEM");
    app.add_flag("--expand", options.expand, "Write its [rules] out in the rule language; it may then be a .toml file");
}

inline void define_gen(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<GenOptions>();
    define_problem(app, options.problem.name);
    app.add_flag("--list", options.list, "Describe the families");
    value(app, "--family", "NAME", options.family, "The kind of case (default: random)");
    value(app, "--size", "SIZE", options.size, "ROWSxCOLS, or one number for a square (default: 10x10)");
    value(app, "--walls", "PERCENT", options.walls, "The share of scattered walls, from 0 to 100");
    choice(app, "--ends", {"corners", "random"}, options.ends, "Where the start and goal go (default: corners)");
    value(app, "--cases", "N", options.cases, "How many cases (default: 1)");
    value(app, "--seed", "N", options.seed, "The same seed gives the same bytes (default: 1)");
    value(app, "--suite", "DIR", options.suite, "Write a whole test set, with answers, into DIR/sample and DIR/secret");
    value(app, "--package", "DIR", options.package, "Write a problem package for Kattis and DOMjudge into DIR");
    value(app, "--group", "NAME", options.group, "Keep to the limits of this group of tests");
    app.add_flag("--force", options.force, "Let --suite and --package overwrite files that have other contents");
    for (const char* const name : {"--suite", "--package"})
        exclude(app, name, {"--family", "--size", "--walls", "--ends", "--cases", "--group"});
    exclude(app, "--suite", {"--package"});
    define_test_rules(app, options.problem.rules);
}

inline void define_program(CLI::App& app, ProgramOptions& options) {
    define_problem(app, options.problem.name);
    value(app, "--time-limit", "SECONDS", options.time_limit, "CPU time for one run (default: the problem's, or 10)");
    value(app, "--memory-limit", "MB", options.memory_limit,
          "Resident memory for one run (default: the problem's, or 1536)");
    app.add_flag("--exact", options.exact, "Compare bytes, not tokens");
    app.add_flag("--json", options.json, "Report as JSON");
}

inline void define_stress(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<StressOptions>();
    define_program(app, options.program);
    value(app, "--seed", "N", options.seed, "The same seed gives the same inputs (default: 1)");
    value(app, "--budget", "SECONDS", options.budget,
          "How long to search; the whole run takes at most twice that, or 2 s (default: 30)");
    value(app, "--max-size", "SIZE", options.max_size, "Try no board above ROWSxCOLS");
    value(app, "--max-cases", "N", options.max_cases, "Try no input of more than N cases");
    value(app, "--save", "FILE", options.save, "Write the failing input to FILE");
    value(app, "--image", "FILE", options.image, "Play the right search and the mistake side by side in FILE.html");
    choice(app, "--color", {"auto", "always", "never"}, options.color,
           "Whether the picture uses colour (default: on a terminal)");
    define_test_rules(app, options.program.problem.rules);
}

inline void define_strict_tests(CLI::App& app, bool& strict) {
    app.add_flag("--strict", strict, "Count a test outside the problem's exact format and limits as broken");
}

inline void define_judge(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<JudgeOptions>();
    define_program(app, options.program);
    value(app, "folder", "DIR", options.folder,
          "The tests: inputs such as 1.in or input1.txt, with any answers; or a package")
        ->required();
    value(app, "-j,--threads", "N", options.threads, "Run N tests side by side (default: 1)");
    define_strict_tests(app, options.strict);
    app.add_flag("-q,--quiet", options.quiet, "Leave out the tests that pass");
    app.add_flag("--fail-fast", options.fail_fast, "Stop at the first test that does not pass");
    define_test_rules(app, options.program.problem.rules);
}

inline void define_grade(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<GradeOptions>();
    define_program(app, options.program);
    value(app, "tests", "DIR", options.tests, "The tests, as for judge")->required();
    value(app, "submissions", "FILE", options.submissions, "A class's export, as a zip or a folder")->required();
    value(app, "-j,--threads", "N", options.threads, "Grade N submissions side by side (default: all cores)");
    const CLI::callback_t keep = [&options](const CLI::results_t& given) {
        options.time_factors = given;
        return true;
    };
    app.add_option("--time-factor", keep, "Multiply the time limit for a language, such as python; may be repeated")
        ->type_name("LANGUAGE=N")
        ->expected(1)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
    app.add_flag("--no-sandbox", options.no_sandbox, "Run the submissions with all your own rights");
    value(app, "--csv", "FILE", options.csv, "Also write the verdicts for a spreadsheet");
    value(app, "--junit", "FILE", options.junit, "Also write the verdicts as JUnit XML");
    value(app, "--feedback", "DIR", options.feedback, "Write a page for each student, with a small failing input");
    value(app, "--budget", "SECONDS", options.budget, "Search this long for each such input (default: 5)")
        ->needs("--feedback");
    app.add_flag("--force", options.force, "Let --feedback overwrite pages")->needs("--feedback");
    define_strict_tests(app, options.strict);
    define_test_rules(app, options.program.problem.rules);
}

inline void define_check(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<CheckOptions>();
    define_problem(app, options.problem.name);
    const CLI::callback_t keep = [&options](const CLI::results_t& given) {
        options.files = given;
        return true;
    };
    app.add_option("files", keep, "The input, and then the output to check (default: standard input)")
        ->type_name("FILE")
        ->expected(0, -1)
        ->allow_extra_args();
    app.add_flag("--exact", options.exact, "Compare bytes, not tokens");
    app.add_flag("--json", options.json, "Report as JSON");
    app.add_flag("--kattis", options.kattis,
                 "Take INPUT ANSWER FEEDBACK_DIR as an output validator does, and exit with 42 or 43");
    define_test_rules(app, options.problem.rules);
}

inline void define_manual(CLI::App& app, Invocation& invocation) {
    choice(app, "kind", {"man", "bash", "zsh", "fish"}, invocation.emplace<ManualOptions>().kind, "What to print")
        ->required();
}

struct Command {
    std::string_view name;
    std::string_view description;
    void (*define)(CLI::App& app, Invocation& invocation);
    std::string_view examples;
};

inline constexpr std::array<Command, 11> commands{{
    {"queen", "Fewest queen moves from S to F (SPOJ QUEEN)", define_solve,
     "gridsolve queen < board.txt\ngridsolve queen --path --show board.txt\ngridsolve queen --piece rook --json a.in "
     "b.in\ngridsolve queen --write .ans --keep-going tests/*.in"},
    {"knight", "Fewest knight moves between two squares (UVa 439)", define_solve,
     "gridsolve knight e2 e4\ngridsolve knight --moves < pairs.txt\ngridsolve knight --board infinite 0,0 2,2 --path"},
    {"maze", "Whether a maze can be crossed (Codevs 1215)", define_solve,
     "gridsolve maze < maze.txt\ngridsolve maze maze.png --moves --image solved.png\ngridsolve maze --cost digits "
     "risk.txt\ngridsolve maze --octile --queries arena.scen arena.map"},
    {"solve", "Answer any problem's input as its judge expects", define_solve,
     "gridsolve solve cses-1193 < 1.in\ngridsolve solve mine.toml --strict --show 1.in"},
    {"problems", "List or search the built-in problems, or print one's file", define_problems,
     "gridsolve problems flood fill\ngridsolve problems uva-11624 > mine.toml\ngridsolve problems boj-1194 --expand"},
    {"stress", "Find a small input on which a solution fails, and why", define_stress,
     "gridsolve stress queen -- solution.cpp\ngridsolve stress queen --piece bishop -- ./solution\ngridsolve stress "
     "mine.toml --max-size 50x50 --save failing.in -- python3 solution.py"},
    {"gen", "Write a test input, a whole test set, or a problem package", define_gen,
     "gridsolve gen queen --family random --size 1000x1000 --walls 30 --cases 30 --seed 7\ngridsolve gen cses-1194 "
     "--suite "
     "tests\ngridsolve gen mine.toml --package museum"},
    {"judge", "Run a solution on a folder of tests, or check the folder or package", define_judge,
     "gridsolve judge queen tests -- ./solution\ngridsolve judge queen tests"},
    {"grade", "Judge a whole class's submissions", define_grade,
     "gridsolve grade queen tests submissions\ngridsolve grade cses-1193 tests export.zip --time-factor python=3 --csv "
     "grades.csv"},
    {"check", "Say whether an output is right, and why not", define_check,
     "gridsolve check cses-1193 1.in < 1.out\ngridsolve check mine.toml --kattis 1.in 1.ans feedback/ < 1.out"},
    {"manual", "Print the man page, or completions for a shell", define_manual,
     "gridsolve manual man | man -l -\nsource <(gridsolve manual bash)"},
}};

}  // namespace gridsolve::app::table
