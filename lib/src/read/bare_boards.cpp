#include "read/bare_boards.hpp"

#include "board/text.hpp"
#include "read/input_error.hpp"
#include "read/numbers.hpp"
#include "read/titles.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridsolve {
namespace {

bool has_gap(const ScannedRow& row) { return row.gap > 0; }

/// Whether blank lines part some rows and not others, so that they might mean something.
bool has_uneven_gaps(std::span<const ScannedRow> rows) {
    return std::ranges::any_of(rows.subspan(1), has_gap) && !std::ranges::all_of(rows.subspan(1), has_gap);
}

}  // namespace

BareBoards::BareBoards(LineReader& lines, const ReadOptions& options)
    : lines_(&lines),
      builder_(options, Alphabet(options.problem, options.alphabet)),
      corners_allowed_(options.problem == Problem::maze) {}

void BareBoards::skip_titles() {
    const Alphabet& alphabet = builder_.alphabet();
    const std::size_t titles = count_titles(*lines_, alphabet);
    const Line* const first_row = lines_->peek(titles);
    if (titles == 0 || first_row == nullptr) return;
    const std::optional<std::size_t> width = width_as_row(*first_row, alphabet);
    for (std::size_t title = 0; title < titles; ++title) {
        // One that is kept is then refused.
        const std::size_t with_spaces = characters_of(first_row->text).size();
        if (might_be_row(*lines_->peek(), alphabet, width.value_or(0)) ||
            might_be_row(*lines_->peek(), alphabet, with_spaces))
            return;
        lines_->drop();
    }
}

bool BareBoards::take_row() {
    const Line* const line = lines_->peek();
    if (line == nullptr) return false;
    const Alphabet& alphabet = builder_.alphabet();
    if (is_title(*line, alphabet)) {
        more_follows_ = !rows_.empty() && !might_be_row(*line, alphabet, rows_.back().visible) &&
                        !might_be_row(*line, alphabet, rows_.back().extent);
        if (more_follows_) return false;
        throw InputError(line->place(), fmt::format("unexpected {}: end a title with ':' and put a board below it, or "
                                                    "set a row's characters with --wall and --floor",
                                                    excerpt(line->text, 20)));
    }
    if (!numbers_in(*line).empty() && !width_as_row(*line, alphabet)) {
        throw InputError(line->place(),
                         fmt::format("unexpected {}: the first board has no header, so none may", excerpt(line->text)));
    }
    rows_.push_back(scan_row(*line, alphabet));
    buffered_cells_ += static_cast<std::int64_t>(rows_.back().extent);
    // The text has up to four characters a cell, as in `"X",`.
    if (rows_.size() > to_index(Grid::max_side) + 1 || rows_.back().visible > to_index(Grid::max_side) ||
        static_cast<std::int64_t>(rows_.size() - 1) * static_cast<std::int64_t>(rows_.front().visible) >
            Grid::max_cells ||
        buffered_cells_ > 4 * Grid::max_cells) {
        throw InputError(line->place(), fmt::format("the board is too large: the limits are {} a side and {} cells",
                                                    Grid::max_side, Grid::max_cells));
    }
    lines_->drop();
    return true;
}

// The rows from `first` on come after both of this board's marks.
std::size_t BareBoards::boundary(std::size_t first, bool before_next_marks) const {
    std::vector<std::size_t> widest;
    for (std::size_t at = first; at < rows_.size(); ++at) {
        const ScannedRow& row = rows_[at];
        if (row.gap == 0) continue;
        const ScannedRow& above = rows_[at - 1];
        if (row.visible != above.visible && (row.spaces_are_spacing || above.spaces_are_spacing)) return at;
        if (!widest.empty() && row.gap > rows_[widest[0]].gap) widest.clear();
        if (widest.empty() || row.gap == rows_[widest[0]].gap) widest.push_back(at);
    }
    if (!before_next_marks) {
        // An unmarked block of the same shape is more likely a board that lacks its marks than the rest of this one.
        const bool is_twin = widest.size() == 1 && widest[0] > 1 && widest[0] * 2 == rows_.size();
        return is_twin ? widest[0] : rows_.size();
    }
    if (widest.size() == 1) return widest[0];
    throw InputError(
        {rows_[widest[0]].line, 0},
        fmt::format("the next board may start here or on line {}; remove the blank lines inside boards, or add headers",
                    rows_[widest[1]].line));
}

