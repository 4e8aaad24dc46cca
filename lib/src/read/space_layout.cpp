#include "read/space_layout.hpp"

#include "board/offset.hpp"

#include <algorithm>

namespace gridsolve {

std::optional<SpaceLayout> floor_space_layout(std::span<const ScannedRow> rows, std::size_t cols, bool whole_board) {
    const auto is_merely_spaced = [cols](const ScannedRow& row) {
        return row.visible == cols && !row.uneven_spacing();
    };
    if (std::ranges::all_of(rows, is_merely_spaced) || std::ranges::any_of(rows, &ScannedRow::spaces_are_spacing)) {
        return std::nullopt;
    }
    SpaceLayout layout;
    if (whole_board) layout.indent = std::ranges::min_element(rows, {}, &ScannedRow::indent)->indent;
    // Without this evidence, a short row is damage and not a row whose trailing floor was trimmed.
    const auto has_space_cell = [&](const ScannedRow& row) {
        const bool padded = row.visible < cols && row.symbols.size() == layout.indent + cols;
        return row.has_inner_space() || row.indent > layout.indent || padded;
    };
    if (std::ranges::none_of(rows, has_space_cell)) return std::nullopt;

    const auto leaves_odd_columns_blank = [&layout](const ScannedRow& row) {
        for (std::size_t at = layout.indent + 1; at < row.extent; at += 2) {
            if (static_cast<Symbol>(row.symbols[at]) != Symbol::space) return false;
        }
        return true;
    };
    if (whole_board && std::ranges::all_of(rows, leaves_odd_columns_blank)) layout.pitch = 2;
    return layout;
}

std::optional<std::int64_t> notched_row(std::span<const ScannedRow> rows, SpaceLayout layout, std::size_t cols) {
    const auto ends_in_wall_at = [&](std::size_t at, std::size_t cells) {
        const ScannedRow& row = rows[at];
        return cells > 0 && layout.cells_in(row) == cells &&
               static_cast<Symbol>(row.symbols[row.extent - 1]) == Symbol::wall;
    };
    for (std::size_t at = 0; at < rows.size(); ++at) {
        const bool walled_in =
            (at == 0 || ends_in_wall_at(at - 1, cols)) && (at + 1 == rows.size() || ends_in_wall_at(at + 1, cols));
        if (walled_in && ends_in_wall_at(at, cols - 1) && rows[at].symbols.size() == rows[at].extent)
            return rows[at].line;
    }
    return std::nullopt;
}

std::size_t width_of(std::span<const ScannedRow> rows, const Alphabet& alphabet) {
    if (alphabet.has_space_cell()) return std::ranges::max_element(rows, {}, &ScannedRow::extent)->extent;
    // Ragged rows that happen to hold as many characters each are no sign that their spaces mean nothing.
    const bool line_up = std::ranges::all_of(rows, [&rows](const ScannedRow& row) {
        return row.indent == rows.front().indent && row.extent == rows.front().extent;
    });
    const std::optional<SpaceLayout> layout = floor_space_layout(rows, line_up ? rows.front().visible : 0, true);
    // The top and bottom walls set the width, so that one overlong row cannot open a way round the outside.
    return layout ? std::max(layout->cells_in(rows.front()), layout->cells_in(rows.back())) : rows.front().visible;
}

bool is_walled(const Grid& grid, std::optional<Cell> start, std::optional<Cell> goal) {
    const Size size = grid.size();
    Cell cell;
    Coord border_walls = 0;
    for (const Offset step : straight_steps) {
        Coord walls = 0;
        for (;; cell = cell + step) {
            walls += static_cast<Coord>(!grid.is_floor(cell) || cell == start || cell == goal);
            if (!size.contains(cell + step)) break;
        }
        if (walls < 2) return false;
        border_walls += walls;
    }
    return border_walls >= size.rows + size.cols;
}

}  // namespace gridsolve
