// The processes below this one, as /proc shows them. Where there is no /proc, there seem to be none.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace gridsolve::app {

struct Descendant {
    pid_t id = 0;
    pid_t parent = 0;
    /// With the children that it has waited for.
    double cpu_seconds = 0;
    std::int64_t memory_kb = 0;
};

std::vector<Descendant> descendants();

}  // namespace gridsolve::app
