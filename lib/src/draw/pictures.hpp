// A scene in characters, or as the bytes of a file.
#pragma once

#include "draw/scene.hpp"

#include <functional>

namespace gridsolve {

struct TextCanvas {
    /// In characters.
    Size room{200, 200};
    bool has_colour = false;
    bool has_unicode = false;
};

/// Whole lines, or nothing if the scene does not fit.
std::optional<std::string> draw_text(const Scene& scene, const TextCanvas& canvas);

using ByteSink = std::function<void(std::string_view)>;

/// Holds only a band of rows at a time.
void write_png(const Scene& scene, const ByteSink& sink);
void write_svg(const Scene& scene, const ByteSink& sink);

}  // namespace gridsolve
