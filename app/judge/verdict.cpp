#include "judge/verdict.hpp"

#include "board/text.hpp"

#include <fmt/format.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>

namespace gridsolve::app {
namespace {

constexpr std::string_view spacing = " \t\r\n\f\v";
constexpr std::size_t longest_kept = 200;

std::string_view take_token(std::string_view& text) {
    text.remove_prefix(std::min(text.find_first_not_of(spacing), text.size()));
    const std::string_view token = text.substr(0, text.find_first_of(spacing));
    text.remove_prefix(token.size());
    return token;
}

/// With its newline.
std::string_view take_line(std::string_view& text) {
    const std::string_view line = text.substr(0, std::min(text.find('\n'), text.size() - 1) + 1);
    text.remove_prefix(line.size());
    return line;
}

bool take_same_tokens(std::string_view wanted, std::string_view& actual) {
    const auto folded = [](char letter) { return to_lower(widen(letter)); };
    for (std::string_view token = take_token(wanted); !token.empty(); token = take_token(wanted)) {
        if (!std::ranges::equal(token, take_token(actual), {}, folded, folded)) return false;
    }
    return true;
}

std::string kept(std::string_view line) { return std::string(line.substr(0, longest_kept)); }

std::string next_line_trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(spacing), text.size()));
    const std::string_view line = take_line(text);
    return kept(line.substr(0, line.find_last_not_of(spacing) + 1));
}

/// A request too large for the system to grant never shows as resident memory.
bool says_out_of_memory(std::string_view errors) {
    constexpr std::array<std::string_view, 4> signs{"std::bad_alloc", "MemoryError", "memory allocation of",
                                                    "out of memory"};
    return std::ranges::any_of(signs,
                               [errors](std::string_view sign) { return errors.find(sign) != std::string_view::npos; });
}

}  // namespace

Judgement judgement_of(const RunReport& report, const Limits& limits) {
    const std::string errors(report.error_tail.data(), report.error_length);
    const auto judged = [&](Verdict verdict, std::string cause) {
        return Judgement{verdict, report.cpu_seconds, report.memory_kb, std::move(cause), std::nullopt, errors};
    };
    const int status = report.wait_status;
    const int signal = WIFSIGNALED(status) ? WTERMSIG(status) : 0;
    if (report.memory_kb > limits.memory_kb)
        return judged(Verdict::memory_limit, fmt::format("used over {} MB", limits.memory_kb / 1024));
    if (report.stop == Stop::output)
        return judged(Verdict::output_limit, fmt::format("wrote over {} MB", limits.output_bytes >> 20));
    if (report.stop == Stop::cpu || report.cpu_seconds > limits.cpu_seconds || signal == SIGXCPU) {
        return judged(Verdict::time_limit, fmt::format("used over {:g} s of CPU time", limits.cpu_seconds));
    }
    if (report.stop == Stop::wall)
        return judged(Verdict::time_limit,
                      fmt::format("still running after {:g} s on the wall clock", limits.wall_seconds));
    if (status == 0) return judged(Verdict::accepted, "");
    if (says_out_of_memory(errors)) return judged(Verdict::memory_limit, "asked for more memory than it could get");
    return judged(Verdict::runtime_error, signal != 0
                                              ? fmt::format("ended by signal {} ({})", signal, ::strsignal(signal))
                                              : fmt::format("exit code {}", WEXITSTATUS(status)));
}

std::optional<Mismatch> first_mismatch(std::string_view expected, std::string_view actual, bool exact) {
    std::int64_t number = 1;
    for (; !expected.empty(); ++number) {
        const std::string_view wanted = take_line(expected);
        const std::string_view before = actual;
        if (exact) {
            const std::string_view given = take_line(actual);
            if (given == wanted) continue;
            // The line ends are shown only if they are the difference.
            if (next_line_trimmed(given) == next_line_trimmed(wanted) || next_line_trimmed(given).empty())
                return Mismatch{number, kept(wanted), kept(given)};
        } else if (take_same_tokens(wanted, actual)) {
            continue;
        }
        return Mismatch{number, next_line_trimmed(wanted), next_line_trimmed(before)};
    }
    const std::string extra = exact ? kept(take_line(actual)) : next_line_trimmed(actual);
    if (extra.empty()) return std::nullopt;
    return Mismatch{number, "", extra};
}

}  // namespace gridsolve::app
