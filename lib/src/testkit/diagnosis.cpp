#include "testkit/diagnosis.hpp"

#include "testkit/causes/causes.hpp"
#include "testkit/shrinker.hpp"
#include "unicode/formatted.hpp"

namespace gridsolve {
namespace {

/// A slow run is repeated no more often than it must be.
bool is_slow(const Judgement& judgement) { return judgement.cpu_seconds > 1; }

/// The limits to shrink under. Hitting the real limit at each step would leave time for few steps, so the limit that
/// was exceeded is lowered to twice `needed`, the most that the program has used on a small input that it passed.
Limits tightened(Limits limits, Verdict verdict, const Limits& needed) {
    constexpr Limits least{0.5, 64 << 10};
    if (verdict == Verdict::time_limit)
        limits.cpu_seconds = std::min(limits.cpu_seconds, std::max(2 * needed.cpu_seconds, least.cpu_seconds));
    if (verdict == Verdict::memory_limit)
        limits.memory_kb = std::min(limits.memory_kb, std::max(2 * needed.memory_kb, least.memory_kb));
    return limits;
}

class Diagnosis {
public:
    Diagnosis(const SolutionUnderTest& solution, const Judgement& first)
        : solution_(solution), verdict_(first.verdict), first_seconds_(first.cpu_seconds) {}

    /// Whether one more failing run under `limits` would leave some time to seek the cause.
    [[nodiscard]] bool has_time_for(const Limits& limits) const {
        return solution_.seconds_left() >
               std::min(limits.cpu_seconds, first_seconds_) + solution_.options.share_of_run(0.1);
    }

    /// Runs the input again, several times if that is quick. Nothing if any run gave another verdict.
    [[nodiscard]] std::optional<Judgement> confirmed(const TestCases& cases) const {
        const double began = solution_.harness.clock();
        Judgement judgement;
        for (std::size_t run = 0;
             run == 0 || (run < 8 && solution_.harness.clock() - began < std::min(0.3, solution_.seconds_left() / 10));
             ++run) {
            solution_.harness.show(formatted("{}: checking that it repeats", name_of(verdict_)), run == 0);
            judgement = solution_.judge(cases, solution_.options.limits);
            if (judgement.verdict != verdict_) return std::nullopt;
        }
        return judgement;
    }

    bool replace_with_smaller(TestCases& cases, Judgement& judgement, const Limits& tight) {
        // A quick program that is merely wrong gets all the tries that are worth having in a part of that time.
        const double most = solution_.options.budget_seconds / 2;
        const double wanted =
            verdict_ == Verdict::wrong_answer ? std::clamp(500 * first_seconds_, most / 4, most) : most;
        deadline_ = solution_.harness.clock() + std::min(std::max(wanted, 4.0), solution_.seconds_left() / 2);
        if (!shrink_under(tight, cases, judgement) && tight != solution_.options.limits)
            shrink_under(solution_.options.limits, cases, judgement);
        return has_smaller_;
    }

    [[nodiscard]] bool timed_out() const { return timed_out_; }

private:
    /// Small inputs are tried under `limits`, but the result is kept only if it fails under the real limits too.
    /// Returns false if the smallest input did not.
    bool shrink_under(const Limits& limits, TestCases& cases, Judgement& judgement) {
        const TryInput attempt = [&](const TestCases& candidate) {
            return try_input(candidate, bulk_of(candidate) < few_cells ? limits : solution_.options.limits);
        };
        TestCases fewer = drop_cases(solution_.problem, cases, attempt);
        TestCases smallest = shrink(solution_.problem, fewer, attempt);
        const std::string original = solution_.problem.text_of(cases);
        std::string refuted;
        for (TestCases* const candidate : {&smallest, &fewer}) {
            const std::string text = solution_.problem.text_of(*candidate);
            if (text == original || text == refuted) break;
            // What failed under tighter limits must be run again, and there may be no time for that.
            if (text != slow_failure_.first && limits != solution_.options.limits &&
                !has_time_for(solution_.options.limits)) {
                timed_out_ = true;
                break;
            }
            const std::optional<Judgement> found =
                text == slow_failure_.first ? slow_failure_.second : confirmed(*candidate);
            if (found) {
                judgement = *found;
                cases = std::move(*candidate);
                has_smaller_ = true;
                break;
            }
            refuted = text;
        }
        return refuted.empty();
    }

