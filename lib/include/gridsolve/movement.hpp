// The ways of moving.
#pragma once

#include <cstdint>

namespace gridsolve {

enum class Movement : std::uint8_t {
    queen,           ///< Slides any distance along a row, a column or a diagonal, even between two walls.
    rook,            ///< Slides along a row or a column.
    bishop,          ///< Slides along a diagonal.
    knight,          ///< Jumps over walls, and cannot land on one.
    four_way,        ///< Steps up, down, left or right.
    eight_way,       ///< Steps diagonally too, even between two walls.
    eight_way_clear  ///< Steps diagonally only where both cells beside the diagonal are floor.
};

}  // namespace gridsolve
