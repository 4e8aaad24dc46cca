// Whole inputs that are within a judge's limits, and together are meant to expose any wrong solution.
#pragma once

#include "testkit/families.hpp"
#include "testkit/test_input.hpp"

namespace gridsolve {

enum class Scale : std::uint8_t {
    tiny,     ///< At most 25 cells a board.
    small,    ///< Sides up to 12.
    medium,   ///< Sides up to 70.
    extreme,  ///< The longest sides and the shortest, mixed.
    full,     ///< Two of the largest boards.
    heavy     ///< The largest input.
};

std::string_view name_of(Scale scale);

struct Trial {
    /// A family's name, or "mixed".
    std::string family;
    TestCases cases;
};

/// How many trials of a scale it takes for each family to get a turn.
std::size_t round_length(Problem problem, Scale scale);
std::string_view trial_family_name(Problem problem, Scale scale, std::size_t index);
/// The same arguments always give the same trial.
Trial make_trial(Problem problem, Scale scale, std::size_t index, std::uint64_t seed);

/// The sample from the problem's statement.
Trial sample_trial(Problem problem);
/// Cases that expose well-known mistakes.
Trial edge_trial(Problem problem);

}  // namespace gridsolve
