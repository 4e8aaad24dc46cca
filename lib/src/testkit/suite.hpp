// Which trials make up a test set.
#pragma once

#include "testkit/trials.hpp"

#include <functional>

namespace gridsolve {

struct SuiteEntry {
    /// Such as `secret/04-tiny-mixed`.
    std::string name;
    std::function<Trial()> make;
};

/// From cheap to costly.
std::vector<SuiteEntry> suite_entries(Problem problem, std::uint64_t seed);

}  // namespace gridsolve
