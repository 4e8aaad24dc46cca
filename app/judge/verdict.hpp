// From what a program did to its verdict.
#pragma once

#include "judge/results.hpp"
#include "judge/run.hpp"

namespace gridsolve::app {

/// Accepted, if only its output is left to check.
Judgement judgement_of(const RunReport& report, const Limits& limits);

/// `expected` has one line a case. Unless `exact`, spacing, line ends and letter case do not matter.
std::optional<Mismatch> first_mismatch(std::string_view expected, std::string_view actual, bool exact);

}  // namespace gridsolve::app
