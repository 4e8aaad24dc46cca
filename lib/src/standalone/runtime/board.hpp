// The case at hand: its board, and the functions that read it.
#pragma once

#include "kept.hpp"
#include "settings.hpp"
#include "text.hpp"

/// A cell of the board, counted from 0, or a step.
struct Position {
    int row = 0;
    int col = 0;
    int level = 0;

    Position operator+(Position other) const { return {row + other.row, col + other.col, level + other.level}; }
    Position operator-(Position other) const { return {row - other.row, col - other.col, level - other.level}; }
    bool operator==(Position other) const { return row == other.row && col == other.col && level == other.level; }
};

struct Extent {
    int rows = 0;
    int cols = 0;
    int levels = 1;

    [[nodiscard]] int cells() const { return rows * cols * levels; }
    [[nodiscard]] bool contains(Position at) const {
        return unsigned(at.row) < unsigned(rows) && unsigned(at.col) < unsigned(cols) &&
               (!has_levels || unsigned(at.level) < unsigned(levels));
    }
    [[nodiscard]] int index_of(Position at) const {
        return ((has_levels ? at.level * rows : 0) + at.row) * cols + at.col;
    }
    [[nodiscard]] Position position_of(int index) const {
        const int line = index / cols;
        return has_levels ? Position{line % rows, index % cols, line / rows} : Position{line, index % cols};
    }
    void require_room() const { require(double(rows) * cols * levels <= 1 << 28, "the board has too many cells"); }
};

constexpr Int longest_side = 1'000'000'000;

/// Clamps what is far off any board.
[[gnu::always_inline]] inline Position coordinates_of(const Value& value) {
    const auto part = [&value](Int axis) {
        return int(std::clamp(value.coordinate(axis), -longest_side - 99, longest_side + 99));
    };
    return {part(0), part(1), has_levels ? part(2) : 0};
}

[[gnu::always_inline]] inline Position step_of(const Value& step) {
    require(step.size() == 2 || (has_levels && step.size() == 3), "a tuple is not a step");
    return coordinates_of(step);
}

inline Position direction_of(const Value& step) {
    return require(!(step_of(step) == Position{}), "a ray needs a direction"), step_of(step);
}

struct Board {
    /// With and without what goes round the board, and where the second begins.
    Extent whole;
    Extent inner;
    Position corner;
    std::vector<Cell> cells;
    std::map<std::vector<Int>, Value> found;

    [[nodiscard]] Position shift() const { return Position{origin, origin, has_levels ? origin : 0} - corner; }
    [[nodiscard]] Cell cell(Position at) const { return cells[whole.index_of(at)]; }
    [[nodiscard]] bool is_inside(Position at) const { return inner.contains(at - corner); }

    void set_size(Int rows, Int cols, Int levels) {
        require(std::min({rows, cols, levels}) >= 1 && std::max({rows, cols, levels}) <= longest_side,
                "a side of the board is out of range");
        whole = inner = {int(rows), int(cols), int(levels)};
        corner = {};
        found.clear();
    }
    void fill(Int cell) {
        whole.require_room();
        cells.assign(whole.cells(), Cell(cell));
    }
    void paint(Position at, Int cell) {
        cells[whole.index_of(at)] = Cell(cell);
        found.clear();
    }
    void surround(Int outside, int width) {
        const std::vector<Cell> old = std::move(cells);
        corner = {width, width, has_levels ? width : 0};
        whole = {inner.rows + 2 * width, inner.cols + 2 * width, inner.levels + 2 * corner.level};
        fill(outside);
        for (int index = 0; index < inner.cells(); ++index) paint(inner.position_of(index) + corner, old[index]);
    }
};

inline Board board;
inline Int case_number = 0;
/// The start and the goal, if the input gives them.
inline std::array<Value, 2> given_ends;

inline Value value_of_cell(Int cell) { return {cell, has_numbers ? Kind::number : Kind::character}; }
inline Value off_the_board() { return value_of_cell(has_numbers ? -inf : 0); }

