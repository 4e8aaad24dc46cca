#include "values.hpp"

#include "board/text.hpp"
#include "read/squares.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstdlib>
#include <numeric>

namespace gridsolve::app {
namespace {

[[noreturn]] void refuse_value(std::string_view flag, std::string_view expected, std::string_view text) {
    throw std::invalid_argument(fmt::format("{} takes {}, not {}", flag, expected, excerpt(text)));
}

template <class Integer>
std::optional<Integer> parsed(std::string_view text) {
    Integer value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    return error == std::errc{} && end == text.data() + text.size() ? std::optional(value) : std::nullopt;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> costs(b.size() + 1);
    std::iota(costs.begin(), costs.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = costs[0]++;
        for (std::size_t at = 1; at < costs.size(); ++at) {
            const std::size_t replaced = diagonal + (to_lower(widen(letter)) == widen(b[at - 1]) ? 0 : 1);
            diagonal = costs[at];
            costs[at] = std::min({replaced, costs[at] + 1, costs[at - 1] + 1});
        }
    }
    return costs.back();
}

}  // namespace

std::int64_t whole_number(std::string_view flag, const std::string& text, std::int64_t least, std::int64_t most) {
    const auto value = parsed<std::int64_t>(text);
    if (value && *value >= least && *value <= most) return *value;
    refuse_value(flag,
                 most >= Number::overflow ? fmt::format("a whole number from {} up", least)
                                          : fmt::format("a whole number from {} to {}", least, most),
                 text);
}

std::uint64_t seed_from(const Given& text) {
    const auto seed = parsed<std::uint64_t>(text.value_or("1"));
    if (!seed) refuse_value("--seed", "a whole number from 0 to 2^64 - 1", text.value_or(""));
    return *seed;
}

double seconds_from(std::string_view flag, const std::string& text) {
    char* end = nullptr;
    const double seconds = std::strtod(text.c_str(), &end);
    const bool in_range = seconds > 0 && seconds <= 1e6;
    if (*end != 0 || !in_range) refuse_value(flag, "seconds above 0, and at most 1000000", text);
    return seconds;
}

Size size_from(std::string_view flag, const std::string& text, Coord max_side) {
    const std::size_t times = text.find_first_of("xX");
    const auto rows = parsed<Coord>(std::string_view(text).substr(0, times));
    const auto cols = times == std::string::npos ? rows : parsed<Coord>(std::string_view(text).substr(times + 1));
    if (!rows || !cols || std::min(*rows, *cols) < 1 || std::max(*rows, *cols) > max_side) {
        refuse_value(flag, fmt::format("ROWSxCOLS with sides from 1 to {}", max_side), text);
    }
    return {*rows, *cols};
}

std::optional<Cell> cell_from(std::string_view flag, const Given& text) {
    if (!text) return std::nullopt;
    const std::optional<SquareName> name = square_name(*text);
    if (!name || name->is_chess || std::min(name->first, name->second) < 1 ||
        std::max(name->first, name->second) > Grid::max_side) {
        refuse_value(flag, "a cell on the board as row,col, from 1,1 at the top left", *text);
    }
    return Cell{static_cast<Coord>(name->first - 1), static_cast<Coord>(name->second - 1)};
}

std::size_t choice_from(std::string_view flag, const Given& text, std::initializer_list<std::string_view> choices) {
    if (!text) return 0;
    const auto* const found = std::ranges::find(choices, *text);
    if (found != choices.end()) return static_cast<std::size_t>(found - choices.begin());
    std::string expected;
    for (const std::string_view choice : choices)
        expected += fmt::format("{}{}", expected.empty() ? "one of " : ", ", choice);
    refuse_value(flag, expected, *text);
}

Problem problem_from(const Given& text) {
    return static_cast<Problem>(
        choice_from("the problem", text, {name_of(Problem::queen), name_of(Problem::knight), name_of(Problem::maze)}));
}

std::string_view name_of(Problem problem) {
    return problem == Problem::queen ? "queen" : problem == Problem::knight ? "knight" : "maze";
}

std::string_view nearest(std::string_view typed, std::span<const std::string_view> candidates) {
    return *std::ranges::min_element(candidates, {}, [typed](std::string_view candidate) {
        return std::pair(!candidate.starts_with(typed), edit_distance(typed, candidate));
    });
}

}  // namespace gridsolve::app
