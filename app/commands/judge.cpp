#include "batch/tasks.hpp"
#include "batch/test_folder.hpp"
#include "cli/messages.hpp"
#include "commands/commands.hpp"
#include "commands/runners.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "io/progress.hpp"
#include "programs/solution.hpp"
#include "report/json.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

#include <algorithm>
#include <span>

namespace gridsolve::app {
namespace {

class Judging {
public:
    explicit Judging(const JudgeOptions& options)
        : options_(&options), settings_(resolve(options.program)), threads_(runner_count(options.threads)) {}

    Outcome run() {
        const ProgramOptions& program = options_->program;
        refuse_if_idle(!runs_program() && program.time_limit, "--time-limit", "without a program");
        refuse_if_idle(!runs_program() && program.memory_limit, "--memory-limit", "without a program");
        refuse_if_idle(!runs_program() && program.exact, "--exact", "without a program");
        const std::optional<Solution> solution =
            runs_program() ? std::optional(Solution(program.command, settings_.problem.spec.interface)) : std::nullopt;
        if (solution)
            runners_ = runners_for(threads_, settings_.comparing, solution->folder(settings_.problem.spec.interface));
        tests_ = tests_under(options_->folder.value());
        if (solution) {
            if (solution->is_source()) progress_.show("compiling " + solution->name());
            limits_ = settings_.limits_for(solution->language_name());
            build_ = solution->build(runners_.front(),
                                     {limits_, settings_.problem.spec.cpp_standards, settings_.problem.spec.interface});
            if (!build_.launch) return report_compile_error();
        }

        for (const StoredTest& test : tests_) name_width_ = std::max(name_width_, printable(test.name).size());
        rows_.resize(tests_.size());
        run_tasks(
            {tests_.size(), threads_, std::bind_front(&Judging::judge, this), std::bind_front(&Judging::take, this)});
        if (!program.json) write_output(judge_summary(judged_, runs_program(), std::ssize(tests_)));
        const Verdict worst = std::ranges::max(judged_, {}, [](const JudgedTest& test) {
                                  return test.judgement.verdict;
                              }).judgement.verdict;
        return worst == Verdict::broken_test ? Outcome::error
               : worst == Verdict::accepted  ? Outcome::success
                                             : Outcome::failed_verdict;
    }

private:
    struct Row {
        JudgedTest test;
        std::string warnings;
    };

    [[nodiscard]] bool runs_program() const { return !options_->program.command.empty(); }

    [[nodiscard]] Outcome report_compile_error() const {
        if (options_->program.json) {
            for (const StoredTest& test : std::span(tests_).first(options_->fail_fast ? 1 : tests_.size()))
                write_output(json_line(JudgedTest{test.name, build_.failure}));
        } else {
            write_output(compile_error_text(build_.failure));
        }
        return Outcome::failed_verdict;
    }

    void judge(std::size_t index, std::size_t worker) {
        const StoredTest& test = tests_[index];
        progress_.show(formatted("test {} of {}: {}", index + 1, tests_.size(), test.name));
        CheckedTest checked = check_test(test, settings_.problem, options_->strict);
        if (build_.launch && checked.key)
            checked.result.judgement = runners_[worker].judge(*build_.launch, input_of(test), *checked.key, limits_);
        rows_[index] = {std::move(checked.result), std::move(checked.warnings)};
    }

    bool take(std::size_t index) {
        auto [test, warnings] = std::move(rows_[index]);
        const Verdict verdict = test.judgement.verdict;
        const bool is_json = options_->program.json;
        if (!is_json && is_crash(verdict)) warnings += error_output_section(test.judgement.error_output);
        if (!options_->quiet || verdict != Verdict::accepted) {
            write_output(is_json ? json_line(test) : judge_row(test, name_width_, runs_program()));
            write_diagnostic(warnings);
        }
        // Every test is kept for the summary, which has no use for this.
        const std::string errors = std::move(test.judgement.error_output);
        judged_.push_back(std::move(test));
        return verdict == Verdict::accepted || !options_->fail_fast;
    }

    const JudgeOptions* options_;
    ProgramSettings settings_;
    std::size_t threads_;
    std::deque<Runner> runners_;
    ProgressLine progress_;
    /// Without a launch, only the files are checked.
    Build build_;
    Limits limits_;
    std::vector<StoredTest> tests_;
    std::size_t name_width_ = 0;
    std::vector<Row> rows_;
    std::vector<JudgedTest> judged_;
};

}  // namespace

Outcome run(const JudgeOptions& options) {
    const std::string& folder = options.folder.value();
    const bool is_package =
        options.program.command.empty() && exists(folder + "/problem.yaml") && exists(folder + "/data");
    return is_package ? judge_package(options) : Judging(options).run();
}

}  // namespace gridsolve::app
