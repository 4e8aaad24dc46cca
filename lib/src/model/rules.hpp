// How one moves.
#pragma once

#include <gridsolve/movement.hpp>

#include "model/offset.hpp"

#include <algorithm>
#include <span>

namespace gridsolve {

struct Rules {
    Movement movement = Movement::queen;
};

/// How a piece gets from one landing cell to the next.
enum class Gait : std::uint8_t { slides, steps, jumps };

/// All that the engines and the pictures know about a Movement. Its offsets are reversible. Those of a slide or a
/// step are one cell long, and those of a jump under eight.
struct Piece {
    Gait gait;
    std::span<const Offset> offsets;
    /// A diagonal step needs floor in both cells beside it.
    bool needs_clear_corners = false;

    [[nodiscard]] constexpr bool has(Offset offset) const { return std::ranges::count(offsets, offset) != 0; }
};

/// In the order of Movement.
inline constexpr std::array pieces{
    Piece{Gait::slides, all_steps},       // queen
    Piece{Gait::slides, straight_steps},  // rook
    Piece{Gait::slides, diagonal_steps},  // bishop
    Piece{Gait::jumps, knight_jumps},     // knight
    Piece{Gait::steps, straight_steps},   // four_way
    Piece{Gait::steps, all_steps},        // eight_way
    Piece{Gait::steps, all_steps, true},  // eight_way_clear
};

constexpr const Piece& piece_of(Movement movement) { return pieces.at(static_cast<std::size_t>(movement)); }

}  // namespace gridsolve
