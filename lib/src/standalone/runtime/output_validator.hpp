// The main loop of an output validator, for a problem that has several right outputs.
#pragma once

#include "input.hpp"

#include <cstdlib>
#include <set>

constexpr char folded(char byte) { return byte >= 'A' && byte <= 'Z' ? char(byte + 'a' - 'A') : byte; }

inline bool is_near(std::string_view wanted, std::string_view given) {
    const auto decimal_of = [](std::string_view token) {
        const std::string digits(token);
        char* end = nullptr;
        const double value = std::strtod(digits.c_str(), &end);
        return token.empty() || *end != 0 || token.find_first_not_of("-.0123456789") != std::string::npos ? NAN : value;
    };
    const double right = decimal_of(wanted);
    return std::abs(decimal_of(given) - right) <= 1e-6 * std::max(1.0, std::abs(right));
}

/// One output, as far as it is right. The end of a route may be unclear until the next answer is read, so it keeps all
/// that may be left.
class Output {
public:
    /// Why it is wrong. Empty while it may be right.
    std::string fault;

    Output(std::string bytes, bool has_fractions) : bytes_(std::move(bytes)), has_fractions_(has_fractions) {}

    /// Calls `visit(rest)`, which offers the texts that may come next.
    template <class Visit>
    void take_answer(const Visit& visit) {
        if (!fault.empty()) return;
        reason.clear();
        for (const std::size_t left : std::exchange(lefts_, {}))
            visit(std::string_view(bytes_).substr(bytes_.size() - left));
        if (lefts_.empty()) fault = "case " + std::to_string(case_number) + ": " + reason;
    }
    /// Whether `rest` begins with the words of `right`, in any letter case.
    bool offer(std::string_view right, std::string_view rest) {
        for (std::string_view wanted = take_token(right); !wanted.empty(); wanted = take_token(right)) {
            const std::string_view given = take_token(rest);
            const auto is_same = [](char one, char other) { return folded(one) == folded(other); };
            if (std::equal(wanted.begin(), wanted.end(), given.begin(), given.end(), is_same)) continue;
            if (has_fractions_ && is_near(wanted, given)) continue;
            reason = "expected " + excerpt(wanted) + ", got " + excerpt(given);
            return false;
        }
        skip_spaces(rest);
        lefts_.insert(rest.size());
        return true;
    }
    void take_end() {
        if (!fault.empty() || *lefts_.begin() == 0) return;
        fault = "the last answer is followed by " +
                excerpt(std::string_view(bytes_).substr(bytes_.size() - *lefts_.begin()));
    }

    /// Why the last text that was offered did not fit.
    std::string reason;

private:
    std::string bytes_;
    bool has_fractions_;
    std::set<std::size_t> lefts_{bytes_.size()};
};

/// Takes any item of `one_of`.
template <class Problem>
struct AnyChoice {
    static void offer(Output& output, std::string_view rest) {
        for (choice = choices - 1; choice >= 0; --choice) {
            Kept::forget(of_choice);
            std::string other;
            Problem::print(other);
            output.offer(other, rest);
        }
        choice = 0;
    }
};

/// The arguments are the input, the judge's answer and a folder for feedback. The exit code is 42 for a right output,
/// 43 for a wrong one, and 1 if the judge's own files are at fault.
template <class Problem>
int validate_output(int count, char** arguments) try {
    require(count >= 4, "usage: validator INPUT ANSWER FEEDBACK_DIR < OUTPUT");
    const std::string answer = contents_of(std::fopen(arguments[2], "rb"));
    std::array outputs{Output(contents_of(stdin), Problem::has_fractions), Output(answer, Problem::has_fractions)};
    const auto take_answer = [&outputs] {
        Problem::solve();
        std::string right;
        Problem::print(right);
        std::optional<typename Problem::Others> others;
        if (Problem::is_found()) others.emplace();
        for (Output& output : outputs) {
            output.take_answer([&](std::string_view rest) {
                if ((!output.offer(right, rest) || Problem::takes_any_route) && others) others->offer(output, rest);
            });
        }
    };
    each_case<Problem>(contents_of(std::fopen(arguments[1], "rb")), [&] {
        for (Output& output : outputs)
            output.take_answer(
                [&](std::string_view rest) { output.offer(case_number > 1 ? Problem::between_answers : "", rest); });
        Problem::each_item(take_answer);
    });
    for (Output& output : outputs) output.take_end();
    if (!answer.empty() && !outputs[1].fault.empty()) fail("the judge's answer is wrong: " + outputs[1].fault);
    if (outputs[0].fault.empty()) return 42;
    if (std::FILE* const message = std::fopen((std::string(arguments[3]) + "/judgemessage.txt").c_str(), "w")) {
        std::fprintf(message, "%s\n", outputs[0].fault.c_str());
        std::fclose(message);
    }
    return 43;
} catch (const Failure& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
