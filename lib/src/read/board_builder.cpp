#include "read/board_builder.hpp"

#include "board/text.hpp"
#include "read/input_error.hpp"
#include "read/numbers.hpp"
#include "read/titles.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace gridsolve {
namespace {

constexpr char glyph_of(Symbol symbol) { return static_cast<char>(symbol); }

std::string swap_advice(Size header) {
    return fmt::format("; rows and columns look swapped, so try '{} {}'", header.cols, header.rows);
}

}  // namespace

BoardBuilder::BoardBuilder(ReadOptions options, Alphabet alphabet)
    : options_(std::move(options)),
      alphabet_(std::move(alphabet)),
      kernel_(&active_kernel()),
      glyphs_(alphabet_.usual_glyphs()),
      wall_(glyphs_ ? widen(glyphs_->wall) : 0) {}

void BoardBuilder::begin(BoardCase& target, Size size, Place place, Width width) {
    target_ = &target;
    target.warning.clear();
    GridBits::reshape(target.board.grid, size);
    size_ = size;
    place_ = place;
    width_ = width;
    extra_marks_ = 0;
    stored_ = 0;
    spaces_are_spacing_ = has_wall_ = has_upright_wall_ = false;
    dash_ = start_ = goal_ = std::nullopt;
    marks_ = {};
}

void BoardBuilder::add_clean_rows(LineReader& lines) {
    if (!glyphs_ || widen(glyphs_->wall) != wall_ || !undecided_.empty()) return;
    do {
        const std::string_view text = lines.unread();
        const auto wanted = to_index(size_.rows - stored_);
        // Small boards are usually there whole, and then need no division.
        const std::size_t line_bytes = to_index(size_.cols) + 1;
        const auto rows = static_cast<Coord>(wanted * line_bytes <= text.size() ? wanted : text.size() / line_bytes);
        if (rows == 0) continue;
        RowPacking job{text.data(),
                       text.data() + text.size(),
                       GridBits::room_for_rows(target_->board.grid, stored_, rows),
                       *glyphs_,
                       size_.cols,
                       stored_,
                       stored_ + rows,
                       marks_.start,
                       marks_.goal};
        kernel_->pack_rows(job);
        const auto take_mark = [&](std::optional<Cell> found, std::optional<Cell>& cell, std::optional<Sighting>& seen,
                                   char glyph) {
            if (!found || cell) return;
            cell = found;
            seen = Sighting{widen(glyph), {lines.next_place().line + found->row - stored_, found->col + 1}};
        };
        take_mark(job.start, marks_.start, start_, job.glyphs.start);
        take_mark(job.goal, marks_.goal, goal_, job.glyphs.goal);
        lines.skip(static_cast<std::size_t>(job.text - text.data()), job.row - stored_);
        stored_ = job.row;
    } while (stored_ < size_.rows && lines.extend_unread());
}

void BoardBuilder::add_all(LineReader& lines) {
    for (;;) {
        add_clean_rows(lines);
        const auto rows = stored_ + static_cast<Coord>(undecided_.size());
        if (rows == size_.rows) return;
        const Line* const line = lines.peek();
        const auto starts_next_case = [&] {
            if (!numbers_in(*line).empty()) return width_as_row(*line, alphabet_) != to_index(size_.cols) && rows > 0;
            return is_label(*line) && is_title(*line, alphabet_);
        };
        if (line == nullptr || (starts_next_case() && !alphabet_.is_terrain('0'))) {
            refuse_end(line, lines.next_place(), rows);
        }
        add(scan_row(*line, alphabet_));
        lines.drop();
    }
}

bool BoardBuilder::stored_any(Terrain terrain) const {
    std::int64_t floor = 0;
    const std::span<const Word> words = GridBits::words(target_->board.grid);
    for (const Word word : words.first(to_index(stored_) * words_for(size_.cols))) floor += std::popcount(word);
    if (terrain == Terrain::wall) return floor < Size{stored_, size_.cols}.cells();
    return floor > (marks_.start ? 1 : 0) + (marks_.goal ? 1 : 0);
}

