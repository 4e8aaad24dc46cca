// Writes an RGB PNG row by row.
#pragma once

#include "draw/drawing.hpp"

namespace gridsolve {

/// `row_at` is called once for each row, in order, and returns `size.cols` pixels.
void encode_png(Size size, const std::function<const Colour*(Coord row)>& row_at, const ByteSink& sink);

}  // namespace gridsolve
