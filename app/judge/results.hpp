// What `stress` and `judge` find.
#pragma once

#include <gridsolve/read.hpp>

#include "report/answer.hpp"

#include <array>

namespace gridsolve::app {

enum class Verdict : std::uint8_t {
    accepted,
    wrong_answer,
    time_limit,
    memory_limit,
    runtime_error,
    output_limit,
    broken_test
};

constexpr std::string_view name_of(Verdict verdict) {
    constexpr std::array<std::string_view, 7> names{"AC", "WA", "TLE", "MLE", "RE", "OLE", "BROKEN"};
    return names.at(static_cast<std::size_t>(verdict));
}

/// Either text is empty if that side had nothing more.
struct Mismatch {
    std::int64_t case_number = 0;
    std::string expected;
    std::string actual;
};

struct Judgement {
    Verdict verdict = Verdict::accepted;
    double cpu_seconds = 0;
    std::int64_t memory_kb = 0;
    /// In words, for a verdict that has no mismatch.
    std::string cause{};
    std::optional<Mismatch> mismatch{};
    std::string error_output{};
};

struct JudgedTest {
    std::string name;
    Judgement judgement;
};

struct StressFailure {
    Judgement judgement;
    std::string family;
    /// False if the same input has also given another verdict.
    bool repeats = true;
    std::string input{};
    /// The sizes of the input as it was found, and as it is now, in words.
    std::string found_size{};
    std::string size{};
    /// The case at fault, if that is known.
    std::optional<Board> board{};
    std::optional<Answer> answer{};
    std::string command{};
    std::optional<std::string> saved_as{};
};

struct SlowestRun {
    std::string family;
    std::string size;
    double cpu_seconds = 0;
};

struct StressResult {
    Problem problem = Problem::queen;
    std::uint64_t seed = 0;
    std::int64_t runs = 0;
    std::int64_t cases = 0;
    double seconds = 0;
    std::vector<std::string> families{};
    SlowestRun slowest{};
    std::optional<StressFailure> failure{};
};

}  // namespace gridsolve::app
