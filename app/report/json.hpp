// Every JSON format. Each function gives one line, in ASCII, with its newline.
#pragma once

#include "report/answer.hpp"

namespace gridsolve::app {

struct JudgedTest;
struct StressResult;

std::string json_line(const Answer& answer, const ReportFormat& format);
std::string json_line(const JudgedTest& test);
std::string json_line(const StressResult& result);

}  // namespace gridsolve::app
