// An answer together with its case.
#pragma once

#include "model/puzzle.hpp"
#include "model/square.hpp"

namespace gridsolve {

/// One case with its answer: all that a report or a picture needs.
struct Solved {
    const Map& map;
    const Ends& ends;
    PerEnd<Notation> notations{};
    Answer answer{};
    std::int64_t number = 1;
    Ask ask = Ask::moves;
    double seconds = 0;

    /// The end that the route uses, or else the only one.
    [[nodiscard]] std::optional<Square> square_at(End end) const {
        if (!answer.route.empty())
            return square_of(end == End::start ? answer.route.front() : answer.route.back(), notations[end]);
        const bool is_alone = ends[end].size() == 1 && (end == End::start || !(ends.to_edge || ends.to_outside));
        return is_alone ? std::optional(Square{ends[end][0], notations[end]}) : std::nullopt;
    }
    /// A cell off the board has no chess name.
    [[nodiscard]] Square square_of(Cell cell, Notation notation) const {
        return {cell, notation == Notation::chess && !map.size().contains(cell) ? Notation::row_col : notation};
    }
};

/// `12`, or `12.41421356` if the unit is not 1. Answer::none is `-1`.
void append_cost(std::string& out, Cost cost, Cost unit);

}  // namespace gridsolve
