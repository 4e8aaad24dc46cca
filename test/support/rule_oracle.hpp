// One naive Dijkstra for every rule, written from docs/rules.md. It shares no code with the real engines.
#pragma once

#include <gridsolve/puzzle.hpp>

#include "support/oracle.hpp"

namespace gridsolve::test {

struct RuleCase {
    /// 'X' is a wall and '*' is fire. 'a' to 'c' are keys, 'A' to 'C' their doors, and 'p' and 'q' portals.
    Rows rows;
    /// Empty if each cell costs 1.
    std::vector<std::vector<std::uint32_t>> costs;
    Ends ends;
    Rules rules;
};

/// Negative if there is no way.
using Length = long double;

struct Truth {
    Length to_goal = -1;
    std::vector<std::vector<Length>> distances;
};

Truth truth_of(const RuleCase& test);
/// The least that the route can cost, or -1 if it is not legal. Unless `must_finish` is false, it must end at a goal.
Length cost_of_route(const RuleCase& test, const Route& route, bool must_finish = true);
Length farthest_of(const RuleCase& test);
/// For moves that are reversible and have no state.
Length regions_of(const RuleCase& test);

Puzzle puzzle_of(const RuleCase& test);
/// A random board, and a random mix of rules that has a meaning.
RuleCase random_rule_case(Dice& dice, Coord longest_side);

}  // namespace gridsolve::test
