#include "read/ends.hpp"

#include "model/square.hpp"
#include "unicode/text.hpp"

#include <fmt/format.h>

namespace gridsolve {

void check_chosen_ends(const Grid& grid, const Ends& chosen, Place board_place) {
    for (const End end : both_ends) {
        for (const Cell cell : chosen[end]) {
            if (grid.is_floor(cell)) continue;
            const std::string fault =
                grid.size().contains(cell) ? "a wall" : "off the " + name_of(grid.size()) + " board";
            throw ReadError(board_place,
                            fmt::format("the {} {} is {} (the order is row,col, from 1,1 at the top left)",
                                        name_of(end), name_of(Square{cell}), fault),
                            fault_of_chosen(end));
        }
    }
}

void settle_ends(Case& read, const Ends& chosen, UnmarkedEnd unmarked, const Legend& legend, Place board_place) {
    const Grid& grid = read.puzzle.map.grid;
    if (!chosen.starts.empty() || !chosen.goals.empty()) check_chosen_ends(grid, chosen, board_place);
    for (const End end : both_ends) {
        std::vector<Cell>& cells = read.puzzle.ends[end];
        if (!chosen[end].empty()) cells = chosen[end];
        if (!cells.empty()) continue;
        if (unmarked == UnmarkedEnd::is_error) {
            if (legend.mark(end).empty()) throw ReadError(board_place, "the map has no marks", Fault::unknown_ends);
            throw ReadError(
                board_place,
                fmt::format("the board has no {}: mark one with {}", name_of(end), excerpt(legend.mark(end))),
                fault_of_unclear(end));
        }
        cells.push_back(corner_of(end, grid.size()));
        if (grid.is_floor(cells[0])) continue;
        read.warnings.push_back(
            {{},
             fmt::format("no {} is marked, and its corner {} is a wall", name_of(end), name_of(Square{cells[0]})),
             Fault::unknown_ends});
    }
}

}  // namespace gridsolve
