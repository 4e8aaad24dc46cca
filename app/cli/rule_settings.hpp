// The options of docs/rules.md, resolved. Each function throws std::invalid_argument for bad usage.
#pragma once

#include "cli/options.hpp"
#include "problem/input.hpp"

namespace gridsolve::app {

/// The command's problem, with the rules, the question, the board and the wording that the options ask for.
ProblemSpec problem_as_changed_by(const SolveOptions& options);

/// The characters that the options name.
Legend legend_from(const SolveOptions& options);
/// With no cells.
Ends kind_of_ends_from(const SolveOptions& options);
/// The values of --from or --to that are cells.
std::vector<std::string> cells_given(const SolveOptions& options, End end);
PerEnd<MarkUse> mark_uses_from(const SolveOptions& options, Ask ask);

}  // namespace gridsolve::app