    Attempt try_input(const TestCases& candidate, const Limits& limits) {
        timed_out_ = solution_.harness.clock() > deadline_ || !has_time_for(limits);
        if (timed_out_) return Attempt::out_of_time;
        solution_.harness.show(
            formatted("{}: shrinking, at {}", name_of(verdict_), size_in_words(solution_.problem, candidate)), false);
        const Judgement judgement = solution_.judge(candidate, limits);
        if (judgement.verdict != verdict_) return Attempt::differs;
        if (is_slow(judgement) && limits == solution_.options.limits)
            slow_failure_ = {solution_.problem.text_of(candidate), judgement};
        return Attempt::still_fails;
    }

    SolutionUnderTest solution_;
    Verdict verdict_;
    double first_seconds_;
    double deadline_ = 0;
    bool timed_out_ = false;
    bool has_smaller_ = false;
    /// The last input that failed slowly under the full limits while shrinking, and how.
    std::pair<std::string, Judgement> slow_failure_;
};

/// Confirms and shrinks the failure, and leaves the smallest failing input in `cases`.
StressFailure shrunk_failure(const SolutionUnderTest& solution, const Trial& trial, const Judgement& first,
                             Limits small_input_needs, TestCases& cases) {
    Diagnosis diagnosis(solution, first);
    StressFailure failure{
        .judgement = first, .family = trial.family, .found_size = size_in_words(solution.problem, trial.cases)};
    cases = trial.cases;
    // A slow failure is not run again at first, since any smaller input that fails shows that it repeats.
    failure.repeats = is_slow(first) || diagnosis.confirmed(cases);
    const Limits tight = tightened(solution.options.limits, first.verdict, small_input_needs);
    if (failure.repeats && !diagnosis.replace_with_smaller(cases, failure.judgement, tight) && is_slow(first) &&
        diagnosis.has_time_for(solution.options.limits))
        failure.repeats = diagnosis.confirmed(cases).has_value();
    failure.shrinking_timed_out = failure.repeats && diagnosis.timed_out();
    return failure;
}

/// Adds what the report shows of the smallest failing input.
void describe(const TestedProblem& problem, const TestCases& cases, std::span<const Position> wrong_route,
              StressFailure& failure) {
    failure.input = problem.text_of(cases);
    failure.size = size_in_words(problem, cases);
    const std::int64_t at_fault = cases.size() == 1 ? 1 : failure.judgement.mismatch.value_or(Mismatch{}).case_number;
    if (at_fault < 1 || at_fault > std::ssize(cases)) return;
    failure.failing_case = static_cast<std::size_t>(at_fault - 1);
    failure.case_at_fault =
        solved_for_report(problem, cases, *failure.failing_case, failure.judgement.output, wrong_route);
}

}  // namespace

StressFailure diagnose(const SolutionUnderTest& solution, const Trial& trial, const Judgement& first,
                       Limits small_input_needs) {
    TestCases cases;
    StressFailure failure = shrunk_failure(solution, trial, first, small_input_needs, cases);
    const std::vector<Position> wrong_route = explain(solution, cases, failure);
    describe(solution.problem, cases, wrong_route, failure);
    return failure;
}

StressFailure diagnose_sanitized(const SolutionUnderTest& solution, const Trial& trial, const Judgement& first) {
    Harness sanitized = solution.harness;
    sanitized.run = sanitized.run_sanitized;
    TestCases cases;
    StressFailure failure = shrunk_failure({solution.problem, solution.options, sanitized, solution.known_coverage},
                                           trial, first, {}, cases);
    describe(solution.problem, cases, {}, failure);
    failure.sanitizer_finding = std::exchange(
        failure.judgement.cause, "only the build with sanitizers failed; the plain one gave right answers");
    failure.likely_cause = sanitizers_stop_at + *failure.sanitizer_finding;
    return failure;
}

}  // namespace gridsolve
