#include "report/scenes.hpp"

#include "search/movement.hpp"

#include <fmt/format.h>

namespace gridsolve::app {
namespace {

/// The first line and the number of lines to show on one axis. No length means that it has no edges.
std::pair<Coord, std::int64_t> window(Coord least, Coord most, std::optional<Coord> length) {
    if (length && *length <= chess_files) return {0, *length};
    constexpr Coord margin = 2;
    const Coord first = length ? std::max(least - margin, 0) : least - margin;
    const Coord last = length ? std::min(most + margin, *length - 1) : most + margin;
    return {first, std::int64_t{last} - first + 1};
}

}  // namespace

Scene scene_on_grid(const Grid& grid, Answer answer, Problem problem, Movement movement) {
    Scene scene{grid, answer.ends.from.cell, answer.ends.to.cell, std::move(answer.route)};
    scene.gait = slides(movement) ? Gait::slides : movement == Movement::knight ? Gait::jumps : Gait::steps;
    scene.goal_letter = problem == Problem::maze ? 'E' : 'F';
    scene.notation = answer.ends.from.notation;
    scene.board_rows = grid.size().rows;
    if (!answer.reachable && grid.is_floor(scene.start))
        scene.reach = Solver(movement, grid).reachable_from(scene.start);
    return scene;
}

std::optional<Scene> scene_on_open_board(const KnightBoard& board, Answer answer) {
    constexpr std::int64_t most_cells = std::int64_t{6000} * 6000;
    const Cell start = answer.ends.from.cell;
    const Cell goal = answer.ends.to.cell;
    Cell least = goal;
    Cell most = goal;
    for (const Cell cell : answer.reachable ? std::span<const Cell>(answer.route) : std::span(&start, 1)) {
        least = {std::min(least.row, cell.row), std::min(least.col, cell.col)};
        most = {std::max(most.row, cell.row), std::max(most.col, cell.col)};
    }
    const std::optional<Size> whole = board.size();
    const auto [top, rows] = window(least.row, most.row, whole ? std::optional(whole->rows) : std::nullopt);
    const auto [left, cols] = window(least.col, most.col, whole ? std::optional(whole->cols) : std::nullopt);
    if (std::max(rows, cols) > Grid::max_side || rows * cols > most_cells) return std::nullopt;

    const Size size{static_cast<Coord>(rows), static_cast<Coord>(cols)};
    const Offset inward{-top, -left};
    Scene scene{Grid(size), start + inward, goal + inward, std::move(answer.route)};
    for (Cell& cell : scene.route) cell = cell + inward;
    scene.gait = Gait::jumps;
    scene.notation = answer.ends.from.notation;
    scene.origin = {top, left};
    scene.board_rows = answer.rows;
    scene.checkered = true;
    if (answer.reachable) return scene;
    scene.reach = Grid(size, Terrain::wall);
    for (Cell cell; cell.row < size.rows; ++cell.row) {
        for (cell.col = 0; cell.col < size.cols; ++cell.col) {
            if (board.moves(start, cell + inward * -1)) scene.reach.set(cell, Terrain::floor);
        }
    }
    return scene;
}

std::string shown(const std::optional<Scene>& scene, const TextCanvas& canvas) {
    if (!scene) return "(the route covers too much of the board to draw, here or with --image)\n";
    if (std::optional<std::string> picture = draw_text(*scene, canvas)) return std::move(*picture);
    return fmt::format("(the {} board is too large to show here; use --image FILE.png)\n", name_of(scene->grid.size()));
}

}  // namespace gridsolve::app
