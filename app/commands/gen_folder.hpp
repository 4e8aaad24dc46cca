// `gen --suite` and `gen --package`. Either writes all of its files, or none.
#pragma once

#include "testkit/tested_problem.hpp"

namespace gridsolve::app {

void gen_suite(const TestedProblem& problem, const std::string& folder, std::uint64_t seed, bool force);
void gen_package(const TestedProblem& problem, const std::string& folder, std::uint64_t seed, bool force);

}  // namespace gridsolve::app
