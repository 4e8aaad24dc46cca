#include "read/lines/line.hpp"

#include "unicode/text.hpp"

#include <algorithm>

namespace gridsolve {
namespace {

/// Beyond ASCII, everything counts but the blocks of punctuation, symbols and emoji.
bool is_letter(char32_t character) {
    if (character < 0xC0) return is_ascii_letter(character);
    const bool legacy_letter = character >= stray_byte + 0xC0 && character <= stray_byte + 0xFF;
    return character < 0x2000 || (character >= 0x3040 && character < 0xD800) || legacy_letter;
}

bool reads_as_words(std::string_view text, bool ends_with_colon, const Alphabet& alphabet) {
    constexpr std::size_t longest_title = 1000;
    if (text.size() > longest_title || text.find("..") != std::string::npos) return false;
    std::size_t letters = 0;
    std::size_t terrain = 0;
    std::u32string word;
    std::size_t most_kinds = 0;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const bool is_terrain = alphabet.is_terrain(character) && !alphabet.is_extra(character);
        // Dashes that set off a title, as in `--- Case 1 ---`, say nothing against it.
        terrain += static_cast<std::size_t>(is_terrain && character != '-');
        if (is_terrain || !is_letter(character)) {
            word.clear();
            continue;
        }
        ++letters;
        if (word.find(to_lower(character)) == std::u32string::npos) word += to_lower(character);
        most_kinds = std::max(most_kinds, word.size());
    }
    // A sound row has at most two letters side by side, its marks, and one in an unknown alphabet repeats a few.
    return most_kinds >= (ends_with_colon && terrain == 0 ? 2 : 3) && terrain < letters;
}

/// Such as `maze` or `Case 12`, with nothing else.
bool is_usual_title(std::string_view text) {
    return std::ranges::count(usual_title_words,
                              lower_case(text.substr(0, text.find_last_not_of(" 0123456789") + 1))) != 0;
}

std::optional<std::size_t> width_in_tokens(std::string_view text, const Alphabet& alphabet) {
    const std::vector<std::string_view> tokens = tokens_of(text);
    const auto is_one_cell = [&alphabet](std::string_view token) {
        std::string_view rest = token;
        return (take_number(rest) && rest.empty()) ||
               (is_cell(alphabet.symbol(take_character(token))) && token.empty());
    };
    return std::ranges::all_of(tokens, is_one_cell) ? std::optional(tokens.size()) : std::nullopt;
}

std::optional<std::size_t> width_as_row(std::string_view text, const Alphabet& alphabet) {
    if (alphabet.has_tokens()) return width_in_tokens(text, alphabet);
    std::size_t cells = 0;
    std::size_t groups = 0;
    bool after_cell = false;
    bool has_digit = false;
    bool has_other_cell = false;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        const Symbol symbol = character == '0' || character == '1' ? Symbol::floor : alphabet.symbol(character);
        if (symbol == Symbol::unknown) return std::nullopt;
        cells += static_cast<std::size_t>(is_cell(symbol));
        groups += static_cast<std::size_t>(is_cell(symbol) && !after_cell);
        after_cell = is_cell(symbol);
        has_digit = has_digit || is_digit(character);
        has_other_cell = has_other_cell || (after_cell && !is_digit(character) && alphabet.has_extra_digits());
    }
    // `10 10` is two numbers, and `1 0 1 0` is four cells.
    if (has_digit && groups != 1 && groups != cells && !has_other_cell) return std::nullopt;
    return cells;
}

}  // namespace

void classify(Line& line, const Alphabet& alphabet) {
    // Most lines are plain rows, and one quick pass settles those.
    if (!alphabet.has_tokens() && alphabet.is_mostly_terrain(line.text)) {
        line.kind = LineKind::cells;
        line.width = line.text.size() - (line.text.find(' ') == std::string::npos ? 0 : count_of(line.text, ' '));
        return;
    }
    const std::string_view bare = unwrapped(line.text);
    const bool ends_with_colon = bare.ends_with(':') || bare.ends_with("：");
    line.numbers = numbers_in(line.text, line.number);
    line.width = width_as_row(line.text, alphabet);
    line.has_extras =
        line.width && std::ranges::any_of(line.text, [&alphabet](char byte) { return alphabet.is_extra(widen(byte)); });
    const bool may_be_words = !line.has_extras || is_usual_title(bare);
    line.kind = is_blank(line.text)                                                    ? LineKind::blank
                : !line.numbers.empty()                                                ? LineKind::numbers
                : may_be_words && reads_as_words(line.text, ends_with_colon, alphabet) ? LineKind::words
                : line.width                                                           ? LineKind::cells
                                                                                       : LineKind::unknown;
    line.is_label = line.is_words() && ends_with_colon;
}

std::string_view unwrapped(std::string_view text) {
    constexpr std::string_view padding = " \t,;\"*";
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

std::vector<std::string_view> tokens_of(std::string_view text) {
    constexpr std::string_view separators = " \t,;\"";
    std::vector<std::string_view> tokens;
    for (std::size_t at = 0; (at = text.find_first_not_of(separators, at)) != std::string_view::npos;
         at += tokens.back().size())
        tokens.push_back(text.substr(at, text.find_first_of(separators, at) - at));
    return tokens;
}

std::vector<std::string_view> fields_of(const Line& line) {
    constexpr std::size_t most_fields = 100;
    std::vector<std::string_view> fields;
    const std::string_view text = line.text;
    for (std::size_t at = text.find_first_not_of(" \t"); at != std::string_view::npos && fields.size() < most_fields;) {
        const std::size_t end = text.find_first_of(" \t", at);
        fields.push_back(text.substr(at, end - at));
        at = text.find_first_not_of(" \t", end);
    }
    return fields;
}

}  // namespace gridsolve
