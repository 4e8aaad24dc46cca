// The findings of `stress`, `judge` and `check` as text. A program's output is always escaped and shortened.
#pragma once

#include "draw/pictures.hpp"
#include "testkit/stress.hpp"

#include <span>

namespace gridsolve::app {

struct StressReport {
    const ProblemSpec& problem;
    StressResult result;
    /// For a failure: the command that repeats the run, and where its input was saved.
    std::string command{};
    std::optional<std::string> saved_as{};
    /// Whether the failure came in the second half of the budget, so that a slower repeat might not reach it.
    bool was_late = false;

    /// For a problem with [rules].
    [[nodiscard]] Solved solved(const CaseAtFault& fault) const {
        const Puzzle& puzzle = fault.puzzle.value();
        return {puzzle.map, puzzle.ends, problem.notations(puzzle.map.size()), fault.answer, 1, problem.ask};
    }
};

/// One of a package's example solutions.
struct JudgedSubmission {
    /// Such as `submissions/accepted/a.cpp`.
    std::string name;
    std::vector<JudgedTest> tests{};
    /// If the problem has groups.
    std::optional<std::int64_t> points{};
    /// Why it does not belong in its folder, or could not be run. Empty if all is well.
    std::string fault{};

    /// That of its first failed test. Nothing if it was not run.
    [[nodiscard]] std::optional<Verdict> verdict() const;
};

std::string stress_text(const StressReport& report, const TextCanvas& canvas);

std::string judge_row(const JudgedTest& test, std::size_t name_width, bool ran_program);
std::string judge_summary(std::span<const JudgedTest> tests, bool ran_program, std::int64_t all_tests);
std::string judge_row(const JudgedSubmission& submission, std::size_t name_width);
/// `CE`, the cause, and the first lines from the compiler.
std::string compile_error_text(const Judgement& judgement, std::size_t most_lines = 12);
/// The lines of a program's standard error that best say why it failed, under a heading. Nothing if there are none.
std::string error_output_section(std::string_view errors);
/// Such as `case 2: expected '3', got '4'`, or the mismatch's reason if it has one.
std::string mismatch_text(const Mismatch& mismatch);
/// The line that `check` prints.
std::string check_text(const std::optional<Mismatch>& mismatch);

/// One line that a POSIX shell splits into the same words.
std::string shell_line(std::span<const std::string> words);

}  // namespace gridsolve::app
