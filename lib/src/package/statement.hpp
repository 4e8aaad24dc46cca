// A problem's statement, in the LaTeX that problemtools builds. What only a person can say is left as a marked blank.
#pragma once

#include "testkit/tested_problem.hpp"

namespace gridsolve {

/// One printable line, which is not empty.
std::string title_of(const ProblemSpec& problem);
/// Whether an answer may be out by a millionth.
bool has_tolerance(const ProblemSpec& problem);

inline constexpr std::string_view sample_picture_name = "sample.png";

struct SamplePicture {
    std::string png;
    std::string caption;
    /// About its width over its height.
    double aspect;
};

/// The input's first case, unsolved. Nothing if its board is too large for a page.
std::optional<SamplePicture> picture_of_sample(const TestedProblem& problem, std::string_view input);

std::string statement_of(const TestedProblem& problem, const std::optional<SamplePicture>& picture);

// The sections' text, without their headings.

std::string input_section(const TestedProblem& problem);
std::string output_section(const ProblemSpec& problem);
/// A sentence or a formula for each limit and promise.
std::vector<std::string> limits_in_words(const TestedProblem& problem);

}  // namespace gridsolve
