// A test set, and a whole problem package in the `legacy` version of the ICPC format, as the texts of their files.
//
// suite.cpp makes the tests, and package.cpp the settings round them. statement.hpp writes the statement, a section to
// a file, with narrator.hpp for the file's expressions and latex.hpp for its text. The programs come from standalone/,
// and the inputs that a validator must refuse from testkit/invalid_inputs.hpp.
#pragma once

#include "testkit/tested_problem.hpp"

namespace gridsolve {

/// Where the files go. Paths are relative to it.
class Destination {
public:
    Destination() = default;
    Destination(const Destination&) = delete;
    Destination& operator=(const Destination&) = delete;
    virtual ~Destination() = default;

    virtual void add(const std::string& path, std::string_view bytes) = 0;
    /// These two are about what was there before.
    [[nodiscard]] virtual bool has(const std::string& path) const = 0;
    [[nodiscard]] virtual std::string contents(const std::string& path) const = 0;
    virtual void show_progress(const std::string& /*step*/) {}
};

struct SuiteSummary {
    /// How many likely mistakes a group's tests were meant to catch, and those that they do not.
    struct Catches {
        /// Empty for a problem without groups.
        std::string group;
        std::size_t mistakes;
        std::vector<std::string> uncaught{};
    };

    std::int64_t tests = 0;
    bool falls_short = false;
    std::vector<Catches> catches{};
    std::string first_sample{};
    std::size_t longest_answer = 0;
};

/// Writes `sample` and `secret` with that prefix, such as `data/`. Each group has its own folder in `secret`.
SuiteSummary write_suite(const TestedProblem& problem, std::uint64_t seed, const std::string& prefix, Destination& out);

/// Such as `2-large`. Judges take groups in the order of their folders' names.
std::string folder_of_group(const ProblemSpec& problem, std::size_t index);

/// Not under `data`, where this version of the format allows only `sample` and `secret`.
inline constexpr std::string_view invalid_input_folder = "invalid_input";

struct PackageSummary {
    SuiteSummary suite;
    std::int64_t invalid_inputs = 0;
    /// The files that someone has edited, and that would now be written otherwise. Each new text is in `PATH.new`.
    std::vector<std::string> outdated{};
};

/// Never replaces an edited statement or problem.yaml. Throws std::invalid_argument as standalone_program() does.
PackageSummary write_package(const TestedProblem& problem, std::uint64_t seed, Destination& out);

}  // namespace gridsolve
