#include "judge/hunt.hpp"

#include "board/text.hpp"
#include "io/output.hpp"
#include "io/stopwatch.hpp"
#include "judge/expected.hpp"
#include "testkit/shrinker.hpp"
#include "testkit/trials.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace gridsolve::app {
namespace {

/// One line on a terminal, rewritten in place.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { replace(""); }

    void show(const std::string& text, bool urgent) {
        if (urgent || since_shown_.seconds() > 0.1) replace(text);
    }

private:
    void replace(const std::string& text) {
        since_shown_ = {};
        if (is_terminal_) write_diagnostic("\r\x1b[K" + text);
    }

    bool is_terminal_ = ::isatty(STDERR_FILENO) != 0;
    Stopwatch since_shown_;
};

std::int64_t cells_in(const TestCases& cases) {
    std::int64_t cells = 0;
    for (const Board& board : cases) cells += std::max(board.grid.size().cells(), std::int64_t{1});
    return cells;
}

std::string size_in_words(Problem problem, const TestCases& cases) {
    if (problem == Problem::knight) return counted(std::ssize(cases), "pair");
    Size largest;
    for (const Board& board : cases)
        largest = {std::max(largest.rows, board.grid.size().rows), std::max(largest.cols, board.grid.size().cols)};
    return fmt::format("{} of {}{}", counted(std::ssize(cases), "case"), cases.size() > 1 ? "up to " : "",
                       gridsolve::name_of(largest));
}

/// Such a run is not repeated more often than it must be.
bool is_slow(const Judgement& judgement) { return judgement.cpu_seconds > 1; }

class Hunt {
public:
    Hunt(Program& program, const Rules& rules, std::uint64_t seed, double budget)
        : program_(&program), rules_(rules), budget_(budget), result_{rules.problem, seed} {}

    // What a trial holds depends on its scale, its number and the seed alone. The clock only decides how many run.
    StressResult run() && {
        const bool passed = passes(sample_trial(rules_.problem)) && passes(edge_trial(rules_.problem)) &&
                            passes_rounds(Scale::tiny, 20, 0.1) && passes_rounds(Scale::small, 8, 0.15) &&
                            passes_rounds(Scale::medium, 2, 0.2) && passes_rounds(Scale::extreme, 1, 0) &&
                            passes_rounds(Scale::full, 1, 0);
        is_first_pass_ = false;
        while (passed && clock_.seconds() < budget_ && passes_rounds(Scale::heavy, 1, 1) &&
               passes_rounds(Scale::extreme, 2, 1) && passes_rounds(Scale::tiny, 10, 1) &&
               passes_rounds(Scale::small, 20, 1) && passes_rounds(Scale::medium, 5, 1)) {}
        if (!result_.failure) finish_tally();
        return std::move(result_);
    }

private:
    struct Cost {
        std::int64_t cells = 0;
        SlowestRun run;
    };

    Judgement judge(const TestCases& cases, const Rules& rules) {
        return program_->judge(input_text(rules_.problem, cases), expected_output(rules_.problem, cases), rules);
    }

    /// Stops early once `share` of the budget has gone, but not before the families' first turns.
    bool passes_rounds(Scale scale, std::size_t rounds, double share) {
        const std::size_t length = round_length(rules_.problem, scale);
        const std::size_t owed = !is_first_pass_ ? 0 : scale == Scale::small || scale == Scale::medium ? 2 : length;
        for (std::size_t turn = 0; turn < rounds * length && (turn < owed || clock_.seconds() < share * budget_);
             ++turn) {
            const Trial trial = make_trial(rules_.problem, scale, next_index_[scale]++, result_.seed);
            progress_.show(fmt::format("run {}, {:.0f} of {:g} s: {} {}", result_.runs + 1, clock_.seconds(), budget_,
                                       gridsolve::name_of(scale), trial.family),
                           scale >= Scale::extreme);
            if (!passes(trial, scale >= Scale::full)) return false;
        }
        return true;
    }

    bool passes(const Trial& trial, bool is_timed = false) {
        const Judgement judgement = judge(trial.cases, rules_);
        ++result_.runs;
        result_.cases += std::ssize(trial.cases);
        result_.seconds = clock_.seconds();
        if (judgement.verdict != Verdict::accepted) {
            result_.failure = explain(trial, judgement);
            return false;
        }
        if (!is_timed) return true;
        Cost& cost = costs_[trial.family];
        if (const std::int64_t cells = cells_in(trial.cases);
            std::pair(cells, judgement.cpu_seconds) > std::pair(cost.cells, cost.run.cpu_seconds)) {
            cost = {cells, {trial.family, size_in_words(rules_.problem, trial.cases), judgement.cpu_seconds}};
        }
        return true;
    }

