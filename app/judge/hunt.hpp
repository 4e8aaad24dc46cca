// The search of `stress`: try inputs from cheap to costly, and shrink the first that fails.
#pragma once

#include "judge/program.hpp"

namespace gridsolve::app {

/// Shows its progress on standard error, if that is a terminal. The failure's `command` is left for the caller.
StressResult hunt(Program& program, const Rules& rules, std::uint64_t seed, double budget_seconds);

}  // namespace gridsolve::app
