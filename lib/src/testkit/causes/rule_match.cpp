// Whether a program's answers are those of one of the problem's mutants.
#include "search/language/rule_solver.hpp"
#include "testkit/causes/prober.hpp"
#include "testkit/causes/suspect.hpp"
#include "testkit/mutants/derivation.hpp"
#include "testkit/shrinker.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

#include <list>

namespace gridsolve {
namespace {

class RuleMatch {
public:
    explicit RuleMatch(Prober& prober)
        : prober_(&prober), problem_(&prober.problem()), search_(*problem_, prober.solution().options.seed) {}

    Cause run(const TestCase& failing, const std::string& output) {
        // Under --exact, the fault may be in the spacing alone, where no mutant differs from the truth.
        if (truth_.may_print(failing, 1, output)) return std::nullopt;
        learnt_ = mutants_that_print(*problem_, failing, output);
        // On a large board, only what needs one can be tried in good time.
        constexpr std::int64_t most_bulk = 20'000;
        for (const std::span<const Mutant> mutants : {std::span<const Mutant>(learnt_), problem_->mutants()}) {
            for (const Mutant& mutant : mutants) {
                if (bulk_of(failing) <= most_bulk || mutant.mistake.kind == MistakeKind::overflow)
                    suspects_.emplace_back(*problem_, mutant, suspects_.size());
            }
        }
        observations_.push_back({failing, 1, output, true});
        sift();
        try_unpicked(failing);
        for (std::size_t turn = 0; turn < 4 && !suspects_.empty(); ++turn) try_variants(std::exchange(undecided_, {}));
        for (std::size_t round = 0;
             round < 20 && !suspects_.empty() && (wrong() < enough_wrong || suspects_.size() > 1); ++round) {
            const TestCases cases = telling_cases();
            if (cases.empty()) break;
            try_on(cases);
        }
        try_larger();
        // A mistake that hardly any case shows must make do with those that there are.
        constexpr std::int64_t fewest_wrong = 6;
        if (suspects_.empty() || (wrong() < fewest_wrong && !is_of_least_size(failing))) return std::nullopt;
        // Many mutants give one answer for every case, and so would a program that does anything else amiss.
        const auto is_other = [this](const Observation& seen) {
            return !have_same_words(seen.output, observations_[0].output);
        };
        if (suspects_.front().solver.mutant().mistake.kind != MistakeKind::no_way &&
            std::ranges::none_of(observations_, is_other))
            return std::nullopt;
        return finding_for(suspects_.front().solver, failing);
    }

private:
    static constexpr std::int64_t enough_wrong = 16;

    [[nodiscard]] std::int64_t wrong() const { return std::ranges::count(observations_, true, &Observation::is_wrong); }
    [[nodiscard]] bool has_time() const { return prober_->solution().seconds_left() > 0; }

    [[nodiscard]] bool is_of_least_size(const TestCase& failing) const {
        const auto is_larger = [&failing](const Observation& seen) {
            return seen.is_wrong && seen.test.extent != failing.extent;
        };
        return failing.extent.cells() == 1 && std::ranges::none_of(observations_, is_larger);
    }

    /// Drops the mutants that would have answered otherwise. One that needs a long search among its variants waits
    /// until no other is left.
    void sift() {
        try_variants(std::exchange(suspects_, {}));
        while (suspects_.empty() && !undecided_.empty() && patience_ > 0) try_variants(std::exchange(undecided_, {}));
    }

    void try_variants(std::list<Suspect> tried) {
        using Fit = Suspect::Fit;
        constexpr std::size_t variants_a_turn = 400;
        while (!tried.empty()) {
            if (!has_time()) throw Inconclusive();
            const std::int64_t before = tried.front().solver.work();
            const Fit fit = tried.front().fit_to(observations_, variants_a_turn);
            if (fit == Fit::undecided) patience_ -= tried.front().solver.work() - before;
            std::list<Suspect>& next = fit == Fit::yes ? suspects_ : undecided_;
            fit == Fit::no ? tried.pop_front() : next.splice(next.end(), tried, tried.begin());
        }
        suspects_.sort([](const Suspect& one, const Suspect& other) { return one.rank < other.rank; });
    }

