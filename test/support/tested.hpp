// Generated cases, as the problem that they were made for reads them.
#pragma once

#include "problem/catalogue.hpp"
#include "problem/problem_file.hpp"
#include "testkit/invalid_inputs.hpp"
#include "testkit/trials.hpp"

#include <filesystem>
#include <fstream>
#include <sstream>

namespace gridsolve::test {

/// For a problem with [rules].
inline std::vector<Puzzle> puzzles_in(const ProblemSpec& problem, std::string_view text) {
    std::vector<Puzzle> puzzles;
    read_each_case(problem, text, Leniency::forgiving,
                   [&puzzles](const Case& read) { puzzles.push_back(read.puzzle); });
    return puzzles;
}

inline std::vector<Puzzle> puzzles_of(const TestedProblem& problem, const TestCases& cases) {
    return puzzles_in(problem.stated, problem.text_of(cases));
}

/// Why --strict refuses the cases. Empty if it does not.
inline std::string strict_refusal(const TestedProblem& problem, const TestCases& cases) {
    const std::string text = problem.text_of(cases);
    const std::optional<std::string> fault = why_invalid(problem.stated, text);
    return fault ? *fault + '\n' + text.substr(0, 500) : "";
}

/// Why the problem file is refused, or `none`.
inline std::string fault_in(const std::string& toml) {
    try {
        problem_in(toml);
    } catch (const ReadError& error) {
        return error.what();
    }
    return "none";
}

/// Problems in the rule language, which between them use most of it.
inline constexpr std::array<std::string_view, 14> example_names{"aoc-2019-18",
                                                                "aoc-2022-12",
                                                                "aoc-2023-17",
                                                                "aoc-2024-18",
                                                                "boj-2468",
                                                                "boj-2667",
                                                                "boj-3055",
                                                                "kattis-grid",
                                                                "kattis-jailbreak",
                                                                "kattis-keyboard",
                                                                "kattis-oceancurrents",
                                                                "leetcode-1631",
                                                                "usaco-cornmaze",
                                                                "uva-532"};

inline ProblemSpec problem_at(const std::filesystem::path& file) {
    std::ostringstream text;
    text << std::ifstream(file).rdbuf();
    return problem_in(text.str());
}

}  // namespace gridsolve::test
