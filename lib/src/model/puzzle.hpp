// What a question is about: a map, and the cells to get from and to.
#pragma once

#include <gridsolve/grid.hpp>

#include <array>
#include <optional>
#include <string_view>

namespace gridsolve {

/// A board without walls, which may be far larger than a Grid. No size means no edges.
struct OpenBoard {
    /// Without edges, it is the largest coordinate either way.
    static constexpr Coord max_side = 1'000'000'000;

    std::optional<Size> size;
};

inline constexpr Size chessboard{8, 8};

/// The terrain: a grid, or else an open board.
struct Map {
    Grid grid{};
    std::optional<OpenBoard> open{};

    /// 0x0 if it has no edges.
    [[nodiscard]] Size size() const { return open ? open->size.value_or(Size{}) : grid.size(); }
};

enum class End : std::uint8_t { start, goal };
inline constexpr std::array both_ends{End::start, End::goal};
constexpr End opposite(End end) { return end == End::start ? End::goal : End::start; }
constexpr std::string_view name_of(End end) { return end == End::start ? "start" : "goal"; }

template <class T>
struct PerEnd {
    T start{};
    T goal{};

    constexpr T& operator[](End end) { return end == End::start ? start : goal; }
    constexpr const T& operator[](End end) const { return end == End::start ? start : goal; }
};

/// A route may lead from any start to any goal. An end on a wall leads nowhere.
struct Ends {
    std::vector<Cell> starts{};
    std::vector<Cell> goals{};

    std::vector<Cell>& operator[](End end) { return end == End::start ? starts : goals; }
    const std::vector<Cell>& operator[](End end) const { return end == End::start ? starts : goals; }
    [[nodiscard]] bool contains(Cell cell) const;
};

struct Puzzle {
    Map map;
    Ends ends;
};

/// A rectangle of a map.
struct Window {
    Cell origin;
    Size size;
};

inline constexpr std::int64_t most_window_cells = std::int64_t{6000} * 6000;
/// The part of a map that is worth showing: all of a grid, and of a large open board what lies round the ends and the
/// route. Nothing if that is more than most_window_cells.
std::optional<Window> window_round(const Map& map, const Ends& ends, const Route& route);

}  // namespace gridsolve
