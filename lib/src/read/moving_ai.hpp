// The formats of the Moving AI benchmarks: maps, and the scenarios that list queries on them.
#pragma once

#include "board/square.hpp"
#include "read/board_builder.hpp"

namespace gridsolve {

/// `type octile`, `height H`, `width W`, `map`, then the rows.
class MovingAiMap : public BoardReader {
public:
    static bool starts_at(const Line& line);

    MovingAiMap(LineReader& lines, const ReadOptions& options);
    bool read(BoardCase& next) override;

private:
    LineReader* lines_;
    BoardBuilder builder_;
    bool done_ = false;
};

/// Whether the line is a scenario's first: `version 1`.
bool starts_scenario(const Line& line);
/// Reads `bucket map width height sx sy gx gy length`, where x is the column and counts from 0.
/// Throws InputError unless it is a query on a map of this size.
SquarePair scenario_query(const Line& line, Size map);

}  // namespace gridsolve
