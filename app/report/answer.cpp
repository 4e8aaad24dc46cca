#include "report/answer.hpp"

#include "report/json.hpp"

#include <array>
#include <charconv>

namespace gridsolve::app {
namespace {

void append_number(std::string& out, Moves number) {
    std::array<char, 20> digits;
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    for (const char* digit = digits.data(); digit != end; ++digit) out += *digit;
}

void append_name(std::string& out, Square square, Coord rows) {
    std::array<char, longest_square_name> name;
    out.append(name.data(), static_cast<std::size_t>(write_name(name.data(), square, rows) - name.data()));
}

void append_sentence(std::string& out, const Answer& answer) {
    out += answer.reachable ? "To get from " : "There is no way from ";
    append_name(out, answer.ends.from, answer.rows);
    out += " to ";
    append_name(out, answer.ends.to, answer.rows);
    if (answer.reachable) append_number(out += " takes ", answer.moves);
    // The judge keeps the plural for one move too.
    out += answer.reachable ? " knight moves." : " for a knight.";
}

void append_route(std::string& out, const Answer& answer) {
    if (!answer.reachable) {
        out += "none";
        return;
    }
    for (const Cell cell : answer.route) {
        append_name(out, {cell, answer.ends.from.notation}, answer.rows);
        out += ' ';
    }
    out.pop_back();
}

}  // namespace

void append_answer(std::string& out, const Answer& answer, const ReportFormat& format) {
    switch (format.style) {
        case AnswerStyle::json: out += json_line(answer, format); return;
        case AnswerStyle::number: append_number(out, answer.reachable ? answer.moves : -1); break;
        case AnswerStyle::yes_or_no: out += answer.reachable ? "YES" : "NO"; break;
        case AnswerStyle::sentence: append_sentence(out, answer); break;
    }
    if (format.with_path) append_route(out += "\npath: ", answer);
    out += '\n';
}

std::string route_text(const Answer& answer) {
    std::string text;
    append_route(text, answer);
    return text;
}

}  // namespace gridsolve::app
