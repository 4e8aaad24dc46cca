// A knight on a board with no walls, which may be too large to search.
#pragma once

#include "result.hpp"

/// Both sides must be at least 5. Each move covers at most 2 along one axis and 3 along both, and changes the square's
/// colour. Only three short ways need more than those bounds.
inline Int knight_moves(Position from, Position to) {
    const auto is_corner = [](Position at) {
        return (at.row == 0 || at.row == board.whole.rows - 1) && (at.col == 0 || at.col == board.whole.cols - 1);
    };
    const Int down = std::abs(from.row - to.row);
    const Int across = std::abs(from.col - to.col);
    if (down + across == 1) return 3;
    if (down == across && (down == 2 || (down == 1 && (is_corner(from) || is_corner(to))))) return 4;
    const Int bound = std::max((std::max(down, across) + 1) / 2, (down + across + 2) / 3);
    return bound + (bound + down + across) % 2;
}

template <class Rules>
void solve_knight(Result<Rules>& result) {
    const Position from = positions_of(Rules::from())[0];
    const Position to = positions_of(Rules::to())[0];
    result.adopt({{from, {}, 0}, {to, {}, knight_moves(from, to)}});
}
