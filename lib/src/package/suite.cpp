#include "package/package.hpp"
#include "testkit/trials.hpp"
#include "unicode/formatted.hpp"

namespace gridsolve {
namespace {

class SuiteWriter {
public:
    SuiteWriter(std::uint64_t seed, std::string prefix, Destination& out)
        : seed_(seed), prefix_(std::move(prefix)), out_(&out) {}

    SuiteSummary write(const TestedProblem& problem) && {
        const std::vector<TestGroup>& groups = problem.stated.groups;
        if (groups.empty()) {
            write_tests(problem, "", "");
            return std::move(summary_);
        }
        for (const SuiteEntry& entry : suite_entries(problem, {}, seed_)) {
            if (is_sample(entry)) write_test(problem, entry.name, entry.make());
        }
        for (std::size_t index = 0; index < groups.size(); ++index) {
            // A group is judged by itself, so it needs even the tests that another has.
            written_.clear();
            try {
                write_tests(TestedProblem(*groups[index].problem), groups[index].name,
                            folder_of_group(problem.stated, index));
            } catch (const std::invalid_argument& error) {
                throw std::invalid_argument(formatted("the group '{}': {}", groups[index].name, error.what()));
            }
        }
        return std::move(summary_);
    }

private:
    static bool is_sample(const SuiteEntry& entry) { return entry.name.starts_with("sample/"); }

    void write_tests(const TestedProblem& problem, const std::string& group, const std::string& folder) {
        out_->show_progress("looking for cases that catch likely mistakes");
        Coverage coverage = coverage_of(problem, seed_, Thoroughness::thorough);
        std::vector<SuiteEntry> entries = suite_entries(problem, coverage, seed_);
        if (!group.empty()) std::erase_if(entries, is_sample);
        for (SuiteEntry& entry : entries) {
            if (!group.empty()) entry.name.insert(entry.name.find('/'), '/' + folder);
            out_->show_progress(
                formatted("test {} of {}: {}", &entry - entries.data() + 1, entries.size(), entry.name));
            const Trial trial = entry.make();
            coverage.add_catches_of(problem, trial.cases);
            write_test(problem, entry.name, trial);
        }
        SuiteSummary::Catches& catches = summary_.catches.emplace_back(SuiteSummary::Catches{group, coverage.mutants});
        for (const Mutant* const mutant : coverage.uncaught) catches.uncaught.push_back(mutant->mistake.words);
    }

    void write_test(const TestedProblem& problem, const std::string& name, const Trial& trial) {
        const std::string path = prefix_ + name;
        const std::string text = problem.text_of(trial.cases);
        summary_.falls_short = summary_.falls_short || trial.falls_short;
        if (!written_.insert(std::hash<std::string>{}(text)).second && !out_->has(path + ".in")) return;
        const AnswerKey key = problem.key_of(text);
        out_->add(path + ".in", text);
        out_->add(path + ".ans", key.text());
        if (summary_.tests++ == 0) summary_.first_sample = text;
        summary_.longest_answer = std::max(summary_.longest_answer, key.text().size());
    }

    std::uint64_t seed_;
    std::string prefix_;
    Destination* out_;
    SuiteSummary summary_;
    /// A problem with few possible inputs, such as one number, would get the same test many times.
    std::set<std::size_t> written_;
};

}  // namespace

SuiteSummary write_suite(const TestedProblem& problem, std::uint64_t seed, const std::string& prefix,
                         Destination& out) {
    return SuiteWriter(seed, prefix, out).write(problem);
}

std::string folder_of_group(const ProblemSpec& problem, std::size_t index) {
    return formatted("{:0{}}-{}", index + 1, std::to_string(problem.groups.size()).size(),
                     problem.groups.at(index).name);
}

}  // namespace gridsolve
