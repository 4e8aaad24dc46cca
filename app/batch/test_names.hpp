// Which of a folder's files are tests, and which hold their answers, by their names alone.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace gridsolve::app {

/// A file of this name stands in a folder while `gen` names the files in it.
inline constexpr std::string_view unfinished_suite_mark = ".gridsolve-unfinished";

struct TestNames {
    std::string input;
    std::vector<std::string> answers{};
};

enum class TestRole : std::uint8_t { none, input, answer };

/// The role of a folder that is named just `input`, `out` or the like.
TestRole role_of_folder(const std::string& name);

/// `names` are relative paths. An input and its answers have the same name but for the words that tell their roles,
/// such as `in` and `ans`. Throws std::invalid_argument, starting with its name, for a file that looks like part of a
/// test and cannot be used.
std::vector<TestNames> pair_test_names(const std::vector<std::string>& names);

}  // namespace gridsolve::app
