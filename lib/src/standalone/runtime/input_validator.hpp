// The main loop of an input validator, and the promises that it checks.
#pragma once

#include "input.hpp"

inline void require_walled() {
    const Extent inner = board.inner;
    for (int index = 0; index < inner.cells(); ++index) {
        const Position at = inner.position_of(index);
        const bool is_on_border = at.row == 0 || at.col == 0 || at.row == inner.rows - 1 || at.col == inner.cols - 1;
        require(!is_on_border || is_wall(board.cell(at + board.corner)), "the border must be all wall");
    }
}

inline void require_corners(const Value& starts, const Value& goals) {
    require(positions_of(starts) == positions_of(first_place()) && positions_of(goals) == positions_of(last_place()),
            "the start must be in the top left corner, and the goal in the bottom right");
}

inline void require_distinct(const Value& starts, const Value& goals) {
    const Value listed = goals.kind() == Kind::list ? goals : list({goals});
    for (const Position start : positions_of(starts))
        require(!contains(listed, place_of(start)), "the start and the goal must differ");
}

inline void require_letters(const std::string& name, const Value& word, std::string_view letters) {
    const Value allowed = text_of(letters);
    for (const Value& letter : Each(word)) {
        if (!contains(allowed, letter)) fail(name + " has a letter that it may not have");
    }
}

/// The exit code: 42 for a valid input, and otherwise 43.
template <class Problem>
int validate_input() try {
    each_case<Problem>(contents_of(stdin), Problem::check_case);
    return 42;
} catch (const Failure& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 43;
}