void BoardBuilder::note_wall(const Sighting& wall) {
    const WallStyle style = alphabet_.style_of(wall.character);
    if (style != alphabet_.style_of(wall_) && (has_wall_ || stored_any(Terrain::wall))) {
        std::string both;
        append_utf8(both, wall_);
        append_utf8(both, wall.character);
        throw InputError(wall.place,
                         fmt::format("unexpected {} on a board whose walls are {}; if both are walls, give --wall {}",
                                     excerpt(wall.character), excerpt(wall_), excerpt(both)));
    }
    has_wall_ = true;
    wall_ = wall.character;
    if (style != WallStyle::lines) {
        if (glyphs_ && wall_ < 0x80) glyphs_->wall = static_cast<char>(wall_);
    } else if (wall_ != '-') {
        has_upright_wall_ = true;
    } else if (!dash_) {
        dash_ = wall;
    }
}

void BoardBuilder::note_mark(const Sighting& mark, Symbol symbol) {
    const bool is_start = symbol == Symbol::start;
    std::optional<Sighting>& first = is_start ? start_ : goal_;
    if (first && options_.needs_ends && !(is_start ? options_.from : options_.to)) {
        throw InputError(
            mark.place, fmt::format("two {}s: {} at {} and {} at {}; keep one, or give {}", is_start ? "start" : "goal",
                                    excerpt(first->character), name_of(first->place), excerpt(mark.character),
                                    name_of(mark.place), is_start ? "--from" : "--to"));
    }
    if (first && ++extra_marks_ == 2) {
        target_->warning =
            fmt::format("several {} are read as floor; if they are walls, give --wall", excerpt(mark.character));
    }
    first = mark;
    if (glyphs_ && mark.character < 0x80)
        (is_start ? glyphs_->start : glyphs_->goal) = static_cast<char>(mark.character);
}

void BoardBuilder::add(ScannedRow row) {
    for (const Sighting& sighting : row.sightings) {
        const Symbol symbol = alphabet_.symbol(sighting.character);
        symbol == Symbol::wall ? note_wall(sighting) : note_mark(sighting, symbol);
    }
    if (alphabet_.has_space_cell()) return store_with_spaces(row, {});

    const bool reads_one_way = row.visible == to_index(size_.cols) && row.extent == row.visible;
    if (undecided_.empty() && !reads_one_way && !spaces_are_spacing_) spaces_are_spacing_ = stored_any(Terrain::floor);
    spaces_are_spacing_ = spaces_are_spacing_ || row.spaces_are_spacing;
    if (spaces_are_spacing_ || (undecided_.empty() && reads_one_way)) {
        store_undecided_rows();
        store_without_spaces(row);
    } else {
        undecided_.push_back(std::move(row));
    }
}

void BoardBuilder::refuse_width(const ScannedRow& row, std::size_t cells, std::size_t first_extra) const {
    const bool is_long = cells > to_index(size_.cols);
    std::string cause = fmt::format("the row is too {}: it has {}, but ", is_long ? "long" : "short",
                                    counted(static_cast<std::int64_t>(cells), "cell"));
    if (width_ == Width::from_rows) {
        cause += fmt::format("the board that starts on line {} is {} wide", place_.line, size_.cols);
    } else {
        cause += fmt::format("the header on line {} gives {}", place_.line, counted(size_.cols, "column"));
        if (stored_ == 0 && cells == to_index(size_.rows)) cause += swap_advice(size_);
        if (stored_ == 0 && size_.rows == size_.cols && place_.line == 1)
            cause += "; if that line counts the boards, put a size above each";
    }
    throw InputError(row.place_of(is_long ? first_extra : row.extent), cause);
}

void BoardBuilder::refuse_end(const Line* found, Place end, Coord rows) const {
    const bool looks_swapped = rows == size_.cols && stored_ == 0;
    throw InputError(found != nullptr ? found->place() : end,
                     fmt::format("too few rows: the header on line {} gives {}, but {} after {}{}", place_.line,
                                 size_.rows, found != nullptr ? excerpt(found->text, 20) + " comes" : "the input ends",
                                 counted(rows, "row"), looks_swapped ? swap_advice(size_) : ""));
}

