// A test as the text of its input and of its answers.
#pragma once

#include "problem/spec.hpp"

namespace gridsolve {

using TestCases = std::vector<Puzzle>;

/// What stands above the first case.
std::string count_text(const ProblemSpec& problem, std::int64_t cases);
void append_case_text(std::string& text, const ProblemSpec& problem, const Puzzle& puzzle);
std::string input_text(const ProblemSpec& problem, const TestCases& cases);
/// What the problem's judge expects on standard output.
std::string output_text(const ProblemSpec& problem, const TestCases& cases);

/// The inverse of input_text. Throws ReadError unless the text is strictly the problem's.
TestCases cases_in(const ProblemSpec& problem, std::string_view text);

}  // namespace gridsolve
