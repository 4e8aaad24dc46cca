#include "codecs/png.hpp"
#include "model/grid_bits.hpp"
#include "picture/picture_board.hpp"

namespace gridsolve {
namespace {

/// Whether, laid over white, its luma is at least half.
bool is_light(Pixel pixel) {
    const std::uint32_t darkness =
        255'000 - (299U * pixel.colour.red + 587U * pixel.colour.green + 114U * pixel.colour.blue);
    return darkness * pixel.alpha < 255'000 * 255 / 2;
}

}  // namespace

Grid read_pixels(InputBuffer& input) {
    Grid grid;
    const auto read = [&input](std::span<char> into) {
        while (!into.empty()) {
            if (input.available().empty() && !input.refill()) throw ReadError({}, "the PNG is truncated");
            const std::size_t count = input.available().copy(into.data(), into.size());
            input.consume(count);
            into = into.subspan(count);
        }
    };
    const auto begin = [&grid](Size size) {
        if (!fits_grid(size)) throw ReadError({}, board_too_large());
        GridBits::reshape(grid, size);
    };
    const auto take = [&grid](Cell first, Coord step, std::span<const Pixel> pixels) {
        Word* const words = GridBits::room_for_rows(grid, first.row, 1);
        for (std::size_t col = to_index(first.col); const Pixel pixel : pixels) {
            words[col / word_bits] |= static_cast<Word>(is_light(pixel)) << (col % word_bits);
            col += to_index(step);
        }
    };
    try {
        decode_png({read, begin, take});
    } catch (const PngError& error) {
        throw ReadError({}, std::string("the PNG is corrupt: ") + error.what());
    }
    return grid;
}

}  // namespace gridsolve
