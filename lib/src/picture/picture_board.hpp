// A picture as a board: its outer wall, its margin, and the openings that are its ends.
#pragma once

#include "read/readers.hpp"

namespace gridsolve {

std::unique_ptr<CaseReader> open_picture(InputBuffer& input, const ReadOptions& options);

/// One pixel is one cell, and dark is wall. It reads row by row. Throws ReadError if the picture is damaged, or larger
/// than a Grid may be.
Grid read_pixels(InputBuffer& input);

}  // namespace gridsolve