[[gnu::always_inline]] inline Value place_of(Position at) {
    const Position place = at + board.shift();
    return {place.row, place.col, has_levels ? place.level : 0, has_levels ? Kind::triple : Kind::pair};
}
[[gnu::always_inline]] inline Position position_of(const Value& place) {
    require(place.size() == (has_levels ? 3 : 2), "a tuple is not a place");
    return coordinates_of(place) - board.shift();
}
/// For a row and a column, whether or not the board has levels.
inline bool is_on_a_level(const Value& square) {
    const Position at = coordinates_of(square);
    return board.inner.contains({at.row - origin, at.col - origin});
}
inline Value first_place() { return place_of(board.corner); }
inline Value last_place() {
    return place_of(board.corner + Position{board.inner.rows - 1, board.inner.cols - 1, board.inner.levels - 1});
}

/// For a place, or a list of them.
inline std::vector<Position> positions_of(const Value& places) {
    std::vector<Position> positions;
    for (const Value& place : Each(places.kind() == Kind::list ? places : list({places})))
        require(board.whole.contains(positions.emplace_back(position_of(place))), "an end is off the board");
    return positions;
}

inline std::string name_of(Position at) {
    std::string name;
    append(name, place_of(at));
    std::replace(name.begin(), name.end(), ' ', ',');
    return name;
}

/// The places whose index passes the test, in reading order.
template <class Test>
Value places_where(const Test& passes) {
    std::vector<Value> found;
    for (int index = 0; index < board.whole.cells(); ++index) {
        if (passes(index)) found.push_back(place_of(board.whole.position_of(index)));
    }
    return list(std::move(found));
}
inline Value places() {
    return places_where([](int /*index*/) { return true; });
}
/// The same for a loop, with no list.
struct Places {
    static Int size() { return board.whole.cells(); }
    Value operator[](Int index) const { return place_of(board.whole.position_of(int(index))); }
};

[[gnu::always_inline]] inline Value cell_at(const Value& place) {
    const Position at = position_of(place);
    return board.whole.contains(at) ? value_of_cell(board.cell(at)) : off_the_board();
}
inline Value cell_of(const std::vector<Cell>& further, const Value& place) {
    const Position at = position_of(place);
    return board.is_inside(at) ? value_of_cell(further[board.inner.index_of(at - board.corner)]) : off_the_board();
}
inline Value inside(const Value& place) { return boolean(board.is_inside(position_of(place))); }

inline Value near(const Value& place, const Value& steps) {
    const Position from = position_of(place);
    std::vector<Value> found;
    found.reserve(steps.size());
    for (const Value& step : Each(steps)) {
        if (const Position at = from + step_of(step); board.whole.contains(at)) found.push_back(place_of(at));
    }
    return list(std::move(found));
}

inline Value ray(const Value& place, const Value& direction) {
    const Position step = direction_of(direction);
    std::vector<Value> found;
    for (Position at = position_of(place) + step; board.whole.contains(at); at = at + step)
        found.push_back(place_of(at));
    return list(std::move(found));
}

/// In a string, `0-9`, `a-f` and `A-F` are ranges.
inline Value find(const Value& sought) {
    const std::vector<Value> given = sought.is_numeric() ? std::vector{sought} : values_of(sought);
    std::vector<Int> wanted;
    for (std::size_t at = 0; at < given.size(); ++at) {
        if (!given[at].is_scalar()) continue;
        const Int first = given[at].number();
        const bool has_dash = sought.is_text() && at + 2 < given.size() && given[at + 1].number() == '-';
        const Int last = has_dash ? given[at + 2].number() : first;
        const auto is_within = [=](Int least, Int most) { return least <= first && first < last && last <= most; };
        wanted.push_back(first);
        if (!is_within('0', '9') && !is_within('a', 'z') && !is_within('A', 'Z')) continue;
        while (wanted.back() < last) wanted.push_back(wanted.back() + 1);
        at += 2;
    }
    std::sort(wanted.begin(), wanted.end());
    const auto [known, is_new] = board.found.try_emplace(wanted);
    if (is_new)
        known->second = places_where([&](int index) {
            const Int cell = board.cells[index];
            return wanted.size() == 1 ? cell == wanted[0] : std::binary_search(wanted.begin(), wanted.end(), cell);
        });
    return known->second;
}

/// Which item `one_of` takes, and how many it had.
inline Int choice = 0;
inline Int choices = 0;

inline Value one_of(const Value& items) {
    choices = items.size();
    return item_of(items, choice);
}

/// How many tables of the board's size a Memo may hold.
inline Int room_for_tables() { return (1 << 22) / (board.whole.cells() + 16); }
