// Every JSON format. Each function gives one line, in ASCII, with its newline.
#pragma once

#include "report/answer_lines.hpp"
#include "report/grades.hpp"
#include "report/verdict_text.hpp"

namespace gridsolve::app {

std::string json_line(const Solved& solved, const AnswerFormat& format);
std::string json_line(CaseSolver& solver, const ProblemSpec& problem, const AnswerFormat& format, double seconds);
std::string json_line(const JudgedTest& test);
std::string json_line(const JudgedSubmission& submission);
std::string json_line(const Grade& grade, std::size_t tests);
std::string json_line(const StressReport& report);
/// The result of `check`.
std::string json_line(const std::optional<Mismatch>& mismatch);

}  // namespace gridsolve::app
