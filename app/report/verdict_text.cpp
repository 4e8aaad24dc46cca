#include "report/verdict_text.hpp"

#include "report/failing_routes.hpp"
#include "testkit/trials.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

#include <algorithm>
#include <map>

namespace gridsolve::app {
namespace {

constexpr std::string_view off_format = "outside the problem's format";

std::string answer_text(const std::string& answer) { return answer.empty() ? "nothing" : excerpt(answer, 60); }

std::string_view meaning_of(Verdict verdict) {
    constexpr std::array<std::string_view, 8> meanings{
        "accepted",      "wrong answer",          "time limit exceeded", "memory limit exceeded",
        "runtime error", "output limit exceeded", "compile error",       "broken test"};
    return meanings.at(static_cast<std::size_t>(verdict));
}

/// The lines that are not blank, without their indentation.
std::vector<std::string_view> lines_with_text(std::string_view text) {
    std::vector<std::string_view> lines;
    for (std::size_t at = 0; (at = text.find_first_not_of(" \t\r\n", at)) != std::string_view::npos;
         at += lines.back().size())
        lines.push_back(text.substr(at, text.find_first_of("\r\n", at) - at));
    return lines;
}

/// The first line of a crash report. Sanitizers, Java, Rust and Go put the cause and its location at the top.
std::optional<std::size_t> start_of_report(std::span<const std::string_view> lines) {
    for (const std::string_view sign : {"==ERROR: ", "Sanitizer: ", "runtime error: ", "Exception in thread",
                                        "panicked at", "panic: ", "fatal error: "}) {
        for (std::size_t line = 0; line < lines.size(); ++line) {
            if (lines[line].find(sign) != std::string_view::npos && !lines[line].starts_with("SUMMARY: ")) return line;
        }
    }
    return std::nullopt;
}

/// Where the failing input came from. Only a name that `gen` accepts is called a family.
std::string origin_of(const StressFailure& failure) {
    if (failure.family == sample_trial) return "a sample";
    if (failure.family == smallest_trial) return "the smallest boards";
    if (failure.family == thin_trial) return "the longest thin boards";
    if (failure.family == mutants_trial) return "cases that catch likely mistakes";
    if (failure.family == edges_trial) return "known edge cases";
    return failure.family == mixed_trial ? "cases of several families" : "family " + failure.family;
}

std::string input_section(const StressFailure& failure, bool is_saved) {
    constexpr std::size_t most_bytes = 3000;
    const std::string heading = failure.size == failure.found_size
                                    ? formatted("input ({})", failure.size)
                                    : formatted("input ({}, {}shrunk from {})", failure.size,
                                                failure.shrinking_timed_out ? "partly " : "", failure.found_size);
    if (failure.input.size() <= most_bytes && std::ranges::count(failure.input, '\n') <= 130)
        return heading + ":\n" + failure.input;
    return heading + (is_saved ? ": too long to print\n" : ": too long to print; add --save FILE to keep it\n");
}

std::string failure_text(const StressReport& report, const StressFailure& failure, const TextCanvas& canvas) {
    const Judgement& judgement = failure.judgement;
    if (judgement.verdict == Verdict::compile_error) return compile_error_text(judgement);
    // A student has no command to run again with other options.
    const bool has_command = !report.command.empty();
    const std::string advice = has_command ? " To give it more, raise --budget." : "";
    std::string text =
        formatted("{}: {}{}\n", name_of(judgement.verdict), meaning_of(judgement.verdict),
                  has_command ? formatted(" on run {} ({})", report.result.runs, origin_of(failure)) : "");
    if (!judgement.cause.empty()) text += formatted("cause: {}\n", judgement.cause);
    if (!failure.repeats) {
        text +=
            "The failure did not repeat when the same input was run again, so it was not shrunk.\n"
            "Look for uninitialised memory, randomness, or a time close to the limit.\n";
    }
    if (failure.shrinking_timed_out)
        text += "Shrinking ran out of time, so a smaller input may fail too." + advice + '\n';
    text += input_section(failure, report.saved_as || !has_command);
    if (const std::optional<Mismatch>& mismatch = judgement.mismatch) {
        text += formatted("case {}\nexpected: {}\nactual:   {}\n", mismatch->case_number,
                          answer_text(mismatch->expected), answer_text(mismatch->actual));
        if (!mismatch->reason.empty()) text += formatted("reason: {}\n", mismatch->reason);
    }
    text += error_output_section(judgement.error_output);
    if (failure.case_at_fault) text += route_section(report, *failure.case_at_fault, canvas);
    const std::string cause = failure.likely_cause.value_or("");
    if (!cause.empty()) text += formatted("likely cause: {}\n", cause);
    if (failure.cause_timed_out) text += "The search for a likely cause ran out of time." + advice + '\n';
    if (failure.sanitizer_finding && !cause.ends_with(*failure.sanitizer_finding))
        text += formatted("also, {}{}\n", sanitizers_stop_at, *failure.sanitizer_finding);
    if (report.saved_as) text += formatted("saved: {}\n", printable(*report.saved_as));
    if (report.was_late) text += "This came late in the budget. If the repeat passes, raise --budget.\n";
    return !has_command ? text : text + formatted("repeat: {}\n", report.command);
}

}  // namespace

std::string stress_text(const StressReport& report, const TextCanvas& canvas) {
    const StressResult& result = report.result;
    if (result.failure) return failure_text(report, *result.failure, canvas);
    std::string text = formatted("AC: no failure in {} with {} ({:.1f} s, seed {})\n", counted(result.runs, "run"),
                                 counted(result.cases, "case"), result.seconds, result.seed);
    if (!result.families.empty()) text += formatted("families: {}\n", joined(result.families, " "));
    if (const std::optional<SlowestRun>& slowest = result.slowest)
        text += formatted("slowest: {}, {:.3f} s of CPU time for {}\n", slowest->family, slowest->cpu_seconds,
                          slowest->size);
    if (result.sanitized_runs > 0)
        text += formatted("sanitizers: nothing found in {}\n", counted(result.sanitized_runs, "more run"));
    if (!result.untried.empty())
        text +=
            formatted("cut short or left out, for lack of time: {}; raise --budget\n", joined(result.untried, ", "));
    return text;
}

std::string error_output_section(std::string_view errors) {
    constexpr std::size_t top_lines = 10;
    constexpr std::size_t last_lines = 5;
    std::vector<std::string_view> lines = lines_with_text(errors);
    // After a sanitizer's summary comes only its map of memory.
    const auto summary =
        std::find_if(lines.rbegin(), lines.rend(), [](std::string_view line) { return line.starts_with("SUMMARY: "); });
    if (summary != lines.rend() && errors.find("Shadow bytes") != std::string_view::npos)
        lines.erase(summary.base(), lines.end());
    const std::size_t top = start_of_report(lines).value_or(lines.size());
    std::string text;
    for (std::size_t line = 0; line < lines.size(); ++line) {
        if ((line >= top && line < top + top_lines) || line + last_lines >= lines.size()) {
            text += "  " + excerpt(lines[line], 200) + '\n';
        } else if (!text.ends_with("  ...\n")) {
            text += "  ...\n";
        }
    }
    return text.empty() ? "" : "its standard error ends:\n" + text;
}

std::string compile_error_text(const Judgement& judgement, std::size_t most_lines) {
    std::string text = formatted("{}: {}\n", name_of(judgement.verdict), printable(judgement.cause));
    std::string_view rest = judgement.error_output;
    for (std::size_t count = 0; count < most_lines && !rest.empty(); ++count) {
        // Keep the indentation, since a caret points into the line above.
        const std::string_view line = first_line(take_line(rest));
        if (!line.empty()) text += "  " + printable(line.substr(0, 300)) + '\n';
    }
    return text;
}

std::string mismatch_text(const Mismatch& mismatch) {
    if (!mismatch.reason.empty()) return formatted("case {}: {}", mismatch.case_number, mismatch.reason);
    return formatted("case {}: expected {}, got {}", mismatch.case_number, answer_text(mismatch.expected),
                     answer_text(mismatch.actual));
}

std::string check_text(const std::optional<Mismatch>& mismatch) {
    return mismatch ? "WA: " + mismatch_text(*mismatch) + '\n' : "AC\n";
}

std::string judge_row(const JudgedTest& test, std::size_t name_width, bool ran_program) {
    const Judgement& judgement = test.judgement;
    std::string row = formatted("{:<{}}  {:<3}", printable(test.name), name_width, name_of(judgement.verdict));
    if (judgement.verdict != Verdict::broken_test) {
        if (ran_program)
            row += formatted(" {:7.3f} s {:7.1f} MB", judgement.cpu_seconds,
                             static_cast<double>(judgement.memory_kb) / 1024);
        std::string diagnostic = judgement.mismatch ? mismatch_text(*judgement.mismatch) : judgement.cause;
        if (!test.format_fault.empty())
            diagnostic += formatted("{}the test is {}: {}", diagnostic.empty() ? "" : "; ", off_format,
                                    printable(test.format_fault));
        row += "  " + diagnostic;
    }
    return row.substr(0, row.find_last_not_of(' ') + 1) + '\n';
}

std::optional<Verdict> JudgedSubmission::verdict() const {
    for (const JudgedTest& test : tests) {
        if (test.judgement.verdict != Verdict::accepted) return test.judgement.verdict;
    }
    return tests.empty() ? std::nullopt : std::optional(Verdict::accepted);
}

std::string judge_row(const JudgedSubmission& submission, std::size_t name_width) {
    if (!submission.verdict())
        return formatted("{:<{}}  not run: {}\n", printable(submission.name), name_width, printable(submission.fault));
    Judgement whole{*submission.verdict()};
    for (const JudgedTest& test : submission.tests) {
        whole.cpu_seconds = std::max(whole.cpu_seconds, test.judgement.cpu_seconds);
        whole.memory_kb = std::max(whole.memory_kb, test.judgement.memory_kb);
    }
    if (submission.points) whole.cause = counted(*submission.points, "point");
    if (!submission.fault.empty())
        whole.cause += (whole.cause.empty() ? "UNEXPECTED: " : "; UNEXPECTED: ") + submission.fault;
    return judge_row({submission.name, whole}, name_width, true);
}

std::string judge_summary(std::span<const JudgedTest> tests, bool ran_program, std::int64_t all_tests) {
    std::map<Verdict, std::int64_t> counts{{Verdict::accepted, 0}};
    double slowest = 0;
    std::int64_t largest = 0;
    for (const JudgedTest& test : tests) {
        ++counts[test.judgement.verdict];
        slowest = std::max(slowest, test.judgement.cpu_seconds);
        largest = std::max(largest, test.judgement.memory_kb);
    }
    const std::int64_t faulty =
        std::ranges::count_if(tests, [](const JudgedTest& test) { return !test.format_fault.empty(); });
    if (!ran_program) counts[Verdict::accepted] -= faulty;
    std::string text;
    for (const auto& [verdict, count] : counts) {
        text += verdict == Verdict::accepted ? formatted("{} of {} {}", count, counted(std::ssize(tests), "test"),
                                                         ran_program ? "passed" : "sound")
                                             : formatted(", {} {}", count, name_of(verdict));
    }
    if (all_tests > std::ssize(tests)) text += formatted("; {} more not run", all_tests - std::ssize(tests));
    if (ran_program)
        text += formatted("; at most {:.3f} s and {:.1f} MB", slowest, static_cast<double>(largest) / 1024);
    if (faulty > 0) text += formatted("; {} {}", counted(faulty, "test"), off_format);
    return text + '\n';
}

std::string shell_line(std::span<const std::string> words) {
    std::string line;
    for (const std::string& word : words) line.append(line.empty() ? "" : " ").append(shell_word(word));
    return line;
}

}  // namespace gridsolve::app
