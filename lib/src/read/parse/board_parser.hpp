// Parses a board into a Puzzle. It follows one BoardFormat, which a problem states or inference proposes.
#pragma once

#include "kernels/kernel.hpp"
#include "read/parse/row_syntax.hpp"

namespace gridsolve {

struct BoardFormat {
    Alphabet alphabet;
    RowSyntax syntax;
    /// A second mark is a fault where its use is MarkUse::one.
    PerEnd<MarkUse> marks{};
    /// What fills a short row. Without this, such a row is a fault.
    std::optional<Terrain> padding{};
    /// If set, a row must be just its cells, with this between them.
    std::optional<std::string> exact_separator{};
};

/// Fills a puzzle's map and marks, a row at a time.
class BoardParser {
public:
    /// `format` must outlive the parser.
    explicit BoardParser(const BoardFormat& format) : format_(&format) {}

    void begin(Puzzle& target, Size size);
    /// After a fault, the puzzle is of no use.
    Fault add(const Row& row);
    /// The fast path: packs the clean rows that `text` starts with, and returns their length in bytes. A clean row has
    /// a byte for each cell, and no cells but the glyphs, things and costs. Where costs are numbers, it has whole ones,
    /// walls and marks, with one kind of separator. RowPacking::overread bytes must follow `text`.
    std::size_t add_clean(std::string_view text, RowGlyphs glyphs);
    /// For a board whose height was not known: the rows so far are all that it has.
    void cut_short() { GridBits::reshape(target_->map.grid, size_ = {count_, size_.cols}); }

    [[nodiscard]] Coord count() const { return count_; }
    [[nodiscard]] bool has_walls() const;
    /// The cells so far that are Symbol::water. They are floor in the map.
    [[nodiscard]] const std::vector<Cell>& water() const { return water_; }

private:
    /// What the fast path knows of each byte, worked out when it is first needed.
    struct ByteTables {
        std::array<bool, 256> is_special{};
        std::array<std::uint32_t, 256> costs{};
        bool has_specials = false;
    };

    Fault add_odd_cell(const Row& row, Cell cell, std::string_view text, Meaning meaning);
    bool add_whole_cost(Cell cell, std::string_view text);
    Fault add_cost(const Row& row, Cell cell, std::string_view text, double value);
    void place(Cell cell, std::string_view text, Meaning meaning);
    [[nodiscard]] Fault departure_from_exact(const Row& row) const;
    [[nodiscard]] Diagnostic wrong_width(const Row& row) const;
    const ByteTables& tables();
    std::size_t add_cost_rows(std::string_view text, char wall);
    /// Until then no room is made ahead, since a board whose height is not known claims the greatest.
    [[nodiscard]] bool is_large_so_far() const { return Size{count_, size_.cols}.cells() >= 1 << 15; }
    /// These two return the next row, of cells that cost 1 and of floor.
    std::uint32_t* add_row_of_costs();
    Word* add_row_of_floor();

    // In number_rows.cpp.
    std::size_t add_number_rows(std::string_view text, RowGlyphs glyphs);
    bool add_number_row(std::string_view line, RowGlyphs glyphs);
    bool add_clean_token(Cell cell, std::string_view token, RowGlyphs glyphs);

    const Kernel* kernel_ = &active_kernel();
    const BoardFormat* format_;
    std::optional<ByteTables> tables_;
    std::vector<std::string_view> cells_;
    std::vector<Cell> specials_;
    std::vector<Cell> water_;
    Puzzle* target_ = nullptr;
    Size size_;
    Coord count_ = 0;
};

}  // namespace gridsolve
