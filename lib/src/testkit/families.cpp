#include "testkit/families.hpp"

#include "board/offset.hpp"
#include "read/judge_format.hpp"

#include <algorithm>

namespace gridsolve {
namespace {

constexpr std::array board_families{
    Family{"random", "walls scattered at random", walls::scattered, 30},
    Family{"empty", "no walls", walls::none},
    Family{"sealed", "an open board with the goal walled in", walls::none, {}, true},
    Family{"split", "cut in two by a straight wall, so each end can roam half of it", walls::split, 10},
    Family{"slash", "cut in two by a diagonal wall, which a queen can pass", walls::slash, 0},
    Family{"rooms", "square rooms joined by doors", walls::rooms},
    Family{"snake", "one corridor that runs to and fro, across or down", walls::snake},
    Family{"spiral", "one corridor that winds to the centre", walls::spiral},
    Family{"labyrinth", "corridors one cell wide, without loops", walls::labyrinth},
    Family{"braid", "a labyrinth with loops", walls::braid},
    Family{"checker", "walls on every other square, so that only diagonals are open", walls::checker, 10},
    Family{"zigzag", "every queen move is one cell long, which gives the largest answers", walls::zigzag},
};

Cell square_number(std::int64_t number) {
    return {7 - static_cast<Coord>(number % 8), static_cast<Coord>(number / 8 % 8)};
}

Board random_pair(Random& random, std::int64_t /*index*/) {
    return {{}, random.cell_in(chessboard), random.cell_in(chessboard)};
}

Board every_pair(Random& /*random*/, std::int64_t index) {
    return {{}, square_number(index / 64), square_number(index)};
}

Board near_pair(Random& random, std::int64_t /*index*/) {
    for (;;) {
        const Cell from = random.cell_in(chessboard);
        const Cell to = from + Offset{random.between(-2, 2), random.between(-2, 2)};
        if (chessboard.contains(to)) return {{}, from, to};
    }
}

Board corner_pair(Random& random, std::int64_t index) {
    const Cell corner{random.below(2) * 7, random.below(2) * 7};
    const Cell other = random.cell_in(chessboard);
    return index % 2 == 0 ? Board{{}, corner, other} : Board{{}, other, corner};
}

constexpr std::array knight_families{
    Family{.name = "random", .description = "any two squares", .pair = random_pair},
    Family{.name = "near", .description = "squares at most two apart, or the same", .pair = near_pair},
    Family{.name = "corners", .description = "one square is a corner", .pair = corner_pair},
    Family{.name = "all", .description = "all 4096 pairs, in order", .pair = every_pair, .usual_cases = 4096},
};

/// A floor cell if one turns up in a few tries.
Cell random_end(const Grid& grid, Random& random, std::optional<Cell> taken) {
    for (std::size_t tries = 0;; ++tries) {
        const Cell cell = random.cell_in(grid.size());
        if (cell != taken && (grid.is_floor(cell) || tries >= 20)) return cell;
    }
}

}  // namespace

std::span<const Family> families_of(Problem problem) {
    return problem == Problem::knight ? std::span<const Family>(knight_families) : board_families;
}

const Family* find_family(Problem problem, std::string_view name) {
    // "pairs" is another name for the knight's random family.
    const std::span<const Family> families = families_of(problem);
    const auto found =
        std::ranges::find(families, problem == Problem::knight && name == "pairs" ? "random" : name, &Family::name);
    return found == families.end() ? nullptr : &*found;
}

Board generate(const Family& family, const CaseRecipe& recipe, Random& random, std::int64_t index) {
    if (family.pair != nullptr) return family.pair(random, index);
    const Size size = recipe.size;
    Board board{Grid(size), {0, 0}, {size.rows - 1, size.cols - 1}};
    family.pattern(board.grid, random, recipe.wall_percent.value_or(family.wall_percent.value_or(0)));
    if (recipe.ends == EndPlacement::random) {
        board.start = random_end(board.grid, random, std::nullopt);
        board.goal = random_end(board.grid, random, board.start);
    }
    // On a large board, a few scattered walls by an end would otherwise often make the rest of it pointless.
    const bool clears_ends =
        family.wall_percent && recipe.ends == EndPlacement::corners && std::min(size.rows, size.cols) > 32;
    if (family.seals_goal) walls::fill_around(board.grid, board.goal, 1, Terrain::wall);
    for (const Cell end : {board.start, board.goal})
        walls::fill_around(board.grid, end, clears_ends ? 8 : 0, Terrain::floor);
    return board;
}

}  // namespace gridsolve
