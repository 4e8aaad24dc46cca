#include "testkit/shrinker.hpp"

#include "model/grid_bits.hpp"

#include <algorithm>
#include <cstdlib>
#include <limits>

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

/// The fewest straight steps between a start and a goal, walls aside.
Coord gap_between(const Ends& ends) {
    Coord least = std::numeric_limits<Coord>::max();
    for (const Cell start : ends.starts) {
        for (const Cell goal : ends.goals)
            least = std::min(least, std::abs(start.row - goal.row) + std::abs(start.col - goal.col));
    }
    return least;
}

/// Nothing if too little would be left.
std::optional<Puzzle> without(const Puzzle& puzzle, Stretch rows, Stretch cols, const ProblemSpec& problem) {
    const Grid& old = puzzle.map.grid;
    const Size size{old.size().rows - rows.count, old.size().cols - cols.count};
    if (std::min(size.rows, size.cols) < problem.sides.least || rows.first > size.rows || cols.first > size.cols)
        return std::nullopt;
    const auto was_floor = [&](Cell cell) {
        return old.is_floor({rows.before_cut(cell.row), cols.before_cut(cell.col)});
    };
    Puzzle cut{{grid_where(size, was_floor)}, puzzle.ends};
    for (const End end : both_ends) {
        for (Cell& cell : cut.ends[end]) {
            cell = {std::min(rows.after_cut(cell.row), size.rows - 1),
                    std::min(cols.after_cut(cell.col), size.cols - 1)};
            cut.map.grid.set(cell, Terrain::floor);
        }
    }
    return gap_between(cut.ends) > 0 ? std::optional(std::move(cut)) : std::nullopt;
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

    /// It is a failing run that is slow, if any is, and this takes just one where halving takes several.
    void try_each_case_alone() {
        constexpr std::size_t most_cases_to_try = 30;
        if (best_.size() > most_cases_to_try) return;
        for (std::size_t index = 0; best_.size() > 1 && index < best_.size(); ++index) adopt({best_[index]});
    }

    void drop_cases() {
        each_stretch([this] { return static_cast<Coord>(best_.size()); },
                     [this](Stretch gone) {
                         TestCases fewer = best_;
                         fewer.erase(fewer.begin() + gone.first, fewer.begin() + gone.first + gone.count);
                         return !fewer.empty() && adopt(std::move(fewer));
                     });
    }

    void shrink_boards(const ProblemSpec& problem) {
        do {
            progressed_ = false;
            // Boards that fail only together may have to lose the same lines together.
            if (best_.size() > 1) drop_lines(problem, 0, best_.size());
            for (std::size_t board = 0; board < best_.size(); ++board) drop_lines(problem, board, board + 1);
            for (std::size_t board = 0; board < best_.size() && !out_of_time_; ++board) {
                drop_walls(board);
                if (!problem.has_corner_ends()) bring_marks_closer(board);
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

    bool adopt(std::size_t board, Puzzle changed) {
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

    void drop_lines(const ProblemSpec& problem, std::size_t first_board, std::size_t end_board) {
        const auto cut = [&](Stretch rows, Stretch cols) {
            TestCases candidate = best_;
            for (std::size_t board = first_board; board < end_board; ++board) {
                std::optional<Puzzle> smaller = without(best_[board], rows, cols, problem);
                if (!smaller) return false;
                candidate[board] = std::move(*smaller);
            }
            return adopt(std::move(candidate));
        };
        const auto rows = [&] { return best_[first_board].map.grid.size().rows; };
        const auto cols = [&] { return best_[first_board].map.grid.size().cols; };
        if (!problem.is_square()) {
            each_stretch(rows, [&](Stretch gone) { return cut(gone, {}); });
            each_stretch(cols, [&](Stretch gone) { return cut({}, gone); });
        }
        // Rows and columns together keep a board square, and a diagonal whole.
        constexpr Coord few_columns = 16;
        each_stretch(rows, [&](Stretch gone) {
            if (cut(gone, gone)) return true;
            for (Coord col = 0; gone.count <= 2 && col < cols() && cols() <= few_columns; ++col) {
                if (col != gone.first && cut(gone, {col, gone.count})) return true;
            }
            return false;
        });
    }

    void drop_walls(std::size_t board) {
        std::vector<Cell> walls = walls_of(best_[board].map.grid);
        each_stretch([&walls] { return static_cast<Coord>(walls.size()); },
                     [&](Stretch gone) {
                         Puzzle opened = best_[board];
                         const auto first = walls.begin() + gone.first;
                         std::for_each(first, first + gone.count,
                                       [&opened](Cell wall) { opened.map.grid.set(wall, Terrain::floor); });
                         if (!adopt(board, std::move(opened))) return false;
                         walls.erase(first, first + gone.count);
                         return true;
                     });
    }

    void bring_marks_closer(std::size_t board) {
        for (const End end : both_ends) {
            for (std::size_t mark = 0; mark < best_[board].ends[end].size(); ++mark) {
                for (const Offset step : all_steps) {
                    Puzzle moved = best_[board];
                    const Cell cell = moved.ends[end][mark] = moved.ends[end][mark] + step;
                    const bool is_free = moved.map.grid.is_floor(cell) && !best_[board].ends.contains(cell);
                    if (is_free && gap_between(moved.ends) < gap_between(best_[board].ends))
                        adopt(board, std::move(moved));
                }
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
    shrinker.try_each_case_alone();
    shrinker.drop_cases();
    return std::move(shrinker).result();
}

TestCases shrink(const ProblemSpec& problem, TestCases cases, const TryInput& attempt) {
    Shrinker shrinker(std::move(cases), attempt);
    shrinker.drop_cases();
    if (!problem.open_board) shrinker.shrink_boards(problem);
    return std::move(shrinker).result();
}

}  // namespace gridsolve
