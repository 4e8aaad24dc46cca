#include "testkit/shrinker.hpp"

#include "board/offset.hpp"
#include "read/judge_format.hpp"

#include <algorithm>
#include <cstdlib>

namespace gridsolve {
namespace {

/// Some neighbouring rows, columns, cases or walls.
struct Stretch {
    Coord first = 0;
    Coord count = 0;

    /// Where a line ends up once the stretch is gone. One inside it moves to the line after.
    [[nodiscard]] Coord after_cut(Coord line) const { return line < first ? line : std::max(line - count, first); }
    [[nodiscard]] Coord before_cut(Coord line) const { return line < first ? line : line + count; }
};

/// Nothing if too little would be left.
std::optional<Board> without(const Board& board, Stretch rows, Stretch cols, const JudgeFormat& format) {
    const Size old = board.grid.size();
    const Size size{old.rows - rows.count, old.cols - cols.count};
    if (std::min(size.rows, size.cols) < format.min_side || rows.first > size.rows || cols.first > size.cols)
        return std::nullopt;
    const auto moved = [&](Cell cell) {
        return Cell{std::min(rows.after_cut(cell.row), size.rows - 1),
                    std::min(cols.after_cut(cell.col), size.cols - 1)};
    };
    Board cut{Grid(size), moved(board.start), moved(board.goal)};
    if (cut.start == cut.goal) return std::nullopt;
    for (Cell cell; cell.row < size.rows; ++cell.row) {
        for (cell.col = 0; cell.col < size.cols; ++cell.col) {
            const bool is_wall = !board.grid.is_floor({rows.before_cut(cell.row), cols.before_cut(cell.col)});
            if (is_wall && cell != cut.start && cell != cut.goal) cut.grid.set(cell, Terrain::wall);
        }
    }
    return cut;
}

std::vector<Cell> walls_of(const Grid& grid) {
    std::vector<Cell> walls;
    for (Cell cell; cell.row < grid.size().rows; ++cell.row) {
        for (cell.col = 0; cell.col < grid.size().cols; ++cell.col) {
            if (!grid.is_floor(cell)) walls.push_back(cell);
        }
    }
    return walls;
}

class Shrinker {
public:
    Shrinker(TestCases cases, const TryInput& attempt) : best_(std::move(cases)), attempt_(&attempt) {}

    TestCases result() && { return std::move(best_); }

    void drop_cases() {
        each_stretch([this] { return static_cast<Coord>(best_.size()); },
                     [this](Stretch gone) {
                         TestCases fewer = best_;
                         fewer.erase(fewer.begin() + gone.first, fewer.begin() + gone.first + gone.count);
                         return !fewer.empty() && adopt(std::move(fewer));
                     });
    }

    void shrink_boards(const JudgeFormat& format) {
        do {
            progressed_ = false;
            // Boards that fail only together may have to lose the same lines together.
            if (best_.size() > 1) drop_lines(format, 0, best_.size());
            for (std::size_t board = 0; board < best_.size(); ++board) drop_lines(format, board, board + 1);
            for (std::size_t board = 0; board < best_.size() && !out_of_time_; ++board) {
                drop_walls(board);
                if (!format.is_maze) bring_marks_closer(board);
            }
            drop_cases();
        } while (progressed_ && !out_of_time_);
    }

private:
    bool adopt(TestCases candidate) {
        const Attempt outcome = out_of_time_ ? Attempt::out_of_time : (*attempt_)(candidate);
        out_of_time_ = outcome == Attempt::out_of_time;
        if (outcome != Attempt::still_fails) return false;
        best_ = std::move(candidate);
        return progressed_ = true;
    }

    bool adopt(std::size_t board, Board changed) {
        TestCases candidate = best_;
        candidate[board] = std::move(changed);
        return adopt(std::move(candidate));
    }

    /// Tries to remove the whole, then halves, then quarters, and so on. What is still long by then is hard to
    /// shrink and costly to run, so it is not cut finely.
    template <class Length, class Remove>
    void each_stretch(Length length, Remove remove) {
        constexpr Coord always_fine = 150;
        for (Coord count = length(); count > 0 && (length() <= always_fine || count * 16 >= length());
             count = count == 1 ? 0 : (count + 1) / 2) {
            for (Coord first = 0; first < length() && !out_of_time_;) {
                if (!remove(Stretch{first, std::min(count, length() - first)})) first += count;
            }
        }
    }

    void drop_lines(const JudgeFormat& format, std::size_t first_board, std::size_t end_board) {
        const auto cut = [&](Stretch rows, Stretch cols) {
            TestCases candidate = best_;
            for (std::size_t board = first_board; board < end_board; ++board) {
                std::optional<Board> smaller = without(best_[board], rows, cols, format);
                if (!smaller) return false;
                candidate[board] = std::move(*smaller);
            }
            return adopt(std::move(candidate));
        };
        const auto rows = [&] { return best_[first_board].grid.size().rows; };
        const auto cols = [&] { return best_[first_board].grid.size().cols; };
        if (!format.is_maze) {
            each_stretch(rows, [&](Stretch gone) { return cut(gone, {}); });
            each_stretch(cols, [&](Stretch gone) { return cut({}, gone); });
        }
        // Rows and columns together keep a maze square, and a diagonal whole.
        each_stretch(rows, [&](Stretch gone) {
            if (cut(gone, gone)) return true;
            for (Coord col = 0; gone.count <= 2 && col < cols() && cols() <= maze_format.max_side; ++col) {
                if (col != gone.first && cut(gone, {col, gone.count})) return true;
            }
            return false;
        });
    }

    void drop_walls(std::size_t board) {
        std::vector<Cell> walls = walls_of(best_[board].grid);
        each_stretch([&walls] { return static_cast<Coord>(walls.size()); },
                     [&](Stretch gone) {
                         Board opened = best_[board];
                         const auto first = walls.begin() + gone.first;
                         std::for_each(first, first + gone.count,
                                       [&opened](Cell wall) { opened.grid.set(wall, Terrain::floor); });
                         if (!adopt(board, std::move(opened))) return false;
                         walls.erase(first, first + gone.count);
                         return true;
                     });
    }

    void bring_marks_closer(std::size_t board) {
        const auto apart = [](const Board& one) {
            return std::abs(one.start.row - one.goal.row) + std::abs(one.start.col - one.goal.col);
        };
        for (Cell Board::*const mark : {&Board::start, &Board::goal}) {
            for (const Offset step : all_steps) {
                Board moved = best_[board];
                moved.*mark = moved.*mark + step;
                if (moved.grid.is_floor(moved.*mark) && apart(moved) > 0 && apart(moved) < apart(best_[board]))
                    adopt(board, std::move(moved));
            }
        }
    }

    TestCases best_;
    const TryInput* attempt_;
    bool progressed_ = false;
    bool out_of_time_ = false;
};

}  // namespace

TestCases drop_cases(TestCases cases, const TryInput& attempt) {
    Shrinker shrinker(std::move(cases), attempt);
    shrinker.drop_cases();
    return std::move(shrinker).result();
}

TestCases shrink(Problem problem, TestCases cases, const TryInput& attempt) {
    Shrinker shrinker(std::move(cases), attempt);
    shrinker.drop_cases();
    if (problem != Problem::knight) shrinker.shrink_boards(format_of(problem));
    return std::move(shrinker).result();
}

}  // namespace gridsolve
