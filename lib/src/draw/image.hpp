// A drawing as the bytes of a file.
#pragma once

#include "draw/drawing.hpp"

namespace gridsolve {

/// Holds only a band of rows at a time.
void write_png(const Drawing& drawing, const ByteSink& sink);
void write_svg(const Drawing& drawing, const ByteSink& sink);

}  // namespace gridsolve
