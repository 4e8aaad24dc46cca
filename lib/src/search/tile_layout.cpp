#include "search/tile_layout.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace gridsolve {
namespace {

using EightWords = std::array<Word, 8>;

template <std::size_t Distance, Word Keep>
void swap_blocks(EightWords& words) {
#pragma GCC unroll 8
    for (std::size_t i = 0; i < words.size(); ++i) {
        if ((i & Distance) != 0) continue;
        const Word difference = ((words[i] >> (8 * Distance)) ^ words[i + Distance]) & Keep;
        words[i] ^= difference << (8 * Distance);
        words[i + Distance] ^= difference;
    }
}

/// Eight rows of 64 cells become eight tiles: a transpose of 8x8 bytes.
void rows_to_tiles(EightWords& words) {
    swap_blocks<4, 0x00000000FFFFFFFF>(words);
    swap_blocks<2, 0x0000FFFF0000FFFF>(words);
    swap_blocks<1, 0x00FF00FF00FF00FF>(words);
}

template <Shear Kind>
void fill_band(const Word* rows, std::size_t row_count, std::size_t row_length, std::size_t groups, Word* tiles) {
    EightWords carried{};
    for (std::size_t group = 0; group < groups; ++group) {
        EightWords words;
#pragma GCC unroll 8
        for (std::size_t row = 0; row < words.size(); ++row) {
            const Word word = row < row_count && group < row_length ? rows[row * row_length + group] : 0;
            words[row] = Kind == Shear::sheared ? word << row | carried[row] : word;
            carried[row] = word >> 1 >> (63 - row);
        }
        rows_to_tiles(words);
#pragma GCC unroll 8
        for (std::size_t tile = 0; tile < words.size(); ++tile) tiles[group * words.size() + tile] = words[tile];
    }
}

}  // namespace

Cell TileLayout::first_cell(TileCells some) const {
    const Coord bit = std::countr_zero(some.cells);
    const TileIndex place = some.tile - first();
    const Coord row = bit / tile_side;
    return {place / stride_ * tile_side + row, place % stride_ * tile_side + bit % tile_side - row * shear_};
}

void TileLayout::fill(const Grid& grid, Word* plane) const {
    const Size size = grid.size();
    const std::size_t groups = to_index(stride_ - 1 + 7) / 8;
    const auto fill_one = shear_ != 0 ? fill_band<Shear::sheared> : fill_band<Shear::none>;
    Word* band = std::fill_n(plane, first(), Word{0});
    for (Coord top = 0; top < size.rows; top += tile_side, band += stride_) {
        // The last group may spill empty tiles into the next band, which is written after it.
        fill_one(GridBits::row(grid, top).data(), to_index(size.rows - top), words_for(size.cols), groups, band);
        band[stride_ - 1] = 0;
    }
    std::fill(band, plane + tiles(), Word{0});
}

}  // namespace gridsolve
