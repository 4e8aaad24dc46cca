// Which of a problem's other searches a page plays.
#pragma once

#include "problem/spec.hpp"

#include <set>

namespace gridsolve {

/// By their indexes: those that the answer depends on, and not just a promise. One with parameters is left out, since
/// it is a whole family of searches, of which none stands for the rest.
struct Playable {
    std::set<std::size_t> distances;
    std::set<std::size_t> regions;
};

/// Throws std::invalid_argument if there are none, and the problem has no search of its own either.
Playable playable_in(const ProblemSpec& problem);

}  // namespace gridsolve
