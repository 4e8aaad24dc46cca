// The subcommands and their options. It is a header so that CLI11, which is slow to compile, stays in one unit.
#pragma once

#include "cli/command_line.hpp"
#include "cli/values.hpp"

#include <CLI/CLI.hpp>

namespace gridsolve::app::table {

/// Values stay text here, so that their errors read the same with every version of CLI11.
inline CLI::Option* value(CLI::App& app, const std::string& names, const std::string& kind, Given& target,
                          const std::string& help) {
    const CLI::callback_t keep = [&target](const CLI::results_t& given) {
        target = given.back();
        return true;
    };
    return app.add_option(names, keep, help)->type_name(kind)->expected(1);
}

inline void values(CLI::App& app, const std::string& name, std::vector<std::string>& target, const std::string& help) {
    const CLI::callback_t keep = [&target](const CLI::results_t& given) {
        target = given;
        return true;
    };
    app.add_option(name, keep, help)
        ->type_name("ROW,COL")
        ->expected(1)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

inline void define_reading(CLI::App& app, SolveOptions& options) {
    app.option_defaults()->group("Input");
    value(app, "--wall", "CHARS", options.wall, "The characters that are walls; 0-9 and a-z are ranges");
    value(app, "--floor", "CHARS", options.floor, "The characters that are floor");
    value(app, "--start", "CHAR", options.start, "The character that marks the start");
    value(app, "--goal", "CHAR", options.goal, "The character that marks the goal");
    app.add_flag("--strict", options.strict, "Accept only the judge's exact format and limits");
    app.option_defaults()->group("Ends");
    values(app, "--from", options.from, "Start here, whatever is marked; 1,1 is the top left. May be repeated");
    values(app, "--to", options.to, "End here, or at the 'edge' or 'outside' of the board. May be repeated");
    value(app, "--queries", "FILE", options.queries, "Answer each pair in FILE, or a Moving AI scenario, on one board");
}

inline void define_rules(CLI::App& app, RuleOptions& rules) {
    app.add_flag("--many", rules.many, "Take any number of start and goal marks, and join the nearest");
    app.add_flag("--visit-all", rules.visit_all, "Land on every goal, in any order; there may be 16");
    app.option_defaults()->group("Questions");
    value(app, "--ask", "moves|distances|area|farthest|regions", rules.ask, "What to find out");
    app.option_defaults()->group("Costs");
    value(app, "--cost", "COSTS", rules.cost,
          "What landing on a cell costs: 'digits', 'numbers', or such as '~=5,^=9'");
    app.add_flag("--cost-start", rules.cost_start, "Count the start's own cost too");
    app.add_flag("--octile", rules.octile, "For maze: step diagonally too, at a cost of the square root of 2");
    value(app, "--turn-cost", "N", rules.turn_cost, "For maze: each quarter turn costs N more");
    value(app, "--facing", "up|down|left|right", rules.facing, "The direction before the first move");
    app.option_defaults()->group("Moves");
    value(app, "--leap", "A,B", rules.leap, "For knight: jump A along one axis and B along the other");
    value(app, "--steps", "'R,C ...'", rules.steps, "For knight: jump by exactly these offsets, down and right");
    value(app, "--range", "K", rules.range, "For queen: a slide covers at most K cells");
    app.add_flag("--ice", rules.ice, "For queen: a slide ends only at a wall or the border");
    app.option_defaults()->group("Things");
    value(app, "--fire", "CHARS", rules.fire, "These cells burn, and the fire spreads a step with each move");
    value(app, "--keys", "LETTERS", rules.keys, "These letters are keys, and their capitals doors");
    value(app, "--portals", "CHARS", rules.portals, "One move joins any two cells with the same one of these");
    value(app, "--break", "K", rules.breaks, "Up to K steps or jumps may land on a wall");
}

inline void define_solve(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<SolveOptions>();
    options.problem = app.get_name().substr(app.get_name().find(' ') + 1);
    const bool takes_pairs = problem_named(options.problem).open_board.has_value();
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
    app.add_flag("-m,--moves", options.moves, "Print only the number of moves, or -1");
    app.add_flag("-p,--path", options.path, "After each answer, print a shortest route");
    app.add_flag("-t,--time", options.time, "Print the cases and the read, solve and total time on standard error");
    app.add_flag("--json", options.json, "Print one JSON object a case");
    value(app, "--case", "N", options.only_case, "Answer only case N of each file");
    value(app, "-j,--threads", "N", options.threads, "Solve N cases side by side (default: the cores available)");
    for (const MovementOption& option : movement_options) {
        if (option.problem != options.problem) continue;
        value(app, std::string(option.flag), std::string(option.words), options.movement, std::string(option.help));
    }
    if (takes_pairs)
        value(app, "--board", "SIZE", options.board, "The board for pairs: ROWSxCOLS or infinite (default: 8x8)");
    app.add_flag("--show", options.show, "After each answer, draw the board and its route");
    value(app, "--color", "auto|always|never", options.color, "Whether --show uses colour (default: on a terminal)");
    value(app, "--image", "FILE", options.image, "Draw the board and its route into FILE.svg or FILE.png");
    app.set_help_all_flag("--help-all", "Describe the options below too");
}

/// Those that only a word with two dashes can name.
inline void define_long_options(CLI::App& app, Invocation& invocation) {
    auto* const options = std::get_if<SolveOptions>(&invocation);
    if (options == nullptr) return;
    define_reading(app, *options);
    define_rules(app, options->rules);
}

inline void define_problem(CLI::App& app, Given& problem) {
    value(app, "problem", problem_choices(), problem, "Which problem")->required();
}

inline void define_gen(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<GenOptions>();
    define_problem(app, options.problem);
    app.add_flag("--list", options.list, "Describe the families");
    value(app, "--family", "NAME", options.family, "The kind of case (default: random)");
    value(app, "--size", "SIZE", options.size, "ROWSxCOLS, or one number for a square (default: 10x10)");
    value(app, "--walls", "PERCENT", options.walls, "The share of scattered walls, from 0 to 100");
    value(app, "--ends", "corners|random", options.ends, "Where the start and goal go (default: corners)");
    value(app, "--cases", "N", options.cases, "How many cases (default: 1)");
    value(app, "--seed", "N", options.seed, "The same seed gives the same bytes (default: 1)");
    value(app, "--suite", "DIR", options.suite, "Write a whole test set, with answers, into DIR/sample and DIR/secret");
    app.add_flag("--force", options.force, "Let --suite overwrite files");
}

inline void define_program(CLI::App& app, ProgramOptions& options) {
    define_problem(app, options.problem);
    value(app, "--time-limit", "SECONDS", options.time_limit, "CPU time for one run (default: 10)");
    value(app, "--memory-limit", "MB", options.memory_limit, "Resident memory for one run (default: 1536)");
    app.add_flag("--exact", options.exact, "Compare bytes, not tokens");
    app.add_flag("--json", options.json, "Report as JSON");
}

inline void define_stress(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<StressOptions>();
    define_program(app, options.program);
    value(app, "--seed", "N", options.seed, "The same seed gives the same inputs (default: 1)");
    value(app, "--budget", "SECONDS", options.budget,
          "How long to search; every family still gets a turn (default: 30)");
    value(app, "--save", "FILE", options.save, "Write the failing input to FILE");
    value(app, "--color", "auto|always|never", options.color,
          "Whether the picture uses colour (default: on a terminal)");
}

inline void define_judge(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<JudgeOptions>();
    define_program(app, options.program);
    value(app, "folder", "DIR", options.folder, "Every *.in under it is a test")->required();
    value(app, "-j,--threads", "N", options.threads, "Run N tests side by side (default: 1)");
    app.add_flag("--strict", options.strict, "Count a test outside the problem's exact format and limits as broken");
}

inline void define_manual(CLI::App& app, Invocation& invocation) {
    value(app, "kind", "man|bash|zsh|fish", invocation.emplace<ManualOptions>().kind, "What to print")->required();
}

struct Command {
    std::string_view name;
    std::string_view description;
    void (*define)(CLI::App& app, Invocation& invocation);
    std::string_view examples;
};

inline constexpr std::array<Command, 7> commands{{
    {"queen", "Fewest queen moves from S to F (SPOJ QUEEN)", define_solve,
     "gridsolve queen < board.txt\ngridsolve queen --path --show board.txt\ngridsolve queen --piece rook --json a.in "
     "b.in"},
    {"knight", "Fewest knight moves between two squares (UVa 439)", define_solve,
     "gridsolve knight e2 e4\ngridsolve knight --moves < pairs.txt\ngridsolve knight --board infinite 0,0 2,2 --path"},
    {"maze", "Whether a maze can be crossed (Codevs 1215)", define_solve,
     "gridsolve maze < maze.txt\ngridsolve maze maze.png --moves --image solved.png\ngridsolve maze --cost digits "
     "risk.txt\ngridsolve maze --octile --queries arena.scen arena.map"},
    {"stress", "Find a small input on which a solution fails", define_stress,
     "gridsolve stress queen -- ./solution\ngridsolve stress maze --time-limit 1 --save failing.in -- python3 "
     "solution.py"},
    {"gen", "Write a test input, or a whole test set", define_gen,
     "gridsolve gen queen --family random --size 1000x1000 --walls 30 --cases 30 --seed 7\ngridsolve gen maze --suite "
     "tests"},
    {"judge", "Run a solution on a folder of tests, or check the folder's answers", define_judge,
     "gridsolve judge queen tests -- ./solution\ngridsolve judge queen tests"},
    {"manual", "Print the man page, or completions for a shell", define_manual,
     "gridsolve manual man | man -l -\nsource <(gridsolve manual bash)"},
}};

}  // namespace gridsolve::app::table
