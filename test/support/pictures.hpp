// Makes PNGs of every kind, and reads them back, with libpng alone.
#pragma once

#include "support/oracle.hpp"

namespace gridsolve::test {

struct PngKind {
    /// A PNG_COLOR_TYPE.
    int colour_type = 0;
    int depth = 8;
    bool interlaced = false;
    /// Floor is then transparent black, in the kinds that have alpha or a palette.
    bool clear_floor = false;
};

/// 'X' is black and '.' is white. In grey of depth 8, 'd' and 'l' are just darker and just lighter than half.
std::string png_of(const Rows& rows, PngKind kind = {});

struct Picture {
    Size size;
    /// As 0xRRGGBB, row by row.
    std::vector<std::uint32_t> pixels;

    [[nodiscard]] std::uint32_t at(Cell pixel) const {
        return pixels.at(static_cast<std::size_t>(pixel.row) * static_cast<std::size_t>(size.cols) +
                         static_cast<std::size_t>(pixel.col));
    }
};

Picture decode_png(const std::string& bytes);

}  // namespace gridsolve::test
