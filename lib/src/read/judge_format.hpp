// The judges' own formats and limits.
#pragma once

#include <gridsolve/read.hpp>

#include "kernels/kernel.hpp"

namespace gridsolve {

struct JudgeFormat {
    RowGlyphs glyphs;
    std::int64_t max_cases;
    Coord min_side;
    Coord max_side;
    /// A square board with one number for its header, and its marks in the corners.
    bool is_maze;
};

inline constexpr JudgeFormat queen_format{{'.', 'X', 'S', 'F'}, 30, 2, 1000, false};
inline constexpr JudgeFormat maze_format{{'.', '#', 's', 'e'}, 999'999'999, 2, 16, true};
inline constexpr Size chessboard{8, 8};

constexpr const JudgeFormat& format_of(Problem problem) {
    return problem == Problem::maze ? maze_format : queen_format;
}

}  // namespace gridsolve
