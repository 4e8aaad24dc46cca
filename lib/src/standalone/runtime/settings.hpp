// What the runtime must know of a problem before it is compiled. Each program has its own values in place of this file.
#pragma once

#include <cstdint>

using Cell = std::int64_t;
constexpr bool has_numbers = false;
constexpr bool has_levels = false;
constexpr int origin = 1;
constexpr bool is_wall(Cell cell) { return cell == '#'; }

/// What may change, as the bits of what a kept result reads.
inline constexpr unsigned of_case = 31, of_board = 1, of_item = 2, of_results = 12, of_choice = 8;
