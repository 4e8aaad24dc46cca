// Named kinds of test case.
#pragma once

#include "problem/spec.hpp"
#include "testkit/random.hpp"

#include <optional>
#include <span>
#include <string_view>

namespace gridsolve {

/// Corners are the top left and the bottom right.
enum class EndPlacement : std::uint8_t { corners, random };

struct CaseRecipe {
    Size size;
    /// Nothing means the family's own.
    std::optional<Coord> wall_percent{};
    EndPlacement ends = EndPlacement::corners;
};

struct Family {
    std::string_view name;
    std::string_view description;
    /// For a grid: one of walls.hpp.
    void (*pattern)(Grid& grid, Random& random, Coord percent) = nullptr;
    /// Nothing if the pattern scatters no walls.
    std::optional<Coord> wall_percent{};
    bool seals_goal = false;
    /// For the chessboard: its `index`th pair.
    PerEnd<Cell> (*pair)(Random& random, std::int64_t index) = nullptr;
    std::int64_t usual_cases = 1;
};

std::span<const Family> families_of(const ProblemSpec& problem);
/// Null if there is none.
const Family* find_family(const ProblemSpec& problem, std::string_view name);

/// A board needs at least two cells. Pairs ignore the recipe.
Puzzle generate(const Family& family, const CaseRecipe& recipe, Random& random, std::int64_t index = 0);

}  // namespace gridsolve
