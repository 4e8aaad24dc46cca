// A problem as C++ programs that need nothing but the standard library, for a judge that has no gridsolve.
//
// translator.hpp turns the rules' terms into C++, and case_code.hpp the format, the limits and the wording. That code
// calls the headers of runtime/, which are built in as text and pasted above it. They are C++17, and share no code
// with the library, since a submission must be one small file.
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
