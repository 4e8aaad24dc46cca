#include "testkit/causes/causes.hpp"

#include "testkit/causes/prober.hpp"

namespace gridsolve {
namespace {

using Experiment = Cause (*)(Prober& prober, const Evidence& evidence);

/// The first experiment to find a cause ends the search, so each may assume that the earlier ones found none.
std::vector<Experiment> experiments_for(Verdict verdict) {
    if (verdict == Verdict::time_limit) return {how_time_grows};
    if (verdict != Verdict::wrong_answer && verdict != Verdict::runtime_error) return {};
    return {if_silent,
            if_cases_interfere,
            if_rule_is_wrong,
            if_items_interfere,
            if_axes_are_confused,
            if_answer_is_too_large,
            if_board_is_too_large};
}

template <class Work>
auto unless_inconclusive(const Work& work) -> decltype(work()) {
    try {
        return work();
    } catch (const Inconclusive&) {
        return {};
    } catch (const std::invalid_argument&) {
        return {};  // The problem allows no such case.
    }
}

/// Whether the sanitizers find nothing on small inputs that the program passes. If they do, their finding is no
/// evidence: many solutions read a cell before they check its bounds, and are wrong for quite another reason.
bool is_clean_where_right(const SolutionUnderTest& solution, Prober& prober) {
    std::size_t clean = 0;
    for (std::size_t trial = 0; trial < 30 && clean < 8; ++trial) {
        const TestCases cases{prober.make_small(8)};
        if (!prober.passes(cases)) continue;
        if (solution.judge_sanitized(cases).verdict != Verdict::accepted) return false;
        ++clean;
    }
    return clean == 8;
}

void add_sanitizer_finding(const SolutionUnderTest& solution, const TestCases& cases, StressFailure& failure) {
    const Verdict verdict = failure.judgement.verdict;
    const bool is_just_slow = verdict == Verdict::time_limit && bulk_of(cases) >= few_cells;
    failure.cause_timed_out = !failure.likely_cause && failure.repeats &&
                              (solution.seconds_left() <= 0 || (!is_just_slow && solution.lacks_time_for_sanitizers()));
    if (is_just_slow || !solution.has_sanitizers()) return;
    const Judgement sanitized = solution.judge_sanitized(cases);
    if (sanitized.verdict == Verdict::accepted) return;
    failure.sanitizer_finding = sanitized.cause;
    Prober fresh_prober(solution);
    if (verdict != Verdict::runtime_error &&
        !unless_inconclusive([&] { return is_clean_where_right(solution, fresh_prober); }))
        return;
    failure.likely_cause =
        (failure.likely_cause ? *failure.likely_cause + "; " : "") + sanitizers_stop_at + sanitized.cause;
}

}  // namespace

std::vector<Position> explain(const SolutionUnderTest& solution, TestCases& cases, StressFailure& failure) {
    Prober prober(solution);
    Cause cause;
    for (const Experiment experiment :
         failure.repeats ? experiments_for(failure.judgement.verdict) : std::vector<Experiment>{}) {
        cause = unless_inconclusive([&] { return experiment(prober, {cases, failure.judgement, failure.family}); });
        if (cause) break;
    }
    if (cause) {
        failure.likely_cause = cause->words;
        failure.culprit = cause->culprit;
        if (cause->culprit) failure.mistake = cause->culprit->mutant.mistake;
        if (cause->smaller) std::tie(cases, failure.judgement) = *cause->smaller;
    }
    add_sanitizer_finding(solution, cases, failure);
    return cause ? cause->wrong_route : std::vector<Position>{};
}

}  // namespace gridsolve
