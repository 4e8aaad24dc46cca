// What each way of moving allows.
#pragma once

#include <gridsolve/solver.hpp>

#include "board/offset.hpp"

#include <span>

namespace gridsolve {

constexpr bool slides(Movement movement) {
    return movement == Movement::queen || movement == Movement::rook || movement == Movement::bishop;
}

/// Whether it reaches exactly the cells that four-way steps reach.
constexpr bool floods_four_ways(Movement movement) {
    return movement == Movement::rook || movement == Movement::four_way || movement == Movement::eight_way_clear;
}

constexpr std::span<const Offset> offsets_of(Movement movement) {
    if (movement == Movement::rook || movement == Movement::four_way) return straight_steps;
    if (movement == Movement::bishop) return diagonal_steps;
    return movement == Movement::knight ? knight_jumps : all_steps;
}

}  // namespace gridsolve
