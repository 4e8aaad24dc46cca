// `judge` on a problem package: its tests, its invalid inputs, and then its example solutions.
#include "batch/tasks.hpp"
#include "batch/test_folder.hpp"
#include "cli/messages.hpp"
#include "commands/commands.hpp"
#include "commands/runners.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "io/progress.hpp"
#include "package/expectations.hpp"
#include "package/package.hpp"
#include "programs/solution.hpp"
#include "report/json.hpp"
#include "testkit/invalid_inputs.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve::app {
namespace {

class PackageJudging {
public:
    explicit PackageJudging(const JudgeOptions& options)
        : options_(&options),
          settings_(resolve(options.program)),
          problem_(&settings_.problem.spec),
          root_(options.folder.value()),
          runners_(runners_for(runner_count(options.threads), settings_.comparing, Runner::Folder::temporary)) {}

    Outcome run() {
        find_inputs();
        run_tasks({inputs_.size(), runners_.size(),
                   [this](std::size_t index, std::size_t /*worker*/) { check(inputs_[index]); }});
        run_validators();
        const std::span<const Input> all = inputs_;
        if (!report_inputs(all.first(test_count_)) || !report_inputs(all.subspan(test_count_))) return Outcome::error;
        return judge_submissions();
    }

private:
    /// A test, or an input that must be refused.
    struct Input {
        StoredTest file;
        bool is_valid;
        const TestGroup* group;
        CheckedTest checked{};
        /// By one of the package's validators.
        bool is_refused = false;

        [[nodiscard]] bool is_broken() const { return checked.result.judgement.verdict == Verdict::broken_test; }
    };

    static void warn(const std::string& text) { write_diagnostic(message_line("warning: " + text)); }

    /// In order, with the folder's name before each, and without hidden ones.
    [[nodiscard]] std::set<std::string> entries_of(const std::string& folder) const {
        std::set<std::string> names;
        if (!std::filesystem::is_directory(root_ / folder)) return names;
        for (const std::filesystem::directory_entry& entry : std::filesystem::directory_iterator(root_ / folder)) {
            if (const std::string name = entry.path().filename(); !name.starts_with('.'))
                names.insert(folder + '/' + name);
        }
        return names;
    }

    [[nodiscard]] const TestGroup* group_of(const std::string& name, const std::string& parent) const {
        for (std::size_t index = 0; index < problem_->groups.size(); ++index) {
            if (name.starts_with(parent + folder_of_group(*problem_, index) + '/')) return &problem_->groups[index];
        }
        return nullptr;
    }

    void find_inputs() {
        for (StoredTest test : tests_under(root_ / "data")) {
            const TestGroup* const group = group_of(test.name, "secret/");
            test.name.insert(0, "data/");
            inputs_.push_back({std::move(test), true, group});
        }
        test_count_ = inputs_.size();
        for (const TestGroup& group : problem_->groups) {
            if (std::ranges::count(inputs_, &group, &Input::group) == 0)
                throw std::invalid_argument(
                    formatted("{}: the group '{}' has no tests",
                              (root_ / "data/secret" /
                               folder_of_group(*problem_, static_cast<std::size_t>(&group - problem_->groups.data())))
                                  .string(),
                              group.name));
        }
        for (const std::string& folder :
             {std::string(invalid_input_folder), formatted("data/{}", invalid_input_folder)}) {
            for (const std::string& name :
                 entries_of(folder).empty() ? std::vector<std::string>{} : files_under(root_ / folder)) {
                if (name.ends_with(".in"))
                    inputs_.push_back({{folder + '/' + name, root_ / folder / name, {}}, false, group_of(name, "")});
            }
        }
    }

    void check(Input& input) {
        progress_.show("checking " + input.file.name);
        const ProblemSpec& limited = input.group != nullptr ? *input.group->problem : *problem_;
        if (input.is_valid) {
            input.checked = check_exactly(input.file, limited);
            if (!problem_->groups.empty() && input.group == nullptr && input.file.name.starts_with("data/secret/"))
                mark_broken(input.checked, input.file.path + ": it is in none of the problem's groups");
            return;
        }
        const std::optional<std::string> fault = why_invalid(limited, input_of(input.file));
        input.checked.result = {input.file.name, {.cause = "refused: " + fault.value_or("")}};
        if (!fault) mark_broken(input.checked, input.file.path + ": it is valid, and so is not refused");
    }

