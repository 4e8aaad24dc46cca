#include "cli/command_line.hpp"

#include "cli/values.hpp"
#include "kernels/kernel.hpp"
#include "unicode/text.hpp"

#include <fmt/format.h>
#include <CLI/CLI.hpp>

namespace gridsolve::app {
namespace {

/// Values stay text here, so that their errors read the same with every version of CLI11.
CLI::Option* value(CLI::App& app, const std::string& names, const std::string& kind, Given& target,
                   const std::string& help) {
    const CLI::callback_t keep = [&target](const CLI::results_t& given) {
        target = given.back();
        return true;
    };
    return app.add_option(names, keep, help)->type_name(kind)->expected(1);
}

void values(CLI::App& app, const std::string& name, std::vector<std::string>& target, const std::string& help) {
    const CLI::callback_t keep = [&target](const CLI::results_t& given) {
        target = given;
        return true;
    };
    app.add_option(name, keep, help)
        ->type_name("ROW,COL")
        ->expected(1)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void define_reading(CLI::App& app, SolveOptions& options) {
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

void define_rules(CLI::App& app, RuleOptions& rules) {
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

void define_solve(CLI::App& app, Invocation& invocation) {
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
void define_long_options(CLI::App& app, Invocation& invocation) {
    auto* const options = std::get_if<SolveOptions>(&invocation);
    if (options == nullptr) return;
    define_reading(app, *options);
    define_rules(app, options->rules);
}

void define_problem(CLI::App& app, Given& problem) {
    value(app, "problem", problem_choices(), problem, "Which problem")->required();
}

void define_gen(CLI::App& app, Invocation& invocation) {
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

void define_program(CLI::App& app, ProgramOptions& options) {
    define_problem(app, options.problem);
    value(app, "--time-limit", "SECONDS", options.time_limit, "CPU time for one run (default: 10)");
    value(app, "--memory-limit", "MB", options.memory_limit, "Resident memory for one run (default: 1536)");
    app.add_flag("--exact", options.exact, "Compare bytes, not tokens");
    app.add_flag("--json", options.json, "Report as JSON");
}

void define_stress(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<StressOptions>();
    define_program(app, options.program);
    value(app, "--seed", "N", options.seed, "The same seed gives the same inputs (default: 1)");
    value(app, "--budget", "SECONDS", options.budget,
          "How long to search; every family still gets a turn (default: 30)");
    value(app, "--save", "FILE", options.save, "Write the failing input to FILE");
    value(app, "--color", "auto|always|never", options.color,
          "Whether the picture uses colour (default: on a terminal)");
}

void define_judge(CLI::App& app, Invocation& invocation) {
    auto& options = invocation.emplace<JudgeOptions>();
    define_program(app, options.program);
    value(app, "folder", "DIR", options.folder, "Every *.in under it is a test")->required();
    value(app, "-j,--threads", "N", options.threads, "Run N tests side by side (default: 1)");
    app.add_flag("--strict", options.strict, "Count a test outside the problem's exact format and limits as broken");
}

void define_manual(CLI::App& app, Invocation& invocation) {
    value(app, "kind", "man|bash|zsh|fish", invocation.emplace<ManualOptions>().kind, "What to print")->required();
}

struct Command {
    std::string_view name;
    std::string_view description;
    void (*define)(CLI::App& app, Invocation& invocation);
    std::string_view examples;
};

constexpr std::array<Command, 7> commands{{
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

std::string examples_section(std::string_view examples) {
    std::string text = "Examples:\n  ";
    for (const char character : examples) text += character == '\n' ? "\n  " : std::string(1, character);
    return text + '\n';
}

/// The first group's options in full, and of the others only their names.
std::string short_help(CLI::App& app) {
    std::string lists;
    std::string group = app.get_options().front()->get_group();
    const std::string first_group = group;
    for (CLI::Option* const option : app.get_options()) {
        if (option->get_group() == first_group) continue;
        if (option->get_group() != group) lists += fmt::format("\n  {:<11}", (group = option->get_group()) + ':');
        lists += ' ' + option->get_name();
        option->group("");
    }
    std::string help = app.help();
    help.erase(help.find_last_not_of('\n') + 1);
    return help + '\n' + lists + (lists.empty() ? "\n" : "\n\n");
}

std::string overview() {
    std::string text =
        fmt::format("gridsolve: {}\n\nUsage: gridsolve COMMAND [OPTIONS]\n\nCommands:\n", program_summary);
    std::string examples;
    for (const Command& command : commands) {
        text += fmt::format("  {:<8}{}\n", command.name, command.description);
        examples +=
            fmt::format("{}{}", examples.empty() ? "" : "\n", command.examples.substr(0, command.examples.find('\n')));
    }
    return text +
           "\nOptions:\n  -h, --help  Print this help; after a command, print that command's\n  --version   Print the "
           "version and the kernel in use\n\n" +
           examples_section(examples) +
           "\nExit status: 0 all answered, 1 a solution failed, 2 bad usage, input or output.\n";
}

const Command& command_named(std::string_view name) {
    std::vector<std::string_view> names;
    for (const Command& command : commands) {
        if (command.name == name) return command;
        names.push_back(command.name);
    }
    if (name.starts_with('-')) {
        throw std::invalid_argument(
            fmt::format("a command must come before {}; see 'gridsolve --help'", excerpt(name)));
    }
    std::string advice = "see 'gridsolve --help'";
    if (const auto match = close_match(name, names)) advice = fmt::format("did you mean '{}'?", *match);
    for (const MovementOption& option : movement_options) {
        if (fmt::format("|{}|", option.words).find(fmt::format("|{}|", name)) == std::string::npos) continue;
        advice = fmt::format("use 'gridsolve {} {} {}'", option.problem, option.flag, name);
    }
    if (name.starts_with("valid") || name == "verify")
        advice = "to check an input's format, use --strict, as in 'gridsolve queen --strict FILE'";
    throw std::invalid_argument(fmt::format("unknown command {}; {}", excerpt(name), advice));
}

ProgramOptions* program_options_in(Invocation& invocation) {
    if (auto* const stress = std::get_if<StressOptions>(&invocation)) return &stress->program;
    auto* const judge = std::get_if<JudgeOptions>(&invocation);
    return judge != nullptr ? &judge->program : nullptr;
}

[[noreturn]] void refuse_extra(const CLI::App& app, const std::string& extra, bool runs_program) {
    const std::string hint = runs_program ? "; the program to run and its arguments go after --" : "";
    if (!extra.starts_with("-"))
        throw std::invalid_argument(fmt::format("unexpected argument {}{}", excerpt(extra), hint));
    std::vector<std::string_view> names;
    for (const CLI::Option* const option : app.get_options())
        names.insert(names.end(), option->get_lnames().begin(), option->get_lnames().end());
    const std::string_view bare = std::string_view(extra).substr(std::min(extra.find_first_not_of('-'), extra.size()));
    const std::optional<std::string_view> match = close_match(bare.substr(0, bare.find('=')), names);
    const std::string advice =
        match ? fmt::format("did you mean --{}?", *match) : fmt::format("see '{} --help'", app.get_name());
    throw std::invalid_argument(
        fmt::format("unknown option {} for '{}'{}; {}", excerpt(extra), app.get_name(), hint, advice));
}

}  // namespace

// Only the options that may be needed are built: scripts start this program thousands of times.
Invocation parse_command_line(std::span<const char* const> arguments) {
    active_kernel();  // A bad GRIDSOLVE_KERNEL is an error even where no kernel would run.
    if (arguments.size() < 2)
        throw std::invalid_argument("a command is needed, such as queen, knight or maze; see 'gridsolve --help'");
    std::vector<std::string> words(arguments.begin() + 1, arguments.end());
    if (words[0] == "--version")
        return Reply{fmt::format("gridsolve {} (kernel: {})\n", GRIDSOLVE_VERSION, active_kernel_name())};
    if (words[0] == "help" && words.size() > 1) words = {words[1], "--help"};
    if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") return Reply{overview()};

    const Command& command = command_named(words[0]);
    Invocation invocation;
    CLI::App app(std::string(command.description), fmt::format("gridsolve {}", command.name));
    app.allow_extras();
    command.define(app, invocation);
    if (std::ranges::any_of(words, [](const std::string& word) {
            return word.starts_with("--") || (word.starts_with('-') && word.find('h') != std::string::npos);
        }))
        define_long_options(app, invocation);
    const auto dashes = std::find(words.begin(), words.end(), "--");
    const std::vector<std::string> rest(dashes == words.end() ? dashes : dashes + 1, words.end());
    try {
        app.parse(std::vector<std::string>(std::make_reverse_iterator(dashes), words.rend() - 1));
    } catch (const CLI::CallForHelp&) {
        app.get_formatter()->column_width(30);
        return Reply{short_help(app) + examples_section(command.examples)};
    } catch (const CLI::CallForAllHelp&) {
        app.get_formatter()->column_width(30);
        return Reply{app.help() + examples_section(command.examples)};
    } catch (const CLI::ParseError& error) {
        throw std::invalid_argument(fmt::format("{}; see 'gridsolve {} --help'", error.what(), command.name));
    }

    ProgramOptions* const program = program_options_in(invocation);
    if (const std::vector<std::string> extras = app.remaining(); !extras.empty())
        refuse_extra(app, extras.front(), program != nullptr);
    if (auto* const stress = std::get_if<StressOptions>(&invocation)) stress->invoked_as = arguments[0];
    if (program != nullptr) {
        if (rest.empty() && dashes != words.end()) throw std::invalid_argument("no program follows --");
        program->command = rest;
    } else if (auto* const solve = std::get_if<SolveOptions>(&invocation)) {
        for (const std::string& word : rest) solve->arguments.push_back({word});
    } else if (!rest.empty()) {
        refuse_extra(app, rest.front(), false);
    }
    return invocation;
}

std::vector<CommandInfo> describe_commands() {
    std::vector<CommandInfo> described;
    for (const Command& command : commands) {
        Invocation unused;
        CLI::App app("", fmt::format("gridsolve {}", command.name));
        command.define(app, unused);
        define_long_options(app, unused);
        CommandInfo& info = described.emplace_back(CommandInfo{
            std::string(command.name), std::string(command.description), std::string(command.examples), {}});
        const auto first = [](const std::vector<std::string>& names) { return names.empty() ? "" : names.front(); };
        for (const CLI::Option* const option : app.get_options()) {
            const bool is_flag = option->get_items_expected_max() == 0;
            info.options.push_back({first(option->get_snames()), first(option->get_lnames()),
                                    is_flag ? "" : option->get_type_name(), option->get_description()});
        }
    }
    return described;
}

}  // namespace gridsolve::app
