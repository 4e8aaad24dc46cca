#include "solve/pair_batch.hpp"

#include <fmt/format.h>

#include <cstring>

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

bool has_chess_names(const SquarePair& pair) {
    return pair.from.notation == Notation::chess && pair.to.notation == Notation::chess;
}

std::size_t slot_of(const SquarePair& pair) {
    const auto number = [](Cell cell) { return cell.row * chessboard.cols + cell.col; };
    return to_index(number(pair.from.cell) * 64 + number(pair.to.cell));
}

}  // namespace

void PairBatch::clear() {
    pairs_.clear();
    unanswered_.clear();
}

Batch::Progress PairBatch::read_more() {
    CaseFilter& filter = input_->filter;
    const std::size_t first = pairs_.size();
    if (!input_->reader->read(pairs_, filter.stride(capacity_ - first))) {
        filter.check_end();
        return Progress::ended;
    }
    const std::size_t count = pairs_.size() - first;
    if (filter.admit(count)) {
        const auto back = static_cast<std::int64_t>(count) - 1;
        unanswered_.push_back({first, count, filter.last() - back, input_->reader->line() - back});
    } else {
        pairs_.resize(first);
    }
    if (filter.is_satisfied()) return Progress::ended;
    return pairs_.size() == capacity_ ? Progress::full : Progress::has_room;
}

std::int64_t PairBatch::answer(Printed& out) {
    std::int64_t answered = 0;
    for (const Stretch& stretch : std::exchange(unanswered_, {})) {
        answer_pairs(out, std::span(pairs_).subspan(stretch.first, stretch.count), stretch.first_number,
                     stretch.first_line);
        answered += static_cast<std::int64_t>(stretch.count);
    }
    return answered;
}

KnightBatch::KnightBatch(Input& input)
    : PairBatch(input, knight_capacity(input.reporter->settings())),
      can_repeat_(input.reporter->is_repeatable() && input.reporter->settings().open_board.size() == chessboard &&
                  input.reporter->settings().detail != Detail::route) {}

std::size_t KnightBatch::copy_known_lines(std::string& text, std::span<const SquarePair> pairs) const {
    if (known_.empty()) return 0;
    // Copying whole slots and stepping by the true length is much faster than appending each line.
    constexpr std::size_t most_lines = 128;
    std::array<char, most_lines * sizeof(KnownLine)> lines;
    const KnownLine* const known = known_.data();
    const std::uint8_t* const lengths = known_lengths_.data();
    char* end = lines.data();
    std::size_t copied = 0;
    for (const SquarePair& pair : pairs.first(std::min(pairs.size(), most_lines))) {
        const std::size_t slot = slot_of(pair);
        const std::size_t length = lengths[slot];
        if (length == 0 || !has_chess_names(pair)) break;
        std::memcpy(end, &known[slot], sizeof(KnownLine));
        end += length;
        ++copied;
    }
    text.append(lines.data(), static_cast<std::size_t>(end - lines.data()));
    return copied;
}

void KnightBatch::answer_pairs(Printed& out, std::span<const SquarePair> pairs, std::int64_t first_number,
                               std::int64_t /*first_line*/) {
    constexpr std::int64_t long_input = 1000;
    if (can_repeat_ && first_number > long_input) {
        known_.resize(std::size_t{64} * 64);
        known_lengths_.resize(known_.size());
    }
    const Reporter& reporter = *input().reporter;
    for (std::size_t at = 0; at < pairs.size();) {
        if (const std::size_t copied = copy_known_lines(out.text, pairs.subspan(at)); copied > 0) {
            at += copied;
            continue;
        }
        const std::size_t before = out.text.size();
        reporter.answer(out, first_number + static_cast<std::int64_t>(at), pairs[at], reporter.settings().open_board);
        const SquarePair& pair = pairs[at++];
        if (known_.empty() || !has_chess_names(pair) || out.text.size() - before > sizeof(KnownLine)) continue;
        const std::size_t length = out.text.copy(known_[slot_of(pair)].data(), sizeof(KnownLine), before);
        known_lengths_[slot_of(pair)] = static_cast<std::uint8_t>(length);
    }
}

QueryBatch::QueryBatch(Input& input, const Grid& grid, const Regions* regions)
    : PairBatch(input, regions != nullptr ? quick_pairs : searched_pairs), grid_(&grid), regions_(regions) {}

void QueryBatch::answer_pairs(Printed& out, std::span<const SquarePair> pairs, std::int64_t first_number,
                              std::int64_t first_line) {
    const Reporter& reporter = *input().reporter;
    if (regions_ == nullptr && !solver_) solver_.emplace(reporter.settings().movement, *grid_);
    for (std::int64_t at = 0; const SquarePair& pair : pairs) {
        const bool starts_on_floor = grid_->is_floor(pair.from.cell);
        const bool on_floor = starts_on_floor && grid_->is_floor(pair.to.cell);
        if (!on_floor) {
            add_warning(
                out, input().path, {first_line + at, 0}, first_number + at,
                fmt::format("the {} {} (row,col) is a wall, so there is no way", starts_on_floor ? "goal" : "start",
                            gridsolve::name_of(starts_on_floor ? pair.to : pair.from, grid_->size().rows)));
        }
        if (regions_ != nullptr) {
            reporter.print(out, {.ends = pair, .reachable = on_floor && regions_->joins(pair.from.cell, pair.to.cell)});
        } else {
            reporter.answer(out, first_number + at, pair, *grid_, solver_.value());
        }
        ++at;
    }
}

}  // namespace gridsolve::app
