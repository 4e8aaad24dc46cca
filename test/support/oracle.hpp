// Naive solvers on rows of text. They share no code with the real ones, and favour being plainly right.
#pragma once

#include <gridsolve/solver.hpp>

#include <array>
#include <random>
#include <string>

namespace gridsolve::test {

/// 'X' is a wall, and anything else is floor.
using Rows = std::vector<std::string>;

/// Every cell that one move reaches.
std::vector<Cell> moves_from(const Rows& rows, Cell cell, Movement movement);
/// The fewest moves to each cell, or -1.
std::vector<std::vector<Moves>> distances_from(const Rows& rows, Cell from, Movement movement);
Moves fewest_moves(const Rows& rows, Cell from, Cell to, Movement movement);
/// Whether the route joins the two cells by legal moves.
bool is_legal_route(const Rows& rows, const Route& route, Cell from, Cell to, Movement movement);

inline constexpr std::array all_movements{Movement::queen,          Movement::rook,     Movement::bishop,
                                          Movement::knight,         Movement::four_way, Movement::eight_way,
                                          Movement::eight_way_clear};

template <class Table>
auto& at(Table& table, Cell cell) {
    return table.at(static_cast<std::size_t>(cell.row)).at(static_cast<std::size_t>(cell.col));
}
Size size_of(const Rows& rows);
std::vector<Cell> cells_of(Size size);
std::vector<Cell> floor_of(const Rows& rows);
Grid grid_of(const Rows& rows);
Rows rows_of(const Grid& grid);

/// Seeded, and the same with every standard library.
class Dice {
public:
    explicit Dice(std::uint32_t seed) : engine_(seed) {}
    Coord between(Coord least, Coord most) {
        return least + static_cast<Coord>(engine_() % static_cast<std::uint32_t>(most - least + 1));
    }
    bool chance(Coord percent) { return between(0, 99) < percent; }
    template <class Range>
    auto one_of(const Range& range) {
        return std::begin(range)[between(0, static_cast<Coord>(std::size(range)) - 1)];
    }
    Rows rows(Size size, Coord wall_percent);

private:
    std::mt19937 engine_;
};

}  // namespace gridsolve::test
