#include "draw/scene.hpp"

#include "unicode/text.hpp"

namespace gridsolve {

std::optional<Scene> scene_of(Solved solved, const Rules& rules, char goal_mark) {
    const Map& map = solved.map;
    const std::optional<Window> window = window_round(map, solved.ends, solved.answer.route);
    if (!window) return std::nullopt;
    Scene scene{.grid = map.open ? Grid(window->size) : map.grid,
                .ends = solved.ends,
                .route = std::move(solved.answer.route),
                .reach = std::move(solved.answer.reach),
                .gait = piece_of(rules.movement).gait,
                .goal_letter = to_lower(widen(goal_mark)) == 'e' ? 'E' : 'F',
                .notation = solved.notations.start,
                .origin = window->origin,
                .board_rows = map.size().rows,
                .checkered = map.open.has_value()};
    for (std::vector<Cell>* const cells : {&scene.ends.starts, &scene.ends.goals, &scene.route}) {
        for (Cell& cell : *cells) cell = cell + Offset{-scene.origin.row, -scene.origin.col};
    }
    return scene;
}

}  // namespace gridsolve
