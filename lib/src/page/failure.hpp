// A failing board, with the right search beside the solution's mistake.
#pragma once

#include "page/page.hpp"
#include "testkit/stress.hpp"

namespace gridsolve {

/// Adds the failing case, or the input's first cases if it is not known which fails. Throws as Page::add() does.
void add_failure(Page& page, const TestedProblem& problem, const StressFailure& failure, const SceneMaker& make_scene);

}  // namespace gridsolve
