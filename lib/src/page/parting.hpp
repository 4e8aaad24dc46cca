// Where a mistaken search leaves the right one.
#pragma once

#include "page/view.hpp"

#include <variant>

namespace gridsolve {

struct Parting {
    /// The total of that step of the searches, or else the number of that move of the routes.
    std::variant<Cost, std::size_t> at;
    /// For each view, the cells to mark.
    std::array<std::vector<Position>, 2> cells;
    std::string words;
};

/// The first step at which the searches differ, or else the first move of the routes. Nothing if neither does.
std::optional<Parting> parting_of(const View& right, const View& wrong);

}  // namespace gridsolve
