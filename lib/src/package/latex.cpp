#include "package/latex.hpp"

namespace gridsolve::latex {

std::string text(std::string_view plain) {
    static const std::map<char, std::string_view> commands{
        {'\\', "textbackslash"}, {'~', "textasciitilde"}, {'^', "textasciicircum"},
        {'<', "textless"},       {'>', "textgreater"},    {'|', "textbar"},
        {'"', "textquotedbl"},   {'\'', "char39"},        {'`', "char96"}};
    std::string escaped;
    char before = 0;
    for (const char byte : printable(plain)) {
        // Two dashes or commas would become one sign, and two spaces one.
        if (byte == before && (byte == '-' || byte == ',')) escaped += "\\mbox{}";
        if (std::string_view("#$%&_{}").find(byte) != std::string_view::npos || (byte == ' ' && before == ' '))
            escaped += '\\';
        const auto command = commands.find(before = byte);
        escaped += command != commands.end() ? formatted("\\{}{{}}", command->second) : std::string{byte};
    }
    return escaped;
}

std::string code(std::string_view plain) {
    // In HTML a quote stays straight only in \verb.
    const std::size_t quote = plain.find_first_of("'`");
    if (quote == std::string_view::npos) return plain.empty() ? "" : formatted("\\texttt{{{}}}", text(plain));
    return formatted("{}\\verb|{}|{}", code(plain.substr(0, quote)), plain[quote], code(plain.substr(quote + 1)));
}

std::string blank(std::string_view what) { return formatted("{{\\bfseries [Fill in: {}]}}", what); }

std::string number(std::int64_t value) {
    std::string digits = std::to_string(value);
    const std::size_t sign = value < 0 ? 1 : 0;
    const std::size_t length = digits.size() - sign;
    if (length > 5 && digits.find_last_not_of('0') == sign) {
        const std::string factor = digits[sign] == '1' ? "" : digits.substr(sign, 1) + " \\cdot ";
        return formatted("{}{}10^{{{}}}", digits.substr(0, sign), factor, length - 1);
    }
    for (std::size_t end = digits.size(); length > 4 && end > 3 + sign;) digits.insert(end -= 3, "\\,");
    return digits;
}

std::string variable(std::string_view name) {
    const bool is_letter = !name.empty() && is_ascii_letter(widen(name[0]));
    if (is_letter && name.size() == 1) return std::string(name);
    if (is_letter && name.find_first_not_of("0123456789", 1) == std::string_view::npos)
        return formatted("{}_{{{}}}", name[0], name.substr(1));
    return formatted("\\mathit{{{}}}", text(name));
}

std::string series(const std::vector<std::string>& phrases, std::string_view conjunction) {
    if (phrases.size() < 2) return joined(phrases, "");
    return formatted("{} {} {}", joined(std::span(phrases).first(phrases.size() - 1), ", "), conjunction,
                     phrases.back());
}

std::string amount(std::int64_t count, std::string_view noun) {
    constexpr std::array<std::string_view, 10> words{"no",   "one", "two",   "three", "four",
                                                     "five", "six", "seven", "eight", "nine"};
    const std::string figure = count >= 0 && count < std::ssize(words)
                                   ? std::string(words.at(static_cast<std::size_t>(count)))
                                   : '$' + number(count) + '$';
    return formatted("{} {}{}", figure, noun, count == 1 ? "" : "s");
}

std::string sentence(std::string clause) {
    if (!clause.empty() && clause[0] >= 'a' && clause[0] <= 'z') clause[0] = static_cast<char>(clause[0] - 'a' + 'A');
    return clause.ends_with('\n') ? clause : clause + '.';
}

std::string items(const std::vector<std::string>& entries) {
    std::string list = "\\begin{itemize}\n";
    for (const std::string& entry : entries) list += formatted("\\item {}\n", trimmed(entry, "\n"));
    return list + "\\end{itemize}\n";
}

std::string lines(std::string_view plain) {
    std::vector<std::string> each;
    while (!plain.empty()) {
        const std::string_view line = first_line(take_line(plain));
        each.push_back(line.empty() ? "an empty line" : "the line ``" + code(line) + "''");
    }
    return joined(each, " and then ");
}

std::string count_of_cells(Range count) {
    if (count.most == 0) return "no cell";
    if (count.least == count.most) return "exactly " + amount(count.most, "cell");
    if (count.most >= Cells::most) return "at least " + amount(count.least, "cell");
    if (count.least == 0) return "at most " + amount(count.most, "cell");
    return formatted("from ${}$ to ${}$ cells", number(count.least), number(count.most));
}

std::string cells_that_are(Range count, const std::string& what) {
    const std::string cells = count_of_cells(count);
    return formatted("{} {} {}", cells, cells.ends_with('s') ? "are" : "is", what);
}

std::string any_of_cells(std::vector<std::int64_t> cells, const CellRules& rules) {
    const auto spelling = [&rules](std::int64_t cell) {
        std::string plain;
        if (!rules.has_numbers) append_utf8(plain, static_cast<char32_t>(cell));
        if (rules.has_numbers) plain = rules.words.contains(cell) ? rules.words.at(cell) : std::to_string(cell);
        return plain;
    };
    const auto is_in_order = [&](std::int64_t cell) {
        const char32_t first = widen(spelling(cell)[0]);
        return is_digit(first) || is_ascii_letter(first);
    };
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    std::vector<std::string> names;
    for (std::size_t first = 0; first < cells.size(); ++first) {
        std::size_t last = first;
        while (last + 1 < cells.size() && cells[last + 1] == cells[last] + 1 && is_in_order(cells[last]) &&
               is_in_order(cells[last + 1]) && !rules.words.contains(cells[last]))
            ++last;
        names.push_back(spelling(cells[first]) == " " ? "a space" : code(spelling(cells[first])));
        // The judge's fonts may lack it.
        if (!rules.has_numbers && cells[first] > '~') names.back() += formatted(" (U+{:04X})", cells[first]);
        if (last >= first + 3) names.back() += " to " + code(spelling(cells[first = last]));
    }
    return series(names, "or");
}

}  // namespace gridsolve::latex
