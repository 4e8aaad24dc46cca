// PNG files as pixels, a row at a time. libpng is known only here.
#pragma once

#include <gridsolve/grid.hpp>

#include <functional>
#include <span>
#include <stdexcept>
#include <string_view>

namespace gridsolve {

struct Colour {
    std::uint8_t red, green, blue;
    friend constexpr bool operator==(Colour, Colour) = default;
};

struct Pixel {
    Colour colour;
    std::uint8_t alpha;
};

/// What libpng said.
class PngError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Any of these may throw.
struct PngDecoding {
    /// Fills the whole span with the file's next bytes.
    std::function<void(std::span<char>)> read;
    /// Comes before any memory is spent on pixels.
    std::function<void(Size)> begin;
    /// Pixels of one row, `step` columns apart. An interlaced picture visits a row several times.
    std::function<void(Cell first, Coord step, std::span<const Pixel>)> take;
};

void decode_png(const PngDecoding& decoding);

/// `row_at` is called once for each row, in order, and returns `size.cols` pixels.
void encode_png(Size size, const std::function<const Colour*(Coord row)>& row_at,
                const std::function<void(std::string_view)>& sink);

}  // namespace gridsolve
