#include "solve/pair_batch.hpp"

#include <fmt/format.h>

namespace gridsolve::app {
namespace {

constexpr std::size_t quick_pairs = 4096;
constexpr std::size_t searched_pairs = 32;

/// A route on a large board may take megabytes to print.
std::size_t knight_capacity(const Settings& settings) {
    const std::optional<Size> size = settings.open_board.size();
    const bool is_small = size && std::max(size->rows, size->cols) <= chess_files;
    return settings.detail != Detail::route ? quick_pairs : is_small ? 256 : 1;
}

}  // namespace

void PairBatch::clear() {
    count_ = answered_ = 0;
    clean_text_.clear();
    stretches_.clear();
}

Batch::Progress PairBatch::read_more() {
    CaseFilter& filter = input_->filter;
    PairReader& reader = *input_->reader;
    const CleanPairs clean = reader.read_clean(filter.stride(capacity_ - count_));
    const std::optional<SquarePair> pair = clean.text.empty() ? reader.read() : std::nullopt;
    const std::size_t count = pair ? 1 : clean.size();
    if (count == 0) {
        filter.check_end();
        return Progress::ended;
    }
    if (filter.admit(count)) {
        const auto cases = static_cast<std::int64_t>(count);
        stretches_.push_back(
            {pair, clean_text_.size(), clean.line_length, cases, filter.last() - cases + 1, reader.line() - cases + 1});
        // Padded, since lines are read a word at a time.
        if (!pair) clean_text_.append(clean.text).append(sizeof(Word), ' ');
        count_ += count;
    }
    if (filter.is_satisfied()) return Progress::ended;
    return count_ == capacity_ ? Progress::full : Progress::has_room;
}

std::int64_t PairBatch::answer(Printed& out) {
    std::int64_t cases = 0;
    while (answered_ < stretches_.size()) {
        const Stretch& stretch = stretches_[answered_++];
        cases += stretch.count;
        const CleanPairs clean{
            std::string_view(clean_text_)
                .substr(stretch.first_byte, static_cast<std::size_t>(stretch.count) * stretch.line_length),
            stretch.line_length};
        if (!stretch.pair && answer_at_once(out, clean, stretch.first_number)) continue;
        for (std::int64_t at = 0; at < stretch.count; ++at) {
            answer_pair(out, stretch.pair ? *stretch.pair : clean.at(static_cast<std::size_t>(at), board_rows_),
                        stretch.first_number + at, stretch.first_line + at);
        }
    }
    return cases;
}

KnightBatch::KnightBatch(Input& input)
    : PairBatch(input, input.reporter->settings().open_board.size().value_or(Size{}).rows,
                knight_capacity(input.reporter->settings())) {}

void KnightBatch::answer_pair(Printed& out, SquarePair pair, std::int64_t number, std::int64_t /*line*/) {
    input().reporter->answer(out, number, pair, input().reporter->settings().open_board);
}

bool KnightBatch::answer_at_once(Printed& out, CleanPairs pairs, std::int64_t first_number) {
    const Reporter& reporter = *input().reporter;
    const Settings& settings = reporter.settings();
    // A short input would not repay the making of the ready lines.
    constexpr std::int64_t long_input = 1000;
    if (first_number + std::ssize(pairs) < long_input || settings.open_board.size() != chessboard ||
        settings.detail == Detail::route || reporter.style() == AnswerStyle::json) {
        return false;
    }
    if (!ready_lines_) ready_lines_.emplace(reporter.style());
    ready_lines_->append(out.text, pairs);
    return true;
}

QueryBatch::QueryBatch(Input& input, const Grid& grid, const Regions* regions)
    : PairBatch(input, grid.size().rows, regions != nullptr ? quick_pairs : searched_pairs),
      grid_(&grid),
      regions_(regions) {}

void QueryBatch::answer_pair(Printed& out, SquarePair pair, std::int64_t number, std::int64_t line) {
    const Reporter& reporter = *input().reporter;
    const bool starts_on_floor = grid_->is_floor(pair.from.cell);
    const bool on_floor = starts_on_floor && grid_->is_floor(pair.to.cell);
    if (!on_floor) {
        add_warning(out, input().path, {line, 0}, number,
                    fmt::format("the {} {} (row,col) is a wall, so there is no way", starts_on_floor ? "goal" : "start",
                                gridsolve::name_of(starts_on_floor ? pair.to : pair.from, grid_->size().rows)));
    }
    if (regions_ != nullptr) {
        return reporter.print(out,
                              {.ends = pair, .reachable = on_floor && regions_->joins(pair.from.cell, pair.to.cell)});
    }
    if (!solver_) solver_.emplace(reporter.settings().movement, *grid_);
    reporter.answer(out, number, pair, *grid_, *solver_);
}

}  // namespace gridsolve::app
