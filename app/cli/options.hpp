// The command line as it was typed. Each command checks and resolves its own options.
#pragma once

#include "problem/rule_args.hpp"

#include <optional>
#include <string>
#include <variant>
#include <vector>

namespace gridsolve::app {

using OptionalArg = std::optional<std::string>;

struct Argument {
    std::string text;
    /// The word came after --file, so it is not a square.
    bool is_file = false;
};

struct SolveOptions {
    /// The command's own name, unless it is `solve`.
    OptionalArg problem;
    std::vector<Argument> arguments;
    bool path = false;
    bool time = false;
    bool json = false;
    bool show = false;
    bool strict = false;
    bool cells = false;
    bool keep_going = false;
    bool force = false;
    bool kattis = false;
    OptionalArg only_case, threads, queries, write, group;
    OptionalArg image, color;
    RuleArgs rules;
    /// Those of override_options() that were given.
    std::vector<Option> overrides;
};

/// A command with its rule options, a name in the catalogue, or a file.
struct ProblemOptions {
    OptionalArg name;
    RuleArgs rules;
};

struct ProblemsOptions {
    std::vector<std::string> words;
    bool expand = false;
};

struct GenOptions {
    ProblemOptions problem;
    OptionalArg family, size, walls, cases, seed, ends, suite, package, group;
    bool list = false;
    bool force = false;
};

struct CheckOptions {
    ProblemOptions problem;
    std::vector<std::string> files;
    bool exact = false;
    bool json = false;
    bool kattis = false;
};

/// What `stress`, `judge` and `grade` share.
struct ProgramOptions {
    ProblemOptions problem;
    OptionalArg time_limit, memory_limit;
    bool exact = false;
    bool json = false;
    std::vector<std::string> command;
};

struct StressOptions {
    ProgramOptions program;
    OptionalArg seed, budget, save, image, color, max_size, max_cases;
    /// How gridsolve itself was named, for the command that repeats a run.
    std::string invoked_as;
};

struct JudgeOptions {
    ProgramOptions program;
    OptionalArg folder, threads;
    bool strict = false;
    bool quiet = false;
    bool fail_fast = false;
};

struct GradeOptions {
    /// Without a command.
    ProgramOptions program;
    OptionalArg tests, submissions, threads, csv, junit, feedback, budget;
    std::vector<std::string> time_factors;
    bool no_sandbox = false;
    bool force = false;
    bool strict = false;
};

struct ManualOptions {
    OptionalArg kind;
};

/// Help or the version: text for standard output.
struct Reply {
    std::string text;
};

using Invocation = std::variant<Reply, SolveOptions, ProblemsOptions, GenOptions, StressOptions, JudgeOptions,
                                GradeOptions, CheckOptions, ManualOptions>;

}  // namespace gridsolve::app
