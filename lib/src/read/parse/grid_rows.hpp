// A puzzle's grid and marks, filled a row at a time.
#pragma once

#include "read/lines/alphabet.hpp"

#include <bit>

namespace gridsolve {

class GridRows {
public:
    void begin(Puzzle& target, Size size) {
        target_ = &target;
        size_ = size;
        count_ = 0;
        GridBits::reshape(target.map.grid, size);
        for (const End end : both_ends) target.ends[end].clear();
    }

    [[nodiscard]] Coord count() const { return count_; }

    /// Marks do not count as floor here.
    [[nodiscard]] bool has_any(Terrain terrain) const {
        std::int64_t floor = 0;
        const std::span<const Word> words = GridBits::words(target_->map.grid);
        for (const Word word : words.first(to_index(count_) * words_for(size_.cols))) floor += std::popcount(word);
        if (terrain == Terrain::wall) return floor < Size{count_, size_.cols}.cells();
        return floor > std::ssize(target_->ends.starts) + std::ssize(target_->ends.goals);
    }

    /// Packs the clean rows that the text starts with in place, and returns their length in bytes.
    std::size_t add_clean(std::string_view text, RowGlyphs glyphs) {
        const auto wanted = to_index(size_.rows - count_);
        // Small boards are usually there whole, and then need no division.
        const std::size_t line_bytes = to_index(size_.cols) + 1;
        const auto rows = static_cast<Coord>(wanted * line_bytes <= text.size() ? wanted : text.size() / line_bytes);
        if (rows == 0) return 0;
        Ends& ends = target_->ends;
        RowPacking job{.text = text.data(),
                       .end = text.data() + text.size(),
                       .words = GridBits::room_for_rows(target_->map.grid, count_, rows),
                       .glyphs = glyphs,
                       .cols = size_.cols,
                       .row = count_,
                       .end_row = count_ + rows};
        if (!ends.starts.empty()) job.start = ends.starts[0];
        if (!ends.goals.empty()) job.goal = ends.goals[0];
        kernel_->pack_rows(job);
        if (job.start && ends.starts.empty()) ends.starts.push_back(*job.start);
        if (job.goal && ends.goals.empty()) ends.goals.push_back(*job.goal);
        count_ = job.row;
        return static_cast<std::size_t>(job.text - text.data());
    }

    /// Adds one row, given as a Symbol for each cell. It overwrites them.
    void add(std::string& symbols) {
        assert(symbols.size() == to_index(size_.cols));
        constexpr char floor = glyph_of(Symbol::floor);
        for (const End end : both_ends) {
            for (std::size_t at = 0; (at = symbols.find(glyph_of(symbol_of(end)), at)) != std::string::npos;) {
                target_->ends[end].push_back({count_, static_cast<Coord>(at)});
                symbols[at] = floor;
            }
        }
        symbols.append(1 + RowPacking::overread, '\n');
        [[maybe_unused]] const std::size_t packed =
            add_clean({symbols.data(), to_index(size_.cols) + 1}, {floor, glyph_of(Symbol::wall), floor, floor});
        assert(packed != 0);
    }

private:
    const Kernel* kernel_ = &active_kernel();
    Puzzle* target_ = nullptr;
    Size size_;
    Coord count_ = 0;
};

}  // namespace gridsolve
