#include "read/ends.hpp"

#include "board/square.hpp"
#include "board/text.hpp"

#include <fmt/format.h>

namespace gridsolve {

void check_chosen_end(const Grid& grid, Cell cell, std::string_view flag, Place board_place) {
    if (grid.is_floor(cell)) return;
    const std::string fault = grid.size().contains(cell) ? "a wall" : "off the " + name_of(grid.size()) + " board";
    throw InputError(board_place, fmt::format("{} {} is {} (the order is row,col, from 1,1 at the top left)", flag,
                                              name_of(Square{cell}), fault));
}

void settle_ends(BoardCase& read, const Marks& marks, UnmarkedEnd unmarked, const ReadOptions& options,
                 const Alphabet& alphabet, Place board_place) {
    if (!options.needs_ends) return;
    const Grid& grid = read.board.grid;
    const auto settle = [&](Symbol mark, std::optional<Cell> chosen, std::optional<Cell> marked, Cell corner) {
        const bool is_start = mark == Symbol::start;
        if (chosen) check_chosen_end(grid, *chosen, is_start ? "--from" : "--to", board_place);
        if (chosen || marked) return chosen ? *chosen : *marked;
        const std::string_view role = is_start ? "start" : "goal";
        if (unmarked == UnmarkedEnd::is_error) {
            if (alphabet.usual(mark).empty())
                throw InputError(board_place, "the map has no marks: give --from and --to, or --queries");
            throw InputError(board_place, fmt::format("the board has no {}: mark one with {}, or give {}", role,
                                                      excerpt(alphabet.usual(mark)), is_start ? "--from" : "--to"));
        }
        if (!grid.is_floor(corner)) {
            read.warning =
                fmt::format("no {} is marked, and its corner {} is a wall; give the ends with --from and --to", role,
                            name_of(Square{corner}));
        }
        return corner;
    };
    read.board.start = settle(Symbol::start, options.from, marks.start, {0, 0});
    read.board.goal = settle(Symbol::goal, options.to, marks.goal, {grid.size().rows - 1, grid.size().cols - 1});
}

}  // namespace gridsolve