    /// Cases that were chosen with no suspect in mind show whether the program is also wrong in some other way.
    void try_unpicked(const TestCase& failing) {
        const auto try_some = [this](std::size_t count, const std::function<std::optional<Probe>()>& next) {
            TestCases cases;
            for (std::size_t tries = 0; !suspects_.empty() && cases.size() < count && tries < 10 * count; ++tries) {
                if (std::optional<Probe> probe = next(); probe && search_.is_new(*probe))
                    cases.push_back(std::move(probe->test));
            }
            try_on(cases);
        };
        if (const std::optional<Probe> first = search_.probe_of(failing); first && search_.keep(*first))
            try_some(20, [&] { return search_.edited(*first); });
        try_some(70, [this] { return search_.fresh(); });
        if (!suspects_.empty()) try_on(prober_->solution().coverage().cases);
    }

    /// Two mistakes may agree on all small boards. So the first suspect must also hold on larger ones, and above all on
    /// those that it gets wrong.
    void try_larger() {
        constexpr std::int64_t allowed_work = 60'000'000;
        constexpr std::size_t any_cases = 8;
        constexpr std::size_t most_cases_tried = 32;
        TestCases cases;
        for (const std::int64_t began = search_.work();
             !suspects_.empty() && cases.size() < most_cases_tried && search_.work() - began < allowed_work;) {
            const std::optional<Probe> probe = search_.fresh_large();
            if (!probe || search_.text_of(*probe, suspects_.front().solver) == MutantSolver::no_answer) continue;
            if ((cases.size() < any_cases || search_.catches(*probe, suspects_.front().solver)) &&
                search_.is_new(*probe))
                cases.push_back(probe->test);
        }
        try_on(cases);
    }

    void try_on(const TestCases& cases) {
        // A route may be empty, and then it is unclear where the next answer starts.
        const Wording& wording = problem_->model.wording;
        const auto at_once = static_cast<std::ptrdiff_t>(
            prober_->problem().model.has_several_answers() || !wording.between.empty() ? 1 : prober_->cases_at_once());
        for (auto first = cases.begin(); first != cases.end() && !suspects_.empty();) {
            const auto last = first + std::min(cases.end() - first, at_once);
            observe({std::exchange(first, last), last});
            sift();
        }
    }

    void observe(const TestCases& cases) {
        const Judgement judgement = prober_->run(cases);
        if (judgement.verdict != Verdict::accepted && judgement.verdict != Verdict::wrong_answer)
            return suspects_.clear(), undecided_.clear();
        std::vector<std::string> outputs;
        std::string_view rest = judgement.output;
        bool has_lines = true;
        for (const TestCase& test : cases.size() == 1 ? std::span<const TestCase>() : cases) {
            const std::string right = truth_.text_of(test, std::ssize(outputs) + 1);
            has_lines = has_lines && count_of(right, '\n') == 1 && !rest.empty();
            outputs.emplace_back(judgement.verdict == Verdict::accepted ? right : take_line(rest));
        }
        if (cases.size() == 1) outputs = {judgement.output};
        if (cases.size() > 1 && judgement.verdict != Verdict::accepted && !(has_lines && have_same_words(rest, ""))) {
            for (const TestCase& test : cases) observe({test});
            return;
        }
        for (std::size_t at = 0; at < cases.size(); ++at) {
            const auto number = static_cast<std::int64_t>(at) + 1;
            const bool is_wrong =
                judgement.verdict != Verdict::accepted && !truth_.may_print(cases[at], number, outputs[at]);
            observations_.push_back({cases[at], number, outputs[at], is_wrong});
            if (const std::optional<Probe> probe = is_wrong ? search_.probe_of(cases[at]) : std::nullopt)
                search_.add_parent(*probe);
        }
    }

    /// Cases on which the suspects differ and, while too few have been seen, on which the first of them is wrong.
    TestCases telling_cases() {
        constexpr std::int64_t allowed_work = 80'000'000;
        constexpr std::size_t enough = 8;
        TestCases cases;
        MutantSolver& first = suspects_.front().solver;
        const bool lacks_wrong = wrong() < enough_wrong;
        for (const std::int64_t began = search_.work();
             cases.size() < enough &&
             search_.work() - began < allowed_work * (lacks_wrong ? 3 : 1) / (cases.empty() ? 1 : 4);) {
            if (!has_time()) throw Inconclusive();
            const std::optional<Probe> probe = search_.next();
            if (!probe) continue;
            const bool is_caught = search_.catches(*probe, first);
            const std::string text = suspects_.size() > 1 ? search_.text_of(*probe, first) : "";
            const auto differs = [&](Suspect& other) {
                const std::string its = search_.text_of(*probe, other.solver);
                return its != text &&
                       !(other.solver.may_print(probe->test, 1, text) && first.may_print(probe->test, 1, its));
            };
            const bool tells =
                (lacks_wrong && is_caught) || std::any_of(std::next(suspects_.begin()), suspects_.end(), differs);
            if (tells && search_.is_new(*probe)) cases.push_back(probe->test);
            if (tells || (is_caught && prober_->random().chance(10))) search_.add_parent(*probe);
        }
        return cases;
    }

