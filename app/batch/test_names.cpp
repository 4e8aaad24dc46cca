#include "batch/test_names.hpp"

#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

#include <array>
#include <filesystem>
#include <map>

namespace gridsolve::app {
namespace {

bool is_among(const std::string& word, std::string_view words) {
    return words.find(' ' + lower_case(word) + ' ') != std::string_view::npos;
}

/// These words tell a file's role wherever they stand.
TestRole role_of_word(const std::string& word) {
    if (is_among(word, " in inp input inputs stdin ")) return TestRole::input;
    return is_among(word, " out output outputs stdout ans answer answers expect expected ") ? TestRole::answer
                                                                                            : TestRole::none;
}

/// These often mean something else, so they count only as the suffix, or in a name such as `I.1`.
TestRole role_of_short_word(const std::string& word) {
    if (is_among(word, " i dat ")) return TestRole::input;
    return is_among(word, " o a ou ok diff sol solution res result ref exp correct ") ? TestRole::answer
                                                                                      : TestRole::none;
}

/// The runs of letters, of digits, and of anything else. `sampleInput` is two.
std::vector<std::string> runs_in(std::string_view text) {
    const auto kind_of = [](char byte) {
        return is_digit(widen(byte)) ? 0 : is_ascii_letter(widen(byte)) || widen(byte) >= 0x80 ? 1 : 2;
    };
    const std::string lower = lower_case(text);
    std::vector<std::string> runs;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const auto begins_here = [&](std::string_view word) {
            return std::string_view(lower).substr(at).starts_with(word);
        };
        const bool is_new_word = std::ranges::any_of(std::array{"input", "output", "answer"}, begins_here) ||
                                 (at > 0 && text[at] != lower[at] && text[at - 1] == lower[at - 1]);
        if (at == 0 || is_new_word || kind_of(text[at]) != kind_of(text[at - 1])) runs.emplace_back();
        runs.back() += text[at];
    }
    return runs;
}

/// Sources, notes and backups may have `input` in their names too.
bool is_other_kind_of_file(const std::filesystem::path& path) {
    return path.string().ends_with('~') ||
           is_among(path.extension(),
                    " .c .cc .cpp .cxx .h .hpp .py .pyc .java .class .kt .cs .js .rs .go .pas .sh .exe .ctd .viva "
                    ".md .tex .pdf .html .yaml .yml .toml .xml .png .jpg .svg .bak .orig .swp .tmp .log .desc ");
}

/// With any other suffix, such as `.csv`, a file is part of a test only if it has a partner.
bool has_suffix_of_test(const std::filesystem::path& path) {
    const std::vector<std::string> runs = runs_in(path.extension().string());
    return runs.size() < 2 || is_digit(widen(runs[1][0])) || is_among(runs[1], " txt ") ||
           role_of_word(runs[1]) != TestRole::none || role_of_short_word(runs[1]) != TestRole::none;
}

struct TestFileName {
    std::string path;
    TestRole role = TestRole::none;
    /// Whether the name alone shows the file to be part of a test, even if it has no partner.
    bool is_sure = false;
    /// The path without the word that gave the role, and the path's other words in lower case. Partners share one.
    std::string exact_key{};
    std::string loose_key{};
};

/// Where in the file's own name the word stands that tells its role, and that role.
std::pair<std::size_t, TestRole> role_among(const std::vector<std::string>& runs) {
    for (std::size_t at = runs.size(); at-- > 0;) {
        if (role_of_word(runs[at]) != TestRole::none) return {at, role_of_word(runs[at])};
    }
    // The suffix may be numbered, as in `q.o2`, or have `.txt` after it.
    std::size_t last = runs.size() - 1;
    if (last >= 2 && is_among(runs[last], " txt ")) last -= 2;
    if (last >= 1 && is_digit(widen(runs[last][0])) && runs[last - 1] != ".") --last;
    if (last > 0 && runs[last - 1] == "." && role_of_short_word(runs[last]) != TestRole::none)
        return {last, role_of_short_word(runs[last])};
    const bool is_numbered = runs.size() == 3 && runs[1] == "." && is_digit(widen(runs[2][0]));
    return {0, is_numbered && !is_among(runs[0], " a ") ? role_of_short_word(runs[0]) : TestRole::none};
}

TestFileName test_file_name(const std::filesystem::path& path) {
    TestFileName name{path.string()};
    const auto add_loosely = [&name](const std::string& run) {
        if (role_of_word(run) == TestRole::none && !is_among(run, " txt test tests case cases data ") &&
            !trimmed(run, "._- ").empty())
            name.loose_key += lower_case(run) + '/';
    };
    TestRole role_by_folder = TestRole::none;
    for (const std::filesystem::path& folder : path.parent_path()) {
        if (role_of_folder(folder) != TestRole::none) {
            role_by_folder = role_of_folder(folder);
        } else if (folder != "..") {
            name.exact_key += folder.string() + '/';
            std::ranges::for_each(runs_in(folder.string()), add_loosely);
        }
    }
    std::vector<std::string> runs = runs_in(path.filename().string());
    const auto [at, role] = role_among(runs);
    // In `output/1.dat`, the folder says more than the suffix.
    name.role = role_by_folder != TestRole::none && role_of_word(runs[at]) == TestRole::none ? role_by_folder : role;
    // `a.out` is what a compiler writes.
    const bool has_role_word = role_of_word(runs[at]) != TestRole::none && path.filename() != "a.out";
    if (role != TestRole::none) runs[at].clear();
    name.exact_key += joined(runs, "");
    const std::size_t folders_length = name.loose_key.size();
    std::ranges::for_each(runs, add_loosely);
    const std::string_view own_words = std::string_view(name.loose_key).substr(folders_length);
    const bool is_number = has_digit(own_words) && trimmed(own_words, "0123456789/").empty();
    name.is_sure =
        has_suffix_of_test(path) && (name.role == TestRole::none ? is_number : has_role_word || has_digit(own_words));
    return name;
}

bool is_left_out(const std::filesystem::path& path) {
    const auto is_hidden = [](const std::filesystem::path& part) {
        return part != ".." && part.string().starts_with('.');
    };
    // A problem package tests its own validators with these.
    const auto holds_no_tests = [](const std::filesystem::path& folder) {
        return is_among(folder, " invalid_input invalid_inputs invalid_output invalid_outputs valid_output __macosx ");
    };
    return std::ranges::any_of(path, is_hidden) || std::ranges::any_of(path.parent_path(), holds_no_tests);
}

std::vector<TestFileName> test_file_names(const std::vector<std::string>& paths) {
    std::vector<TestFileName> names;
    for (const std::filesystem::path path : paths) {
        if (path.filename() == unfinished_suite_mark)
            throw std::invalid_argument(
                path.string() +
                ": gen --suite was stopped before this set was whole, or gen --package was; run it again");
        if (is_left_out(path)) continue;
        if (is_among(path.extension(), " .gz .xz .bz2 .zst ") && path.stem().has_extension() &&
            role_of_word(path.stem().extension().string().substr(1)) != TestRole::none)
            throw std::invalid_argument(path.string() +
                                        ": this looks like part of a test, but is compressed; unpack it");
        if (!is_other_kind_of_file(path)) names.push_back(test_file_name(path));
    }
    return names;
}

}  // namespace

