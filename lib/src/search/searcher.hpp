// What the program needs beside the public Searcher, the one way from a question to its answer.
#pragma once

#include "model/answer.hpp"
#include "model/rules.hpp"

namespace gridsolve {

/// Whether, of many such questions on one map, each takes constant time.
bool is_quick(const Map& map, const Rules& rules, const Question& question);

}  // namespace gridsolve
