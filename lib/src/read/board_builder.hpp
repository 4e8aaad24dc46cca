// Puts rows together into a board, and checks them against each other.
#pragma once

#include "read/ends.hpp"
#include "read/space_layout.hpp"

namespace gridsolve {

class BoardBuilder {
public:
    /// Where the board's width came from, which decides what to say of a row that differs.
    enum class Width : std::uint8_t { from_header, from_rows };

    BoardBuilder(ReadOptions options, Alphabet alphabet);

    [[nodiscard]] const Alphabet& alphabet() const { return alphabet_; }

    void begin(BoardCase& target, Size size, Place place, Width width);
    void add(ScannedRow row);
    /// Reads as many rows as begin() was told: clean ones in place, and any other through scan_row.
    void add_all(LineReader& lines);
    void finish(UnmarkedEnd unmarked);

private:
    void add_clean_rows(LineReader& lines);
    void note_wall(const Sighting& wall);
    void note_mark(const Sighting& mark, Symbol symbol);
    [[nodiscard]] bool stored_any(Terrain terrain) const;
    [[noreturn]] void refuse_width(const ScannedRow& row, std::size_t cells, std::size_t first_extra) const;
    [[noreturn]] void refuse_end(const Line* found, Place end, Coord rows) const;
    void store_without_spaces(const ScannedRow& row);
    void store_with_spaces(const ScannedRow& row, SpaceLayout layout);
    void store(std::string& cells);
    void store_undecided_rows();

    ReadOptions options_;
    Alphabet alphabet_;
    const Kernel* kernel_;
    /// They follow the characters last seen, so a file in another alphabet is soon back on the fast route.
    std::optional<RowGlyphs> glyphs_;
    char32_t wall_ = 0;

    BoardCase* target_ = nullptr;
    Size size_;
    Place place_;
    Width width_ = Width::from_header;
    Coord stored_ = 0;
    /// Rows whose spaces may yet turn out to be floor.
    std::vector<ScannedRow> undecided_;
    bool spaces_are_spacing_ = false;
    bool has_wall_ = false;
    bool has_upright_wall_ = false;
    std::optional<Sighting> dash_;
    std::optional<Sighting> start_;
    std::optional<Sighting> goal_;
    /// Repeated marks, which --from, --to or --queries have made harmless.
    std::size_t extra_marks_ = 0;
    Marks marks_;
    std::string cells_;
};

}  // namespace gridsolve
