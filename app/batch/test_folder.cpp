#include "batch/test_folder.hpp"

#include "batch/answer_files.hpp"
#include "batch/test_names.hpp"
#include "cli/messages.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "unicode/text.hpp"

#include <algorithm>
#include <cstring>
#include <set>

namespace gridsolve::app {
namespace {

namespace fs = std::filesystem;

/// A folder named `input` may have its answers in one named `output` beside it.
std::vector<std::string> answers_beside(const std::string& folder) {
    const fs::path own = fs::canonical(folder);
    std::vector<std::string> names;
    if (role_of_folder(own.filename()) != TestRole::input) return names;
    for (const fs::directory_entry& entry : fs::directory_iterator(own.parent_path())) {
        if (!entry.is_directory() || role_of_folder(entry.path().filename()) != TestRole::answer) continue;
        for (const std::string& name : files_under(entry.path()))
            names.push_back(".." / entry.path().filename() / name);
    }
    return names;
}

/// With no `forgiving` options, the test must have the exact format.
CheckedTest checked_with(const StoredTest& test, const ProblemSpec& problem, const ReadOptions* forgiving) {
    CheckedTest checked{{}, {test.name, {}}, {}};
    try {
        try {
            checked.key = load_answer_key(test.path, problem, {.strict = true}, checked.warnings);
        } catch (const std::runtime_error& error) {
            if (forgiving == nullptr) throw;
            checked.result.format_fault = error.what();
            checked.key = load_answer_key(test.path, problem, *forgiving, checked.warnings);
        }
        for (const std::string& answers : test.answers) check_stored_answers(checked.key.value(), answers);
        if (test.answers.empty()) checked.result.judgement.cause = "no answers to check";
    } catch (const std::runtime_error& error) {
        mark_broken(checked, error.what());
    }
    return checked;
}

}  // namespace

void mark_broken(CheckedTest& test, const std::string& cause) {
    test.key.reset();
    test.result = {test.result.name, {.verdict = Verdict::broken_test, .cause = cause}};
    test.warnings += message_line("broken test: " + cause);
}

std::vector<std::string> files_under(const std::string& folder) {
    std::error_code error;
    if (!fs::is_directory(folder, error))
        throw std::invalid_argument(folder + ": " + (error ? error.message() : "this is not a folder"));
    std::vector<std::string> names;
    // Links may lead to a folder twice, or in a circle. They wait their turn, so that a folder keeps its own name.
    std::set<fs::path> seen;
    for (std::set<std::pair<bool, fs::path>> waiting{{false, folder}}; !waiting.empty();) {
        const auto [is_linked, next] = waiting.extract(waiting.begin()).value();
        if (!seen.insert(fs::canonical(next)).second) continue;
        for (const fs::directory_entry& entry : fs::directory_iterator(next)) {
            if (entry.is_directory(error)) {
                waiting.emplace(is_linked || entry.is_symlink(), entry.path());
            } else {
                names.push_back(entry.path().lexically_relative(folder).string());
            }
        }
    }
    std::ranges::sort(names, [](const std::string& one, const std::string& other) {
        return ::strverscmp(one.c_str(), other.c_str()) < 0;
    });
    return names;
}

std::vector<StoredTest> tests_under(const std::string& folder) {
    std::vector<std::string> names = files_under(folder);
    std::ranges::move(answers_beside(folder), std::back_inserter(names));
    const auto path_of = [&folder](const std::string& name) { return (fs::path(folder) / name).string(); };
    std::vector<StoredTest> tests;
    try {
        for (const auto& [input, answers] : pair_test_names(names)) {
            tests.push_back({input, path_of(input), {}});
            std::ranges::transform(answers, std::back_inserter(tests.back().answers), path_of);
        }
    } catch (const std::invalid_argument& error) {
        throw std::invalid_argument(path_of(error.what()));
    }
    if (tests.empty())
        throw std::invalid_argument(folder +
                                    ": no tests: no file under this folder is named as in 1.in, 01 or input1.txt");
    return tests;
}

CheckedTest check_test(const StoredTest& test, const ChosenProblem& problem, bool is_strict) {
    return checked_with(test, problem.spec, is_strict ? nullptr : &problem.forgiving);
}

CheckedTest check_exactly(const StoredTest& test, const ProblemSpec& problem) {
    return checked_with(test, problem, nullptr);
}

std::string input_of(const StoredTest& test) {
    return with_file_context(test.path, [&test] { return contents_of(test.path, Contents::bytes); });
}

}  // namespace gridsolve::app
