// One case's answer, and how it is printed.
#pragma once

#include <gridsolve/solver.hpp>

#include "board/square.hpp"

namespace gridsolve::app {

/// How much a search has to find out.
enum class Detail : std::uint8_t { reachable, moves, route };

struct Answer {
    std::int64_t case_number = 0;
    SquarePair ends;
    /// The board's, for chess names.
    Coord rows = 0;
    bool reachable = false;
    /// These are filled as far as the Detail asks, and only if the goal is reachable.
    Moves moves = 0;
    Route route{};
    double seconds = 0;

    void take(std::optional<Moves> found) {
        reachable = found.has_value();
        moves = found.value_or(0);
    }
    void take(std::optional<Route> found) {
        take(found ? std::optional<Moves>(std::ssize(*found) - 1) : std::nullopt);
        if (found) route = std::move(*found);
    }
};

enum class AnswerStyle : std::uint8_t { number, yes_or_no, sentence, json };

struct ReportFormat {
    AnswerStyle style = AnswerStyle::number;
    bool with_path = false;
    /// These two are for JSON only.
    bool with_seconds = false;
    std::optional<std::string> file{};
};

/// Whole lines.
void append_answer(std::string& out, const Answer& answer, const ReportFormat& format);
/// `1,1 3,3` or `none`.
std::string route_text(const Answer& answer);

}  // namespace gridsolve::app
