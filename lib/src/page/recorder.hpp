// A plain search over a Machine, which notes all that it does.
#pragma once

#include "search/language/planned_search.hpp"
#include "search/language/trace.hpp"

namespace gridsolve {

/// The most cells on a page's board, and the most states in the searches of one.
inline constexpr std::int64_t most_page_states = 5'000'000;

/// Throws std::length_error, which says that a page holds only `most` of those `things`.
[[noreturn]] void refuse_page(std::int64_t most, std::string_view things);

struct Recording {
    std::string name;
    /// Its states are in the order of their totals, and its rays in the order of their states.
    Trace trace;
    std::vector<std::string> variables{};
    /// For each layer, the values of those.
    std::vector<std::vector<std::string>> layers{{}};
};

/// Whether a small search goes on past its goal, so that the cells beyond have distances too.
enum class PastGoal : std::uint8_t { stop, go_on };

using ValueNamer = std::function<std::string(const std::string& variable, const expr::Value& value)>;

/// Dijkstra's algorithm, unless a wrong search has replaced the engines. Then it records that. Throws as the rules do,
/// and std::length_error beyond the limits.
Recording record(PlannedSearch& search, SearchTask task, PastGoal past_goal, const ValueNamer& name_value);
/// The recording of a search that is known only by its table, in which `none` stands for no way.
Recording record_table(std::string name, Extent extent, std::span<const Cost> table, Cost none);
/// Likewise, for one of the world's [distances] that has no parameters.
Recording record_distances(std::string name, PlannedSearch& search);

}  // namespace gridsolve
