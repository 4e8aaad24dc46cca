// Inputs that a problem's validator must refuse.
#pragma once

#include "testkit/tested_problem.hpp"

namespace gridsolve {

struct InvalidInput {
    /// Such as `rows-too-high`. It can name a file.
    std::string name;
    std::string text;
    /// Why --strict refuses it.
    std::string fault;
};

/// Nothing if --strict accepts the text.
std::optional<std::string> why_invalid(const ProblemSpec& problem, std::string_view text);

/// Small valid inputs, each with one slip in its layout, one limit just passed, or one promise broken. A limit or a
/// promise is left out if no such input of a few MB is found.
std::vector<InvalidInput> invalid_inputs_of(const TestedProblem& problem, std::uint64_t seed);

}  // namespace gridsolve
