// Options' values, from text. Each throws std::invalid_argument, naming the flag, for one that it cannot take.
#pragma once

#include "cli/options.hpp"
#include "draw/pictures.hpp"
#include "problem/spec.hpp"

#include <limits>
#include <span>
#include <string_view>

namespace gridsolve::app {

inline constexpr std::int64_t unlimited = std::numeric_limits<std::int64_t>::max();
std::int64_t whole_number(std::string_view flag, const std::string& text, std::int64_t least,
                          std::int64_t most = unlimited);
/// 1 if none was given.
std::uint64_t seed_from(const Given& text);
double seconds_from(std::string_view flag, const std::string& text);
/// `ROWSxCOLS`, or one number for a square.
Size size_from(std::string_view flag, const std::string& text, Coord max_side);
/// `ROW,COL`, from 1,1.
Cell cell_from(std::string_view flag, const std::string& text);
/// `R,C R,C ...`
std::vector<Offset> offsets_from(std::string_view flag, const std::string& text);
/// `digits`, `numbers`, or a list such as `~=5,^=9`.
CostLegend costs_from(const std::string& text);

/// The place of the text among `choices`, such as `auto|always|never`, and 0 if none was given.
std::size_t choice_from(std::string_view flag, const Given& text, std::string_view choices);
/// `queen|knight|maze`
std::string problem_choices();
ProblemSpec problem_from(const Given& text);
/// What standard output can show, given the value of --color.
TextCanvas canvas_from(const Given& color);

/// The candidate that takes the fewest edits to reach, if those are few enough for a slip of the hand.
std::optional<std::string_view> close_match(std::string_view typed, std::span<const std::string_view> candidates);

}  // namespace gridsolve::app
