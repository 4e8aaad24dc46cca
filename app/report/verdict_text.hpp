// The findings of `stress` and `judge` as text. A program's output is always escaped and shortened.
#pragma once

#include "draw/text_picture.hpp"
#include "judge/results.hpp"

#include <span>

namespace gridsolve::app {

std::string stress_text(const StressResult& result, const TextCanvas& canvas);

std::string judge_row(const JudgedTest& test, std::size_t name_width, bool ran_program);
std::string judge_summary(std::span<const JudgedTest> tests, bool ran_program);
/// `case 2: expected '3', got '4'`
std::string mismatch_text(const Mismatch& mismatch);

/// One line that a POSIX shell splits into the same words. Control characters need `$'...'`, as in bash and zsh.
std::string shell_line(std::span<const std::string> words);

}  // namespace gridsolve::app
