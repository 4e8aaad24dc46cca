#include "solve/board_batch.hpp"

#include "board/grid_bits.hpp"

namespace gridsolve::app {
namespace {

// Enough work to make a turn at the input worth its locks.
constexpr std::size_t most_boards = 512;
constexpr std::int64_t most_cells = 200'000;

}  // namespace

void BoardBatch::clear() {
    // Only the first slot keeps a large board's memory, or boards of mixed sizes would in time bloat every slot.
    if (count_ > 1 && cells_ > 2 * most_cells) cases_[count_ - 1] = {};
    count_ = answered_ = 0;
    cells_ = 0;
}

Batch::Progress BoardBatch::read_more() {
    if (count_ == cases_.size()) cases_.emplace_back();
    BoardCase& next = cases_[count_];
    CaseFilter& filter = input_->filter;
    if (!input_->reader->read(next)) {
        filter.check_end();
        return Progress::ended;
    }
    if (!filter.admit(1)) return Progress::has_room;
    if (count_++ == 0) first_number_ = filter.last();
    cells_ += std::ssize(GridBits::words(next.board.grid)) * std::int64_t{word_bits};
    if (filter.is_satisfied()) return Progress::ended;
    return count_ == most_boards || cells_ >= most_cells ? Progress::full : Progress::has_room;
}

std::int64_t BoardBatch::answer(Printed& out) {
    const std::size_t first = answered_;
    while (answered_ < count_) {
        const std::int64_t number = first_number_ + static_cast<std::int64_t>(answered_);
        const auto& [board, warning] = cases_[answered_++];
        if (!warning.empty()) add_warning(out, input_->path, {}, number, warning);
        solver_.load(board.grid);
        input_->reporter->answer(out, number, {{board.start}, {board.goal}}, board.grid, solver_);
    }
    return static_cast<std::int64_t>(answered_ - first);
}

}  // namespace gridsolve::app