// An error below a blank line, once this board has both marks, is the next board's.
std::size_t BareBoards::end_before(const InputError& error, std::size_t after_marks) {
    const auto gap = std::find_if(rows_.begin() + static_cast<std::ptrdiff_t>(after_marks), rows_.end(), has_gap);
    if (gap == rows_.end() && error.place().line <= rows_.back().line + 1) throw error;
    next_error_ = std::make_exception_ptr(within_case(error, cases_ + 2));
    return static_cast<std::size_t>(gap - rows_.begin());
}

std::size_t BareBoards::gather() {
    if (rows_.empty()) skip_titles();
    std::size_t at = 0;
    for (bool has_start = false, has_goal = false; !has_start || !has_goal; ++at) {
        if (at == rows_.size() && !take_row()) return at;
        has_start = has_start || rows_[at].has_start;
        has_goal = has_goal || rows_[at].has_goal;
    }
    const std::size_t after_marks = at;
    for (bool after_gap = false;; ++at) {
        try {
            if (at == rows_.size() && (lines_->pauses_after_blank_line() || !take_row())) break;
        } catch (const InputError& error) {
            return end_before(error, after_marks);
        }
        after_gap = after_gap || has_gap(rows_[at]);
        if (after_gap && (rows_[at].has_start || rows_[at].has_goal)) return boundary(after_marks, true);
    }
    return boundary(after_marks, false);
}

void BareBoards::build(BoardCase& next, std::size_t count) {
    const std::span<ScannedRow> rows(rows_.data(), count);
    const Place place{rows.front().line, 0};
    const auto side = [place](std::size_t length) {
        return Number{static_cast<std::int64_t>(length), "this board", place};
    };
    const Size size = board_size(side(count), side(width_of(rows, builder_.alphabet())));
    const bool has_marks =
        std::ranges::any_of(rows, [](const ScannedRow& row) { return row.has_start || row.has_goal; });
    const auto gap = std::ranges::find_if(rows.subspan(1), has_gap);
    const std::int64_t doubtful_line = has_uneven_gaps(rows) ? gap->line : 0;
    const bool looks_like_twins =
        !has_marks && doubtful_line != 0 && gap - rows.begin() == size.cols && size.rows % size.cols == 0;
    if (looks_like_twins) {
        throw InputError({doubtful_line, 0},
                         "this may be a new board or more of the one above; give each board its marks or a header, or "
                         "remove the blank line");
    }

    builder_.begin(next, size, place, BoardBuilder::Width::from_rows);
    for (ScannedRow& row : rows) builder_.add(std::move(row));
    const bool is_only_board = cases_ == 0 && count == rows_.size() && !more_follows_;
    builder_.finish(corners_allowed_ && is_only_board ? UnmarkedEnd::is_corner : UnmarkedEnd::is_error);
    if (doubtful_line != 0 && next.warning.empty()) {
        next.warning = fmt::format("the blank line above line {} is taken to lie inside one {}x{} board", doubtful_line,
                                   size.rows, size.cols);
    }
}

bool BareBoards::read(BoardCase& next) {
    if (next_error_) std::rethrow_exception(next_error_);
    try {
        if (rows_.empty() && lines_->peek() == nullptr) return false;
        const std::size_t count = gather();
        build(next, count);
        rows_.erase(rows_.begin(), rows_.begin() + static_cast<std::ptrdiff_t>(count));
        buffered_cells_ = 0;
    } catch (const InputError& error) {
        throw within_case(error, cases_ + 1);
    }
    ++cases_;
    return true;
}

}  // namespace gridsolve