    /// Throws std::invalid_argument if it is no program, or if its compiler is missing.
    Build build(const std::string& name, Limits& limits) {
        progress_.show("compiling " + name);
        // A package's programs use the standard streams, whatever the problem's own judge offers.
        const std::string path = root_ / name;
        const Solution solution =
            std::filesystem::is_directory(path) ? Solution::of_folder(path, {}) : Solution({path}, {});
        limits = settings_.limits_for(solution.language_name());
        return solution.build(runners_.front(), {limits});
    }

    /// Every validator must accept a test, and at least one must refuse an invalid input.
    void run_validators() {
        std::set<std::string> names = entries_of("input_validators");
        names.merge(entries_of("input_format_validators"));
        const std::int64_t ran = std::ranges::count_if(names, std::bind_front(&PackageJudging::run_validator, this));
        if (ran == 0 || ran < std::ssize(names)) return;
        for (Input& input : std::span(inputs_).subspan(test_count_)) {
            if (!input.is_refused && !input.is_broken())
                mark_broken(input.checked, input.file.path + ": no input validator refuses it");
        }
    }

    /// Returns false if it cannot be run.
    bool run_validator(const std::string& name) {
        Build built;
        try {
            Limits unused;
            built = build(name, unused);
        } catch (const std::invalid_argument& error) {
            warn(formatted("{} was not run, so the validators may let invalid inputs through: {}", name, error.what()));
            return false;
        }
        if (!built.launch) throw FileError(name + " does not compile", compile_error_text(built.failure));
        const auto validate = [&](std::size_t index, std::size_t worker) {
            Input& input = inputs_[index];
            if (input.is_broken()) return;
            progress_.show("validating " + input.file.name);
            Launch launch = *built.launch;
            launch.command.front() = std::exchange(launch.executable, "/bin/sh");
            launch.command.insert(launch.command.begin(), {"sh", "-c", R"("$@" <"$0" >/dev/null; test $? = 42)",
                                                           std::filesystem::absolute(input.file.path)});
            if (input.group != nullptr) launch.command.push_back(input.group->name);
            // The format's usual limits for a validator.
            const Verdict verdict = runners_[worker].run_tool(launch, {60, std::int64_t{2048} << 10}).verdict;
            if (verdict == Verdict::accepted) return;
            input.is_refused = true;
            if (input.is_valid)
                mark_broken(input.checked, formatted("{}: {} does not accept it", input.file.path, name));
        };
        run_tasks({inputs_.size(), runners_.size(), validate});
        return true;
    }

    /// Returns whether all are sound.
    [[nodiscard]] bool report_inputs(std::span<const Input> inputs) const {
        if (inputs.empty()) return true;
        std::size_t width = 0;
        for (const Input& input : inputs) width = std::max(width, printable(input.file.name).size());
        std::vector<JudgedTest> rows;
        std::int64_t sound = 0;
        for (const Input& input : inputs) {
            const JudgedTest& row = rows.emplace_back(input.checked.result);
            const bool is_sound = !input.is_broken();
            sound += is_sound ? 1 : 0;
            if (is_sound && options_->quiet) continue;
            write_output(options_->program.json ? json_line(row) : judge_row(row, width, false));
            write_diagnostic(input.checked.warnings);
            if (!is_sound && options_->fail_fast) break;
        }
        if (!options_->program.json)
            write_output(inputs[0].is_valid
                             ? judge_summary(rows, false, std::ssize(inputs))
                             : formatted("{} of {} refused\n", sound, counted(std::ssize(rows), "invalid input")));
        return sound == std::ssize(inputs);
    }

    [[nodiscard]] std::map<std::string, const Expectation*> find_submissions() const {
        const std::string settings = root_ / "problem.yaml";
        const PackageVersion version =
            version_of_package(with_file_context(settings, [&] { return contents_of(settings, Contents::text); }));
        std::map<std::string, const Expectation*> submissions;
        for (const std::string& folder : entries_of("submissions")) {
            const Expectation* const expected = expectation_of(folder.substr(folder.find('/') + 1), version);
            if (expected == nullptr)
                warn(folder + " was left out, since it is no folder that says what verdict to expect");
            for (const std::string& name : expected != nullptr ? entries_of(folder) : std::set<std::string>{})
                submissions[name] = expected;
        }
        if (entries_of("submissions/accepted").empty()) warn("a package needs a solution in submissions/accepted");
        return submissions;
    }

