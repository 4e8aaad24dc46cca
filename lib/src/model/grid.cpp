#include <gridsolve/grid.hpp>

#include "model/grid_bits.hpp"

#include <stdexcept>

namespace gridsolve {

Grid::Grid(Size size, Terrain fill) : size_(size) {
    if (size.rows < 1 || size.cols < 1 || !fits_grid(size)) {
        throw std::invalid_argument("a grid has sides from 1 to 2^20, and at most 2^30 cells");
    }
    const std::size_t length = words_for(size.cols);
    words_.assign(to_index(size.rows) * length, fill == Terrain::floor ? ~Word{0} : 0);
    const Word last = low_bits(to_index(size.cols) - (length - 1) * word_bits);
    for (std::size_t end = length; end <= words_.size(); end += length) words_[end - 1] &= last;
}

void Grid::set(Cell cell, Terrain terrain) {
    if (!size().contains(cell)) throw std::invalid_argument("the cell is off the board");
    Word& word = words_[word_of(cell)];
    const Word bit = Word{1} << (cell.col & 63);
    word = terrain == Terrain::floor ? word | bit : word & ~bit;
}

}  // namespace gridsolve
