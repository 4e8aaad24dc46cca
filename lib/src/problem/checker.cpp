#include "problem/checker.hpp"

#include "unicode/text.hpp"

#include <algorithm>

namespace gridsolve {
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

}  // namespace

std::optional<Mismatch> first_mismatch(std::string_view expected, std::string_view actual, Comparing comparing) {
    const bool exact = comparing == Comparing::bytes;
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

}  // namespace gridsolve