    Outcome judge_submissions() {
        const std::map<std::string, const Expectation*> submissions = find_submissions();
        std::size_t width = 0;
        for (const auto& [name, expected] : submissions) width = std::max(width, printable(name).size());
        Outcome outcome = Outcome::success;
        std::int64_t judged = 0;
        std::int64_t as_expected = 0;
        for (const auto& [name, expected] : submissions) {
            const JudgedSubmission submission = judge_submission(name, *expected);
            ++judged;
            as_expected += submission.fault.empty() ? 1 : 0;
            if (submission.fault.empty() && options_->quiet) continue;
            write_output(options_->program.json ? json_line(submission) : judge_row(submission, width));
            if (submission.fault.empty()) continue;
            if (submission.verdict() == Verdict::compile_error && !options_->program.json)
                write_diagnostic(compile_error_text(submission.tests[0].judgement));
            outcome = std::max(outcome, submission.verdict() ? Outcome::failed_verdict : Outcome::error);
            if (options_->fail_fast) break;
        }
        if (!options_->program.json && judged > 0)
            write_output(formatted("{} of {} as expected\n", as_expected, counted(judged, "submission")));
        return outcome;
    }

    JudgedSubmission judge_submission(const std::string& name, const Expectation& expected) {
        JudgedSubmission submission{name};
        try {
            Limits limits;
            const Build built = build(name, limits);
            if (!built.launch) return {name, {{inputs_[0].file.name, built.failure}}, {}, "it does not compile"};
            std::vector<Judgement> judgements(test_count_);
            const auto work = [&](std::size_t index, std::size_t worker) {
                const Input& test = inputs_[index];
                progress_.show(formatted("{} on test {} of {}", name, index + 1, test_count_));
                judgements[index] =
                    runners_[worker].judge(*built.launch, input_of(test.file), test.checked.key.value(), limits);
            };
            const auto take = [&](std::size_t index) {
                submission.tests.push_back({inputs_[index].file.name, std::move(judgements[index])});
                return expected.permits(submission.tests.back().judgement.verdict);
            };
            run_tasks({test_count_, runners_.size(), work, take});
        } catch (const std::invalid_argument& error) {
            return {name, {}, {}, error.what()};
        } catch (const CannotStart& error) {
            return {name, {}, {}, error.what()};
        }
        if (!problem_->groups.empty() && submission.tests.size() == test_count_)
            submission.points = points_of(submission.tests);
        submission.fault = fault_of(submission, expected);
        return submission;
    }

    [[nodiscard]] std::int64_t points_of(std::span<const JudgedTest> tests) const {
        std::set<const TestGroup*> failed;
        for (std::size_t index = 0; index < tests.size(); ++index) {
            if (tests[index].judgement.verdict != Verdict::accepted) failed.insert(inputs_[index].group);
        }
        std::int64_t points = 0;
        for (const TestGroup& group : problem_->groups) points += failed.contains(&group) ? 0 : group.points;
        return points;
    }

    [[nodiscard]] std::string fault_of(const JudgedSubmission& submission, const Expectation& expected) const {
        const auto& [name, last, format_fault] = submission.tests.back();
        if (!expected.permits(last.verdict))
            return formatted("{} on {}: {}", name_of(last.verdict), printable(name),
                             last.mismatch ? mismatch_text(*last.mismatch) : last.cause);
        if (std::ranges::none_of(submission.tests,
                                 [&](const JudgedTest& test) { return expected.is_met_by(test.judgement.verdict); }))
            return "no test gave " + replaced(std::string(expected.required), " ", " or ");
        if (!expected.is_partial) return "";
        if (!submission.points) return "the problem has no groups, so there are no partial scores";
        return submission.points == 0               ? "it passes no group"
               : submission.points == points_of({}) ? "it passes every group"
                                                    : "";
    }

    const JudgeOptions* options_;
    ProgramSettings settings_;
    const ProblemSpec* problem_;
    std::filesystem::path root_;
    std::deque<Runner> runners_;
    ProgressLine progress_;
    /// The tests come first.
    std::vector<Input> inputs_;
    std::size_t test_count_ = 0;
};

}  // namespace

Outcome judge_package(const JudgeOptions& options) { return PackageJudging(options).run(); }

}  // namespace gridsolve::app
