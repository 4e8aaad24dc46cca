// A PNG as a grid: one pixel is one cell, and dark is wall.
#pragma once

#include <gridsolve/grid.hpp>

#include "read/input_buffer.hpp"

namespace gridsolve {

/// Reads row by row. Throws InputError if the picture is damaged, or larger than a Grid may be.
Grid read_png_pixels(InputBuffer& input);

}  // namespace gridsolve
