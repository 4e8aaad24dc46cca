// A scene in characters.
#pragma once

#include "draw/scene.hpp"

namespace gridsolve {

struct TextCanvas {
    /// In characters.
    Size room{200, 200};
    bool has_colour = false;
    bool has_unicode = false;
};

/// Whole lines, or nothing if the scene does not fit.
std::optional<std::string> draw_text(const Scene& scene, const TextCanvas& canvas);

}  // namespace gridsolve
