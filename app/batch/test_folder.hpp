// The tests in a folder, in any judge's layout, and their answers.
#pragma once

#include "cli/chosen_problem.hpp"
#include "testkit/judgement.hpp"

#include <filesystem>

namespace gridsolve::app {

/// Every file under it, relative to it, with `2` before `10`. Throws std::invalid_argument if it is no folder.
std::vector<std::string> files_under(const std::string& folder);

struct StoredTest {
    /// Relative to the folder.
    std::string name;
    std::string path;
    /// Files that hold its answers.
    std::vector<std::string> answers;
};

/// Throws std::invalid_argument if there is none.
std::vector<StoredTest> tests_under(const std::string& folder);

struct CheckedTest {
    /// Nothing if it is broken.
    std::optional<AnswerKey> key;
    /// Before any program has run.
    JudgedTest result;
    /// Whole lines.
    std::string warnings;
};

void mark_broken(CheckedTest& test, const std::string& cause);

/// Works out its answers, and holds any stored ones against them. If `is_strict`, it must have the exact format.
CheckedTest check_test(const StoredTest& test, const ChosenProblem& problem, bool is_strict);
/// The same under the exact format of a problem, which must outlive the result.
CheckedTest check_exactly(const StoredTest& test, const ProblemSpec& problem);
/// Throws std::runtime_error, naming the file.
std::string input_of(const StoredTest& test);

}  // namespace gridsolve::app
