// The stress test behind `stress`: try inputs from cheap to costly, and shrink the first that fails.
//
// stress() runs the program, through a Harness, on the inputs that trials.hpp makes for a TestedProblem at each Scale.
// Their cases come from cases/, and from mutants/, which derives the problem's likely mistakes and looks for cases that
// catch them. The first failure goes to diagnosis.hpp, which checks that it repeats, minimizes the input with
// shrinker.hpp (built on failing_input.hpp), asks causes/ for a likely cause, and solves case_at_fault.hpp for its
// picture. judgement.hpp holds the limits and the verdict of one run.
#pragma once

#include "testkit/case_at_fault.hpp"
#include "testkit/judgement.hpp"

#include <functional>

namespace gridsolve {

/// What a stress test needs from its caller, since the library itself neither prints nor starts processes.
struct Harness {
    using Run = std::function<Judgement(std::string_view input, const AnswerKey& key, const Limits&)>;

    Run run;
    /// Seconds since the command began, its compiling included.
    std::function<double()> clock;
    /// Shows one line of progress. `urgent` means that a long wait may follow, so the line must not be skipped.
    std::function<void(const std::string& progress, bool urgent)> show;
    /// Whether there is a build with sanitizers, which the first call makes. `run_sanitized` gives RE, with the finding
    /// as the cause, or else AC.
    std::function<bool()> has_sanitizers = [] { return false; };
    Run run_sanitized{};
};

struct StressPlan {
    Limits limits;
    std::uint64_t seed = 1;
    /// The search ends after this, and all that follows it within as long again.
    double budget_seconds = 30;
    /// How long the build with sanitizers is likely to take. Nothing if the solution has none.
    std::optional<double> sanitized_build_seconds{};
    /// The program's text, if it was given as a source.
    std::optional<std::string> source{};

    /// Below a second, a budget shortens only the search.
    [[nodiscard]] double share_of_run(double share) const { return share * 2 * std::max(budget_seconds, 1.0); }
    /// No run starts after this, which leaves a little time for the last one and the report.
    [[nodiscard]] double deadline() const { return share_of_run(0.9); }
};

inline constexpr const char* sanitizers_stop_at = "a build with sanitizers stops at ";

/// The variant of a mutant that gives a solution's answers.
struct Culprit {
    Mutant mutant;
    std::size_t variant;
};

struct StressFailure {
    Judgement judgement;
    std::string family;
    /// False if the same input has also given another verdict.
    bool repeats = true;
    bool shrinking_timed_out = false;
    std::string input{};
    /// The sizes of the input as it was found, and as it is now, in words.
    std::string found_size{};
    std::string size{};
    /// The index of the input's case that fails, if that is known.
    std::optional<std::size_t> failing_case{};
    std::optional<CaseAtFault> case_at_fault{};
    std::optional<std::string> likely_cause{};
    /// These two are set if that cause is a mutant of the problem.
    std::optional<Mistake> mistake{};
    std::optional<Culprit> culprit{};
    bool cause_timed_out = false;
    /// What the sanitizers found on this input, whether or not that is the cause.
    std::optional<std::string> sanitizer_finding{};
};

/// The slowest of the runs at the problem's full limits.
struct SlowestRun {
    std::string family;
    std::string size;
    double cpu_seconds = 0;
};

struct StressResult {
    std::uint64_t seed = 0;
    std::int64_t runs = 0;
    std::int64_t cases = 0;
    double seconds = 0;
    /// The families that were tried at full size.
    std::vector<std::string> families{};
    /// The kinds of input, in words, that there was no time to try, or to try all of.
    std::vector<std::string> untried{};
    /// Nothing if there was no time for such a run.
    std::optional<SlowestRun> slowest{};
    std::optional<StressFailure> failure{};
    std::int64_t sanitized_runs = 0;
    /// Whether a trial has fallen short of the problem's limits.
    bool falls_short = false;
};

StressResult stress(const TestedProblem& problem, const StressPlan& options, const Harness& harness);

}  // namespace gridsolve
