// What is asked about a puzzle, and what is found.
#pragma once

#include "model/puzzle.hpp"
#include "model/square.hpp"

namespace gridsolve {

enum class Ask : std::uint8_t {
    way,   ///< Whether any start leads to any goal.
    moves  ///< The fewest moves that it takes.
};

struct Question {
    Ask ask = Ask::moves;
    bool wants_route = false;
    /// If there is no way: where the starts do lead.
    bool wants_reach = false;
};

/// It is filled as far as the question asks.
struct Answer {
    bool found = false;
    Moves moves = 0;
    Route route{};
    /// Floor where the starts lead, within the map's window_round() the ends.
    Grid reach{};
};

/// One case with its answer: all that a report or a picture needs.
struct Solved {
    const Map& map;
    const Ends& ends;
    PerEnd<Notation> notations{};
    Answer answer{};
    std::int64_t number = 1;
    double seconds = 0;

    /// The end that the route uses, or else the first.
    [[nodiscard]] Square square_at(End end) const {
        if (answer.route.empty()) return {ends[end].at(0), notations[end]};
        return {end == End::start ? answer.route.front() : answer.route.back(), notations[end]};
    }
};

}  // namespace gridsolve
