// Answers as scenes to draw.
#pragma once

#include <gridsolve/knight.hpp>
#include <gridsolve/read.hpp>

#include "draw/text_picture.hpp"
#include "report/answer.hpp"

namespace gridsolve::app {

/// The answer has its route, if there is one.
Scene scene_on_grid(const Grid& grid, Answer answer, Problem problem, Movement movement);
/// A large board is cut down to the part around the route. Nothing if even that is too large.
std::optional<Scene> scene_on_open_board(const KnightBoard& board, Answer answer);

/// The picture in characters, or a notice that it does not fit.
std::string shown(const std::optional<Scene>& scene, const TextCanvas& canvas);

}  // namespace gridsolve::app
