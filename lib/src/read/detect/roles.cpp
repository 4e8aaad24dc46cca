#include "read/detect/detect.hpp"
#include "read/squares.hpp"
#include "unicode/text.hpp"

#include <algorithm>

namespace gridsolve {
namespace {

bool has_usual_word(std::string_view text) {
    const std::string lower = lower_case(text);
    return std::ranges::any_of(usual_title_words,
                               [&lower](std::string_view word) { return lower.find(word) != std::string::npos; });
}

bool is_underline(const Line& line, const Alphabet& alphabet) {
    const std::string_view text = unwrapped(line.text);
    if (text.size() < 3 || text.find_first_not_of(text[0]) != std::string_view::npos) return false;
    if (text[0] == '=') return alphabet.symbol('=') == Symbol::unknown;
    return text[0] == '-' && alphabet.symbol('-') != Symbol::floor &&
           (alphabet.symbol('-') != Symbol::wall || alphabet.style_of('-') == WallStyle::lines);
}

/// Such as `# Exported 2024-01-01`, or the `sep=,` with which a spreadsheet names its separator.
bool is_comment(const Line& line, const Alphabet& alphabet) {
    const std::string text = lower_case(unwrapped(line.text));
    if (text.starts_with("sep=") && text.size() <= 5) return true;
    const std::size_t lead = text.find_first_not_of("#/%");
    if (lead == 0 || lead == std::string::npos || text[lead] != ' ') return false;
    // A damaged row of a walled board starts like that too, but goes on to more walls.
    return std::ranges::none_of(text.substr(lead), [&alphabet](char byte) {
        return alphabet.is_terrain(widen(byte)) && !is_ascii_letter(widen(byte)) && !is_digit(widen(byte)) &&
               byte != '-' && byte != '.';
    });
}

/// Whether a title that stands against a board of this width might be one of its rows, damaged.
bool might_be_row(const Line& title, const Alphabet& alphabet, std::size_t width) {
    if (title.has_extras) return title.width == width;
    if (title.is_label || has_usual_word(title.text) || is_underline(title, alphabet) || is_comment(title, alphabet))
        return false;
    const std::u32string text = characters_of(unwrapped(title.text));
    const auto is_terrain = [&alphabet](char32_t character) { return alphabet.is_terrain(character); };
    constexpr std::u32string_view separators = U" \t,;";
    if (text.find_first_of(separators) == std::u32string::npos) {
        return text.size() == width || std::ranges::any_of(text, is_terrain);
    }
    const auto is_break = [&](std::size_t at) {
        return at >= text.size() || separators.find(text[at]) != std::u32string::npos;
    };
    for (std::size_t at = 0; at < text.size(); ++at) {
        const bool stands_alone = (at == 0 || is_break(at - 1)) && is_break(at + 1);
        if (stands_alone && is_terrain(text[at]) && !is_digit(text[at]) && text[at] != '-') return true;
    }
    return text.size() == width && std::ranges::count_if(text, is_terrain) >= 2;
}

}  // namespace

std::size_t count_titles(LineReader& lines, std::size_t from) {
    // They are held in memory until it is known what follows them, so there is a limit.
    constexpr std::size_t most_titles = 1000;
    std::size_t count = 0;
    for (; count < most_titles; ++count) {
        const Line* const line = lines.peek(from + count);
        if (line == nullptr) break;
        if (line->is_words()) continue;
        if (count == 0 || line->gap > 0 || !is_underline(*line, lines.alphabet())) break;
        // Dashes above a row with `|` are a maze's top wall.
        const Line* const below = lines.peek(from + count + 1);
        if (below == nullptr ||
            (line->text.find('-') != std::string::npos && below->text.find('|') != std::string::npos))
            break;
    }
    return count;
}

void skip_titles_above_bare_board(LineReader& lines) {
    const std::size_t titles = count_titles(lines);
    const Line* const first_row = lines.peek(titles);
    if (titles == 0 || first_row == nullptr) return;
    for (std::size_t title = 0; title < titles; ++title) {
        for (const std::size_t width : {first_row->width.value_or(0), characters_of(first_row->text).size()}) {
            if (might_be_row(*lines.peek(), lines.alphabet(), width)) return;
        }
        lines.drop();
    }
}

bool is_title_below(const ScannedRow& above, const Line& line, const Alphabet& alphabet) {
    return !might_be_row(line, alphabet, above.visible) && !might_be_row(line, alphabet, above.extent);
}

bool starts_next_case(const Line& line, Coord rows_so_far, Coord cols, const Alphabet& alphabet) {
    if (alphabet.is_terrain('0')) return false;
    return line.is_label || (line.kind == LineKind::numbers && line.width != to_index(cols) && rows_so_far > 0);
}

bool starts_as_number(std::string_view text, const Alphabet& alphabet) {
    return !text.empty() && text.front() >= '1' && text.front() <= '9' && !alphabet.is_terrain('1');
}

bool is_surplus_row(const Line& line, Coord cols, bool more_cases_allowed, const Alphabet& alphabet) {
    if (line.gap > 0 || starts_as_number(line.text, alphabet)) return false;
    switch (line.kind) {
        case LineKind::blank: return false;
        case LineKind::words: return might_be_row(line, alphabet, to_index(cols));
        case LineKind::numbers:
            return alphabet.is_terrain('1') && line.width == to_index(cols) &&
                   !(more_cases_allowed && line.could_be_header());
        case LineKind::cells: return true;
        case LineKind::unknown: break;
    }
    return characters_of(line.text).size() == to_index(cols);
}

void skip_titles_among_pairs(LineReader& lines, Titles titles) {
    for (const Line* line = lines.peek(); line != nullptr; line = lines.peek()) {
        // A line that names a square is a damaged pair, however many words it has.
        const bool is_title =
            (titles == Titles::labels ? line->is_label : line->is_words()) && !names_a_square(line->text);
        if (!is_title || lines.peek(1) == nullptr) return;
        lines.drop();
    }
}

}  // namespace gridsolve
