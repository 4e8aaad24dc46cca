#include "search/regions.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace gridsolve {
namespace {

/// Word `index` of a row, with each bit replaced by the one `slant` columns to its right.
Word slanted(std::span<const Word> row, std::size_t index, Coord slant) {
    if (slant < 0) return row[index] << 1 | (index > 0 ? row[index - 1] >> 63 : 0);
    if (slant > 0) return row[index] >> 1 | (index + 1 < row.size() ? row[index + 1] << 63 : 0);
    return row[index];
}

}  // namespace

std::optional<Contact> contact_of(const Piece& piece) {
    const auto has = [&piece](Offset way) { return piece.has(way); };
    if (piece.gait == Gait::jumps || !std::ranges::all_of(straight_steps, has)) return std::nullopt;
    if (piece.needs_clear_corners || std::ranges::none_of(diagonal_steps, has)) return Contact::sides;
    return std::ranges::all_of(diagonal_steps, has) ? std::optional(Contact::sides_and_corners) : std::nullopt;
}

Regions::Regions(const Grid& grid, Contact contact) : row_length_(words_for(grid.size().cols)) {
    starts_.reserve(GridBits::words(grid).size());
    runs_before_.reserve(starts_.capacity());
    Run runs = 0;
    for (Coord row = 0; row < grid.size().rows; ++row) {
        const std::span<const Word> words = GridBits::row(grid, row);
        for (std::size_t index = 0; index < words.size(); ++index) {
            starts_.push_back(words[index] & ~slanted(words, index, -1));
            runs_before_.push_back(runs);
            runs += static_cast<Run>(std::popcount(starts_.back()));
        }
    }
    region_.resize(runs);
    std::iota(region_.begin(), region_.end(), Run{0});
    const Coord reach = contact == Contact::sides ? 0 : 1;
    for (Coord row = 0; row + 1 < grid.size().rows; ++row) {
        for (Coord slant = -reach; slant <= reach; ++slant) join_rows(grid, row, slant);
    }
    for (Run& parent : region_) parent = region_[parent];
}

bool Regions::joins(const Ends& ends) const {
    const auto region_of = [this](Cell cell) { return region_[run_of(cell)]; };
    return std::ranges::find_first_of(ends.starts, ends.goals, {}, region_of, region_of) != ends.starts.end();
}

void Regions::join_rows(const Grid& grid, Coord upper, Coord slant) {
    const std::span<const Word> above = GridBits::row(grid, upper);
    const std::span<const Word> below = GridBits::row(grid, upper + 1);
    for (std::size_t index = 0; index < row_length_; ++index) {
        const Word touching = above[index] & slanted(below, index, slant);
        for (Word first = touching & ~(touching << 1); first != 0; first &= first - 1) {
            const Coord col = static_cast<Coord>(index * word_bits) + std::countr_zero(first);
            const Run a = root_of(run_of({upper, col}));
            const Run b = root_of(run_of({upper + 1, col + slant}));
            region_[std::max(a, b)] = std::min(a, b);
        }
    }
}

Regions::Run Regions::run_of(Cell cell) const {
    const std::size_t word = to_index(cell.row) * row_length_ + to_index(cell.col) / word_bits;
    const Word up_to_cell = low_bits(to_index(cell.col) % word_bits + 1);
    return runs_before_[word] + static_cast<Run>(std::popcount(starts_[word] & up_to_cell)) - 1;
}

Regions::Run Regions::root_of(Run run) {
    for (; region_[run] != run; run = region_[run]) region_[run] = region_[region_[run]];
    return run;
}

}  // namespace gridsolve
