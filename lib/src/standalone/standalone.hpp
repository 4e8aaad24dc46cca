// A problem as C++ programs that need nothing but the standard library, for a judge that has no gridsolve.
#pragma once

#include "problem/spec.hpp"

namespace gridsolve {

enum class ProgramRole : std::uint8_t {
    /// Reads an input, and prints its answers.
    solution,
    /// Exits with 42 for an input that `--strict` accepts, and otherwise with 43. An argument names a group of tests,
    /// whose limits then hold too.
    input_validator,
    /// Takes `INPUT ANSWER FEEDBACK_DIR`, and exits with 42 or 43 for the output on its standard input.
    output_validator
};

/// One C++17 source. Throws std::invalid_argument, with the reason, for a problem that cannot be written as one.
std::string standalone_program(const ProblemSpec& problem, ProgramRole role);

}  // namespace gridsolve
