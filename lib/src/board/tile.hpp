// The vocabulary of 8x8 tiles. A tile is one word: bit 8r + c is its row r and column c.
#pragma once

#include "board/grid_bits.hpp"

#include <memory>

namespace gridsolve {

/// A tile's place in a plane, in reading order.
using TileIndex = std::int32_t;

inline constexpr Coord tile_side = 8;
inline constexpr Word every_cell = ~Word{0};
inline constexpr Word left_column = 0x0101010101010101;
inline constexpr Word right_column = left_column << 7;

/// The leftmost `count` columns, for a count from 0 to 8.
constexpr Word left_columns(Coord count) { return left_column * ((Word{1} << count) - 1); }
constexpr Word right_columns(Coord count) { return ~left_columns(tile_side - count); }

/// Sheared tiles move each row one cell further right than the row above. South-west then becomes straight down,
/// so every ray runs either down and right or up and left, and one pass in reading order can follow it.
enum class Shear : std::uint8_t { none, sheared };

/// Some cells of one tile.
struct TileCells {
    TileIndex tile;
    Word cells;
};

/// An array that is never initialised, so that the pages a search does not touch cost nothing.
template <class T>
class Scratch {
public:
    /// Drops the contents if it has to grow.
    void reserve(std::size_t count) {
        if (count <= capacity_) return;
        capacity_ = 0;
        items_.reset();
        items_ = std::make_unique_for_overwrite<T[]>(count);
        capacity_ = count;
    }
    [[nodiscard]] T* data() const { return items_.get(); }
    T& operator[](std::ptrdiff_t index) const { return data()[index]; }

private:
    std::unique_ptr<T[]> items_;
    std::size_t capacity_ = 0;
};

}  // namespace gridsolve
