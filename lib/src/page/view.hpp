// One board with its recorded searches: all that a page shows of one answer.
#pragma once

#include "draw/scene.hpp"
#include "page/recorder.hpp"
#include "problem/case_solver.hpp"

namespace gridsolve {

/// How a cell is drawn and named.
struct Look {
    /// The script colours `wall` and `outside`, and only names the rest.
    std::string_view kind;
    std::string text{};

    friend auto operator<=>(const Look&, const Look&) = default;
};

struct PageBoard {
    /// Throws std::length_error if a page cannot hold that many cells.
    PageBoard(Extent whole, Position first_inside);
    /// Gives each cell its look.
    void lay(const std::function<Look(Position)>& look_at);

    Extent extent;
    /// Where the board proper begins, within any outside.
    Position corner;
    std::vector<Look> looks;
    /// For each cell, the index of its look.
    std::vector<std::uint32_t> cells;
    /// A cell with an unnamed row or column only lies between two rooms. Without levels, there are no names of levels.
    std::vector<std::string> row_names, column_names, level_names;
    bool has_chess_names = false;
    /// Set on a checkered board: the parity of row plus column on its dark squares.
    std::optional<Coord> dark_parity;
    PerEnd<std::vector<Position>> ends;
    PerEnd<char> letters{'S', 'E'};
};

/// What a search's totals count.
enum class Measure : std::uint8_t { level, cost, region };

struct View {
    PageBoard board;
    std::string title{};
    /// As it is printed.
    std::string answer{};
    std::vector<Position> route{};
    /// The first is the one that is played, and the others advance in step with it.
    std::vector<Recording> searches{};
    Measure measure = Measure::level;
    /// What stands for 1 in a total.
    Cost unit = 1;
    /// Whether the first search is only one among equals, so that they all play to their ends.
    bool plays_all = false;

    /// Adds the first search, and sets the measure by it. Throws std::runtime_error unless it agrees with `goal`,
    /// the total that the engines found.
    void lead_with(Recording recording, std::optional<Cost> goal);
    /// The total at which the play ends. Nothing if no state is reached.
    [[nodiscard]] std::optional<Cost> last_total() const;
};

// These throw std::length_error for what is too large for a page.

using SceneMaker = std::function<std::optional<Scene>(Solved)>;

/// The case must have been solved with `wants_route` and `wants_picture`. The caller words the answer.
View view_of(const Solved& solved, const Rules& rules, const ProblemSpec& problem, const SceneMaker& make_scene);
/// Of the answer that the solver is at, which must have been solved for a picture.
View view_of(CaseSolver& solver);

}  // namespace gridsolve
