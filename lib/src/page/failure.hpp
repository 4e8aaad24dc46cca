// A failing board, with the right search beside the solution's mistake.
#pragma once

#include "page/page.hpp"
#include "testkit/stress.hpp"

namespace gridsolve {

/// The first step at which the searches differ, or else the first move of the routes. Nothing if neither does.
std::optional<Parting> parting_of(const View& right, const View& wrong);

/// Adds the failing case, or all the input's cases if it is not known which fails. Throws as Page::add() does.
void add_failure(Page& page, const TestedProblem& problem, const StressFailure& failure, const SceneMaker& make_scene);

}  // namespace gridsolve
