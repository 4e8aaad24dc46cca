// Lettering as strokes, so that a PNG needs no font file.
#pragma once

#include "draw/drawing.hpp"

namespace gridsolve {

std::vector<Stroke> strokes_of(const Label& label);

}  // namespace gridsolve
