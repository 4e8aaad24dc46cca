// The subcommands. Each throws for bad usage, bad input and failed output.
//
// Each subcommand is one file. It resolves its options through cli/, gets answers from batch/ or verdicts from
// programs/, and prints them through report/. main.cpp turns what it returns or throws into the exit code.
#pragma once

#include "cli/options.hpp"

namespace gridsolve::app {

/// The values are the exit codes.
enum class Outcome : std::uint8_t {
    success = 0,
    failed_verdict = 1,
    error = 2,
    kattis_accepted = 42,
    kattis_wrong = 43
};

Outcome run(const SolveOptions& options);
Outcome run(const ProblemsOptions& options);
Outcome run(const GenOptions& options);
Outcome run(const StressOptions& options);
Outcome run(const JudgeOptions& options);
/// What `judge` does with a problem package and no program.
Outcome judge_package(const JudgeOptions& options);
Outcome run(const GradeOptions& options);
Outcome run(const CheckOptions& options);
Outcome run(const ManualOptions& options);

}  // namespace gridsolve::app
