// The options of queen, knight and maze, checked and resolved.
#pragma once

#include <gridsolve/knight.hpp>

#include "draw/text_picture.hpp"
#include "options.hpp"
#include "read/board_reader.hpp"
#include "read/judge_format.hpp"
#include "report/answer.hpp"

namespace gridsolve::app {

struct Settings {
    ReadOptions read;
    bool strict = false;
    std::vector<std::string> inputs;
    Given queries;
    std::optional<std::int64_t> only_case;
    std::size_t threads = 1;

    Movement movement = Movement::queen;
    KnightBoard open_board{chessboard};
    bool has_board_option = false;
    /// A knight's query from the command line, in place of any input.
    std::optional<SquarePair> pair;

    /// Without --moves and --json, a knight's pair gets a sentence where a board gets a number.
    ReportFormat format;
    bool prefers_sentence = false;
    Detail detail = Detail::moves;
    std::optional<TextCanvas> canvas;
    Given image;
};

/// Throws std::invalid_argument.
Settings resolve(const SolveOptions& options);
/// No options: the judge's own output.
Settings plain_settings(Problem problem);

}  // namespace gridsolve::app