    // The budget may end before every family has had its largest input, so they are compared by time per cell.
    void finish_tally() {
        for (const Family& family : families_of(rules_.problem)) result_.families.emplace_back(family.name);
        const auto rate = [](const auto& entry) {
            return entry.second.run.cpu_seconds / static_cast<double>(entry.second.cells);
        };
        result_.slowest = std::ranges::max_element(costs_, {}, rate)->second.run;
    }

    /// Runs the input again, several times if that is quick. Nothing if any run gave another verdict.
    std::optional<Judgement> confirmed(const TestCases& cases, Verdict verdict) {
        const Stopwatch confirming;
        Judgement judgement;
        for (std::size_t run = 0; run < 8 && confirming.seconds() < 0.3; ++run) {
            progress_.show(fmt::format("{}: checking that it repeats", name_of(verdict)), run == 0);
            judgement = judge(cases, rules_);
            if (judgement.verdict != verdict) return std::nullopt;
        }
        return judgement;
    }

    /// Candidates to report, smallest first.
    std::vector<TestCases> shrunk(const TestCases& cases, Verdict verdict) {
        const Stopwatch shrinking;
        const double allowance = std::max(budget_ / 2, 5.0);
        const TryInput attempt = [&](const TestCases& candidate) {
            if (shrinking.seconds() > allowance) return Attempt::out_of_time;
            progress_.show(
                fmt::format("{}: shrinking, at {}", name_of(verdict), size_in_words(rules_.problem, candidate)), false);
            // Waiting out the whole limit at each step would leave time for few steps. The result is checked in full.
            Rules quick = rules_;
            constexpr std::int64_t few_cells = 10'000;
            if (verdict == Verdict::time_limit && cells_in(candidate) < few_cells) {
                quick.limits = with_cpu_seconds(quick.limits, std::min(quick.limits.cpu_seconds, 0.5));
            }
            const Judgement judgement = judge(candidate, quick);
            if (judgement.verdict != verdict) return Attempt::differs;
            if (is_slow(judgement) && quick.limits.cpu_seconds == rules_.limits.cpu_seconds)
                slow_failure_ = {input_text(rules_.problem, candidate), judgement};
            return Attempt::still_fails;
        };
        TestCases fewer = drop_cases(cases, attempt);
        TestCases smallest = shrink(rules_.problem, fewer, attempt);
        return {std::move(smallest), std::move(fewer)};
    }

    bool replace_with_smaller(TestCases& cases, Judgement& judgement) {
        std::vector<std::string> tried{input_text(rules_.problem, cases)};
        for (TestCases& candidate : shrunk(cases, judgement.verdict)) {
            const std::string text = input_text(rules_.problem, candidate);
            if (std::ranges::count(tried, text) != 0) continue;
            tried.push_back(text);
            const std::optional<Judgement> found =
                text == slow_failure_.first ? slow_failure_.second : confirmed(candidate, judgement.verdict);
            if (!found) continue;
            judgement = *found;
            cases = std::move(candidate);
            return true;
        }
        return false;
    }

    StressFailure explain(const Trial& trial, const Judgement& first) {
        const Problem problem = rules_.problem;
        StressFailure failure{first, trial.family};
        failure.found_size = size_in_words(problem, trial.cases);
        TestCases cases = trial.cases;
        // A slow failure is not run again at first, since any smaller input that fails shows that it repeats.
        failure.repeats = is_slow(first) || confirmed(cases, first.verdict);
        if (failure.repeats && !replace_with_smaller(cases, failure.judgement) && is_slow(first)) {
            failure.repeats = confirmed(cases, first.verdict).has_value();
        }
        failure.input = input_text(problem, cases);
        failure.size = size_in_words(problem, cases);
        const std::optional<Mismatch>& mismatch = failure.judgement.mismatch;
        if (const std::int64_t at_fault = cases.size() == 1 ? 1
                                          : mismatch        ? mismatch->case_number
                                                            : 0;
            at_fault >= 1 && at_fault <= std::ssize(cases)) {
            failure.board = cases[static_cast<std::size_t>(at_fault - 1)];
            failure.answer = answer_to(problem, *failure.board);
        }
        return failure;
    }

    Program* program_;
    Rules rules_;
    double budget_;
    StressResult result_;
    Stopwatch clock_;
    ProgressLine progress_;
    /// The last input that failed slowly under the full limits while shrinking, and how.
    std::pair<std::string, Judgement> slow_failure_;
    bool is_first_pass_ = true;
    std::map<Scale, std::size_t> next_index_;
    std::map<std::string, Cost> costs_;
};

}  // namespace

StressResult hunt(Program& program, const Rules& rules, std::uint64_t seed, double budget_seconds) {
    return Hunt(program, rules, seed, budget_seconds).run();
}

}  // namespace gridsolve::app
