// The right answers to generated cases.
#pragma once

#include "report/answer.hpp"
#include "testkit/test_input.hpp"

namespace gridsolve::app {

/// What the problem's judge expects on standard output.
std::string expected_output(Problem problem, const TestCases& cases);
/// With a route.
Answer answer_to(Problem problem, const Board& board);

}  // namespace gridsolve::app
