#include "solve/settings.hpp"

#include "board/text.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "read/squares.hpp"
#include "solve/pipeline.hpp"
#include "values.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridsolve::app {
namespace {

Movement movement_from(const SolveOptions& options) {
    constexpr std::array pieces{Movement::queen, Movement::rook, Movement::bishop};
    constexpr std::array steps{Movement::four_way, Movement::eight_way, Movement::eight_way_clear};
    if (options.problem == Problem::knight) return Movement::knight;
    if (options.problem == Problem::queen)
        return pieces.at(choice_from("--piece", options.piece, {"queen", "rook", "bishop"}));
    return steps.at(choice_from("--diagonal", options.diagonal, {"never", "always", "no-corners"}));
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

void resolve_input(const SolveOptions& options, Settings& settings) {
    settings.strict = options.strict;
    settings.queries = options.queries;
    settings.read = {
        options.problem,
        {options.wall.value_or(""), options.floor.value_or(""), options.start.value_or(""), options.goal.value_or("")},
        cell_from("--from", options.from),
        cell_from("--to", options.to),
        !options.queries};
    if (options.board) {
        settings.has_board_option = true;
        settings.open_board = options.board == "infinite"
                                  ? KnightBoard::infinite()
                                  : KnightBoard(size_from("--board", *options.board, KnightBoard::max_side));
    }
    if (options.problem == Problem::knight) settings.pair = pair_from(options.arguments, settings.open_board.size());
    if (settings.pair) {
        if (options.from || options.to || options.queries)
            throw std::invalid_argument("two squares cannot go with --from, --to or --queries");
        return;
    }
    for (const Argument& argument : options.arguments) settings.inputs.push_back(argument.text);
    if (settings.inputs.empty()) settings.inputs.emplace_back(standard_input);
    if (options.queries == standard_input && settings.inputs.front() == standard_input) {
        throw std::invalid_argument("the board and the queries cannot both come from standard input");
    }
}

}  // namespace

Settings resolve(const SolveOptions& options) {
    refuse_conflicts(options);
    Settings settings;
    settings.movement = movement_from(options);
    resolve_input(options, settings);
    if (options.only_case) settings.only_case = whole_number("--case", *options.only_case, 1, Number::overflow);
    constexpr std::int64_t most_threads = 1024;
    settings.threads = options.threads
                           ? static_cast<std::size_t>(std::min(
                                 whole_number("--threads", *options.threads, 1, Number::overflow), most_threads))
                           : available_cores();
    // Pictures are numbered in order, and each may be large.
    if (options.image) settings.threads = 1;

    const bool is_plain = !options.json && !options.moves;
    const AnswerStyle plain = options.problem == Problem::maze ? AnswerStyle::yes_or_no : AnswerStyle::number;
    settings.format = {options.json ? AnswerStyle::json
                       : is_plain   ? plain
                                    : AnswerStyle::number,
                       options.path, options.time && options.json};
    settings.prefers_sentence = is_plain;
    settings.detail = options.path || options.show || options.image     ? Detail::route
                      : settings.format.style == AnswerStyle::yes_or_no ? Detail::reachable
                                                                        : Detail::moves;
    if (options.show || options.color) settings.canvas = output_canvas(options.color);
    if (!options.show) settings.canvas.reset();
    settings.image = options.image;
    return settings;
}

Settings plain_settings(Problem problem) {
    SolveOptions options;
    options.problem = problem;
    options.threads = "1";
    return resolve(options);
}

}  // namespace gridsolve::app