TestRole role_of_folder(const std::string& name) { return role_of_word(name); }

std::vector<TestNames> pair_test_names(const std::vector<std::string>& names) {
    const std::vector<TestFileName> files = test_file_names(names);
    // An answer's input is sought by these keys in turn. The last is for inputs that have no role in their names.
    std::array<std::map<std::string, std::vector<const TestFileName*>>, 3> inputs;
    for (const TestFileName& file : files) {
        if (file.role == TestRole::input) inputs[0][file.exact_key].push_back(&file);
        if (file.role != TestRole::answer)
            inputs[file.role == TestRole::input ? 1 : 2][file.loose_key].push_back(&file);
    }
    std::map<const TestFileName*, std::vector<std::string>> answers;
    for (const TestFileName& file : files) {
        if (file.role != TestRole::answer) {
            if (file.is_sure) answers.try_emplace(&file);
            continue;
        }
        std::vector<const TestFileName*> partners = inputs[0][file.exact_key];
        for (std::size_t tier = 1; partners.empty() && tier < inputs.size(); ++tier)
            partners = inputs[tier][file.loose_key];
        if (partners.size() > 1)
            throw std::invalid_argument(formatted("{}: these may be the answers to {} or to {}; rename one", file.path,
                                                  partners[0]->path, partners[1]->path));
        if (partners.empty() && file.is_sure)
            throw std::invalid_argument(
                file.path +
                ": this looks like a test's answers, but no input has a name to match; rename it, or move it away");
        if (!partners.empty()) answers[partners[0]].push_back(file.path);
    }
    std::vector<TestNames> tests;
    tests.reserve(answers.size());
    for (auto& [input, its_answers] : answers) tests.push_back({input->path, std::move(its_answers)});
    return tests;
}

}  // namespace gridsolve::app