void BoardBuilder::store_without_spaces(const ScannedRow& row) {
    if (const std::optional<std::size_t> space = row.uneven_spacing()) {
        throw InputError(row.place_of(*space),
                         "a gap between some cells and not others; if spaces are floor, give --floor '. '");
    }
    if (row.visible != to_index(size_.cols)) {
        std::size_t at = 0;
        for (Coord cells = 0; at < row.extent; ++at) {
            if (row.symbols[at] != glyph_of(Symbol::space) && cells++ == size_.cols) break;
        }
        refuse_width(row, row.visible, at);
    }
    cells_.assign(row.symbols, row.indent, row.extent - row.indent);
    if (row.has_inner_space()) std::erase(cells_, glyph_of(Symbol::space));
    store(cells_);
}

void BoardBuilder::store_with_spaces(const ScannedRow& row, SpaceLayout layout) {
    const std::size_t cols = to_index(size_.cols);
    const char blank = glyph_of(alphabet_.has_space_cell() ? alphabet_.symbol(' ') : Symbol::floor);
    if (layout.cells_in(row) > cols) refuse_width(row, layout.cells_in(row), layout.indent + cols * layout.pitch);
    cells_.assign(cols, blank);
    for (std::size_t col = 0; col < layout.cells_in(row); ++col) {
        const char symbol = row.symbols[layout.indent + col * layout.pitch];
        cells_[col] = symbol == glyph_of(Symbol::space) ? blank : symbol;
    }
    store(cells_);
}

void BoardBuilder::store(std::string& cells) {
    for (const Symbol mark : {Symbol::start, Symbol::goal}) {
        for (std::size_t at = 0; (at = cells.find(glyph_of(mark), at)) != std::string::npos;) {
            (mark == Symbol::start ? marks_.start : marks_.goal) = Cell{stored_, static_cast<Coord>(at)};
            cells[at] = glyph_of(Symbol::floor);
        }
    }
    cells.append(1 + RowPacking::overread, '\n');
    constexpr char floor = glyph_of(Symbol::floor);
    RowPacking job{cells.data(),
                   cells.data() + size_.cols + 1,
                   GridBits::room_for_rows(target_->board.grid, stored_, 1),
                   {floor, glyph_of(Symbol::wall), floor, floor},
                   size_.cols,
                   0,
                   1,
                   {},
                   {}};
    kernel_->pack_rows(job);
    ++stored_;
}

void BoardBuilder::store_undecided_rows() {
    if (undecided_.empty()) return;
    const std::vector<ScannedRow> rows = std::exchange(undecided_, {});
    const std::optional<SpaceLayout> layout =
        spaces_are_spacing_ ? std::nullopt : floor_space_layout(rows, to_index(size_.cols), stored_ == 0);
    for (const ScannedRow& row : rows) {
        if (layout && row.indenting_tabs != rows.front().indenting_tabs) {
            throw InputError(row.place_of(0), "tabs indent this row and the others unequally; use spaces");
        }
        layout ? store_with_spaces(row, *layout) : store_without_spaces(row);
    }
    if (const std::optional<std::int64_t> line =
            layout ? notched_row(rows, *layout, to_index(size_.cols)) : std::nullopt) {
        target_->warning =
            fmt::format("line {} is one cell short, and is filled with floor; it may have lost a character", *line);
    }
    if (layout && !is_walled(target_->board.grid, marks_.start, marks_.goal)) {
        throw InputError(
            {rows.front().line, 0},
            fmt::format(
                "spaces are floor only inside a wall round the whole {}x{} board; check the size, or give --floor ' '",
                size_.rows, size_.cols));
    }
}

void BoardBuilder::finish(UnmarkedEnd unmarked) {
    store_undecided_rows();
    if (dash_ && !has_upright_wall_) {
        throw InputError(dash_->place, "'-' is ambiguous without '+' or '|': give --wall=- or --floor=-");
    }
    const bool marks_matter = options_.needs_ends && !options_.from && !options_.to;
    if (marks_matter && start_ && goal_ && !alphabet_.are_partners(start_->character, goal_->character)) {
        throw InputError(goal_->place,
                         fmt::format("unexpected {} with the start {}; if they are the ends, give --start and --goal",
                                     excerpt(goal_->character), excerpt(start_->character)));
    }
    settle_ends(*target_, marks_, unmarked, options_, alphabet_, place_);
}

}  // namespace gridsolve
