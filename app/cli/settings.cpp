#include "cli/settings.hpp"

#include "cli/hints.hpp"
#include "cli/values.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "read/squares.hpp"
#include "unicode/text.hpp"

#include <fmt/format.h>
#include <sched.h>

#include <algorithm>
#include <thread>

namespace gridsolve::app {
namespace {

ProblemSpec problem_as_changed_by(const SolveOptions& options) {
    ProblemSpec problem = problem_named(options.problem);
    for (const MovementOption& option : movement_options) {
        if (option.problem != options.problem) continue;
        problem.rules.movement = option.movements.at(choice_from(option.flag, options.movement, option.words));
    }
    if (options.board) problem.open_board = OpenBoard{};
    if (options.board && options.board != "infinite")
        problem.open_board->size = size_from("--board", *options.board, OpenBoard::max_side);
    if (options.moves) problem.wording = {};
    return problem;
}

void refuse_conflicts(const SolveOptions& options) {
    const auto refuse_if = [](bool conflict, const char* message) {
        if (conflict) throw std::invalid_argument(message);
    };
    const bool has_ends = options.from || options.to;
    const bool has_alphabet = options.wall || options.floor || options.start || options.goal;
    refuse_if(options.strict && (has_ends || has_alphabet || options.queries || options.board),
              "--strict checks the judge's own format, so it takes no option that changes how input is read");
    refuse_if(options.json && options.show, "--show would break the lines of --json; use --image with it");
    refuse_if(options.queries && has_ends, "--queries gives the ends, so it cannot go with --from or --to");
    refuse_if(options.board && (has_ends || has_alphabet || options.queries),
              "--board is for pairs of squares; a board with walls has its own size");
    refuse_if(options.queries && options.arguments.size() > 1, "--queries works on one board, so it takes one input");
    for (const Given* const characters : {&options.wall, &options.floor, &options.start, &options.goal}) {
        refuse_if(*characters == "", "--wall, --floor, --start and --goal each need a character");
    }
}

std::optional<SquarePair> pair_from(const std::vector<Argument>& arguments, std::optional<Size> board) {
    if (arguments.empty() || std::ranges::any_of(arguments, &Argument::is_file)) return std::nullopt;
    const auto square = [board](const SquareName& name) { return square_on(board, name, {}); };
    const std::optional<SquareName> first = square_name(arguments.front().text);
    const std::optional<SquareName> last = square_name(arguments.back().text);
    if (arguments.size() == 2 && first && last) return SquarePair{square(*first), square(*last)};
    const auto is_missing = [](const Argument& argument) {
        return argument.text != standard_input && !exists(argument.text);
    };
    if (std::ranges::none_of(arguments, is_missing)) return std::nullopt;
    if (const auto names = pair_of_names(arguments.front().text); names && arguments.size() == 1) {
        return SquarePair{square(names->first), square(names->second)};
    }
    if (arguments.size() == 2 && (first || last)) {
        throw std::invalid_argument(
            fmt::format("{} is not a square such as e2 or 3,4", excerpt(arguments[first ? 1 : 0].text)));
    }
    if (first && last)
        throw std::invalid_argument(
            fmt::format("a query takes two squares, as in 'gridsolve knight e2 e4', not {}", arguments.size()));
    return std::nullopt;
}

void resolve_input(const SolveOptions& options, SolveSettings& settings) {
    settings.queries = options.queries;
    settings.input = {.chosen = {options.wall.value_or(""), options.floor.value_or(""), options.start.value_or(""),
                                 options.goal.value_or("")},
                      .ends = {cells_from("--from", options.from), cells_from("--to", options.to)},
                      .needs_ends = !options.queries,
                      .strict = options.strict,
                      .needs_pairs = options.board.has_value()};
    if (const std::optional<OpenBoard> board = settings.problem.open_board)
        settings.pair = pair_from(options.arguments, board->size);
    if (settings.pair) {
        if (options.from || options.to || options.queries)
            throw std::invalid_argument("two squares cannot go with --from, --to or --queries");
        return;
    }
    for (const Argument& argument : options.arguments) settings.files.push_back(argument.text);
    if (settings.files.empty()) settings.files.emplace_back(standard_input);
    if (options.queries == standard_input && settings.files.front() == standard_input) {
        throw std::invalid_argument("the board and the queries cannot both come from standard input");
    }
}

void warn_of_idle_options(const SolveOptions& options, const SolveSettings& settings) {
    const std::array<std::pair<bool, std::string_view>, 5> reading{{{options.wall.has_value(), "--wall"},
                                                                    {options.floor.has_value(), "--floor"},
                                                                    {options.start.has_value(), "--start"},
                                                                    {options.goal.has_value(), "--goal"},
                                                                    {options.strict, "--strict"}}};
    for (const auto& [is_given, flag] : reading)
        warn_if_idle(is_given && settings.pair, flag, "to two squares, since no input is read");
    warn_if_idle(options.color && !options.show, "--color", "without --show");
    warn_if_idle(options.threads && options.threads != "1" && options.image, "--threads",
                 "with --image, which draws one case at a time");
    const std::u32string floor_ranges = CharacterSet(options.floor.value_or("")).in_ranges;
    for (const char32_t cross : {U'x', U'X'}) {
        if (options.wall || floor_ranges.find(cross) == std::u32string::npos ||
            characters_of(*options.floor).find(cross) != std::u32string::npos)
            continue;
        write_diagnostic(
            message_line("warning: " + excerpt(cross) +
                         " stays a wall, though it is in a range of --floor; give --wall to make it floor"));
    }
}

}  // namespace

SolveSettings resolve(const SolveOptions& options) {
    refuse_conflicts(options);
    SolveSettings settings{.problem = problem_as_changed_by(options),
                           .json = options.json,
                           .path = options.path,
                           .time = options.time,
                           .image = options.image};
    resolve_input(options, settings);
    if (options.only_case) settings.only_case = whole_number("--case", *options.only_case, 1);
    constexpr std::int64_t most_threads = 1024;
    settings.threads =
        options.threads
            ? static_cast<std::size_t>(std::min(whole_number("--threads", *options.threads, 1), most_threads))
            : available_cores();
    // Pictures are numbered in order, and each may be large.
    if (options.image) settings.threads = 1;
    if (options.show || options.color) settings.canvas = canvas_from(options.color);
    if (!options.show) settings.canvas.reset();
    warn_of_idle_options(options, settings);
    return settings;
}

ProgramSettings resolve(const ProgramOptions& options) {
    return {problem_from(options.problem),
            {seconds_from("--time-limit", options.time_limit.value_or("10")),
             1024 * whole_number("--memory-limit", options.memory_limit.value_or("1536"), 1, 1 << 30)},
            options.exact ? Comparing::bytes : Comparing::tokens};
}

std::size_t available_cores() {
#ifdef __linux__
    if (cpu_set_t cores{}; ::sched_getaffinity(0, sizeof cores, &cores) == 0)
        return static_cast<std::size_t>(CPU_COUNT(&cores));
#endif
    return std::max(std::thread::hardware_concurrency(), 1U);
}

}  // namespace gridsolve::app