    /// Shrinking against the mutant needs no run of the program, so it can start from many cases, and get past a
    /// case from which nothing can be dropped.
    std::optional<std::pair<TestCases, Judgement>> smaller_failure(MutantSolver& mutant, const TestCase& failing) {
        constexpr std::int64_t allowed_work = 60'000'000;
        const std::int64_t began = search_.work();
        const TryInput attempt = [&](const TestCases& candidate) {
            if (search_.work() - began > allowed_work || !has_time()) return Attempt::out_of_time;
            const std::optional<Probe> probe = candidate.size() == 1 ? search_.probe_of(candidate[0]) : std::nullopt;
            return probe && search_.catches(*probe, mutant) ? Attempt::still_fails : Attempt::differs;
        };
        TestCases starts;
        for (const Observation& seen : observations_) {
            if (seen.is_wrong) starts.push_back(seen.test);
        }
        const auto bulk = [](const TestCase& test) { return bulk_of(test); };
        std::ranges::stable_sort(starts, {}, bulk);
        constexpr std::size_t most_starts = 12;
        starts.resize(std::min(starts.size(), most_starts));
        for (TestCase& start : starts) start = shrink(*problem_, {start}, attempt).at(0);
        const TestCases smallest{*std::ranges::min_element(starts, {}, bulk)};
        if (bulk_of(smallest) >= bulk_of(failing) || !has_time()) return std::nullopt;
        const Judgement judgement = prober_->run(smallest);
        return judgement.verdict == Verdict::wrong_answer && mutant.may_print(smallest[0], 1, judgement.output)
                   ? std::optional(std::pair(smallest, judgement))
                   : std::nullopt;
    }

    Finding finding_for(MutantSolver& mutant, const TestCase& failing) {
        Finding finding(formatted("{}. That mistake gives the same answers on all {} cases that were tried, the {} too",
                                  mutant.mutant().mistake.words, observations_.size(),
                                  wrong() == 1 ? "wrong one" : formatted("{} wrong ones", wrong())));
        // Two rules that always agree say the same thing. A wrong rule and a wrong search do not.
        const auto is_unlike = [&mutant](const Suspect& other) {
            return other.solver.mutant().searches.empty() != mutant.mutant().searches.empty();
        };
        if (const auto other = std::ranges::find_if(suspects_, is_unlike); other != suspects_.end())
            finding.words +=
                ". So does this one, which no case has told from it: " + other->solver.mutant().mistake.words;
        finding.culprit = {mutant.mutant(), mutant.variant()};
        finding.smaller = smaller_failure(mutant, failing);
        const TestCase& shown = finding.smaller ? finding.smaller->first[0] : failing;
        mutant.at_wrong_answer(shown, truth_.text_of(shown), [&](CaseSolver& solver) {
            for (const Stop& stop : solver.solver().result().route)
                finding.wrong_route.push_back(stop.position - solver.solver().corner());
        });
        return finding;
    }

    Prober* prober_;
    const TestedProblem* problem_;
    CaseSearch search_;
    const Mutant right_{};
    MutantSolver truth_{*problem_, right_};
    std::vector<Mutant> learnt_;
    /// The mutants that agree with all the program's answers so far, the likeliest first.
    std::list<Suspect> suspects_;
    std::list<Suspect> undecided_;
    /// The work that is left for those.
    std::int64_t patience_ = 3'000'000'000;
    std::deque<Observation> observations_;
};

}  // namespace

Cause if_rule_is_wrong(Prober& prober, const Evidence& evidence) {
    if (evidence.judgement.verdict != Verdict::wrong_answer || evidence.cases.size() != 1 || !prober.problem().is_exact)
        return std::nullopt;
    return RuleMatch(prober).run(evidence.cases[0], evidence.judgement.output);
}

}  // namespace gridsolve
