#include "testkit/diagnosis.hpp"

#include "search/searcher.hpp"
#include "testkit/shrinker.hpp"

#include <fmt/format.h>

namespace gridsolve {
namespace {

/// Such a run is not repeated more often than it must be.
bool is_slow(const Judgement& judgement) { return judgement.cpu_seconds > 1; }

class Diagnosis {
public:
    Diagnosis(const Subject& subject, Verdict verdict) : subject_(subject), verdict_(verdict) {}

    /// Runs the input again, several times if that is quick. Nothing if any run gave another verdict.
    [[nodiscard]] std::optional<Judgement> confirmed(const TestCases& cases) const {
        const double began = subject_.harness.clock();
        Judgement judgement;
        for (std::size_t run = 0; run == 0 || (run < 8 && subject_.harness.clock() - began < 0.3); ++run) {
            subject_.harness.show(fmt::format("{}: checking that it repeats", name_of(verdict_)), run == 0);
            judgement = subject_.judge(cases, subject_.options.limits);
            if (judgement.verdict != verdict_) return std::nullopt;
        }
        return judgement;
    }

    bool replace_with_smaller(TestCases& cases, Judgement& judgement) {
        deadline_ = subject_.harness.clock() + std::max(subject_.options.budget_seconds / 2, 5.0);
        const TryInput attempt = [this](const TestCases& candidate) { return try_input(candidate); };
        TestCases fewer = drop_cases(cases, attempt);
        TestCases smallest = shrink(subject_.problem, fewer, attempt);
        std::vector<std::string> tried{input_text(subject_.problem, cases)};
        for (TestCases* const candidate : {&smallest, &fewer}) {
            const std::string text = input_text(subject_.problem, *candidate);
            if (std::ranges::count(tried, text) != 0) continue;
            tried.push_back(text);
            const std::optional<Judgement> found =
                text == slow_failure_.first ? slow_failure_.second : confirmed(*candidate);
            if (!found) continue;
            judgement = *found;
            cases = std::move(*candidate);
            return true;
        }
        return false;
    }

private:
    Attempt try_input(const TestCases& candidate) {
        if (subject_.harness.clock() > deadline_) return Attempt::out_of_time;
        subject_.harness.show(fmt::format("{}: shrinking, at {}", name_of(verdict_), size_in_words(candidate)), false);
        // Waiting out the whole limit at each step would leave time for few steps. The result is checked in full.
        Limits limits = subject_.options.limits;
        constexpr std::int64_t few_cells = 10'000;
        if (verdict_ == Verdict::time_limit && cells_in(candidate) < few_cells)
            limits.cpu_seconds = std::min(limits.cpu_seconds, 0.5);
        const Judgement judgement = subject_.judge(candidate, limits);
        if (judgement.verdict != verdict_) return Attempt::differs;
        if (is_slow(judgement) && limits.cpu_seconds == subject_.options.limits.cpu_seconds)
            slow_failure_ = {input_text(subject_.problem, candidate), judgement};
        return Attempt::still_fails;
    }

    Subject subject_;
    Verdict verdict_;
    double deadline_ = 0;
    /// The last input that failed slowly under the full limits while shrinking, and how.
    std::pair<std::string, Judgement> slow_failure_;
};

}  // namespace

StressFailure diagnose(const Subject& subject, const Trial& trial, const Judgement& first) {
    Diagnosis diagnosis(subject, first.verdict);
    StressFailure failure{.judgement = first, .family = trial.family, .found_size = size_in_words(trial.cases)};
    TestCases cases = trial.cases;
    // A slow failure is not run again at first, since any smaller input that fails shows that it repeats.
    failure.repeats = is_slow(first) || diagnosis.confirmed(cases);
    if (failure.repeats && !diagnosis.replace_with_smaller(cases, failure.judgement) && is_slow(first))
        failure.repeats = diagnosis.confirmed(cases).has_value();
    failure.input = input_text(subject.problem, cases);
    failure.size = size_in_words(cases);

    const std::int64_t at_fault = cases.size() == 1 ? 1 : failure.judgement.mismatch.value_or(Mismatch{}).case_number;
    if (at_fault < 1 || at_fault > std::ssize(cases)) return failure;
    failure.puzzle = cases[static_cast<std::size_t>(at_fault - 1)];
    failure.answer =
        Searcher().answer(*failure.puzzle, subject.problem.rules, {.wants_route = true, .wants_reach = true});
    return failure;
}

}  // namespace gridsolve
