#include "read/titles.hpp"

#include "board/text.hpp"

#include <algorithm>

namespace gridsolve {
namespace {

/// Beyond ASCII, everything counts but the blocks of punctuation, symbols and emoji.
bool is_letter(char32_t character) {
    if (character < 0xC0) return is_ascii_letter(character);
    const bool legacy_letter = character >= stray_byte + 0xC0 && character <= stray_byte + 0xFF;
    return character < 0x2000 || (character >= 0x3040 && character < 0xD800) || legacy_letter;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view padding = " \t,;\"*";
    text.remove_prefix(std::min(text.find_first_not_of(padding), text.size()));
    return text.substr(0, text.find_last_not_of(padding) + 1);
}

bool has_usual_word(std::string_view text) {
    constexpr std::array<std::string_view, 10> words{"board", "case", "example", "grid",   "input",
                                                     "level", "map",  "maze",    "sample", "test"};
    std::string lower(text);
    for (char& letter : lower) letter = static_cast<char>(to_lower(widen(letter)));
    return std::ranges::any_of(words,
                               [&lower](std::string_view word) { return lower.find(word) != std::string::npos; });
}

bool is_underline(const Line& line, const Alphabet& alphabet) {
    const std::string_view text = trimmed(line.text);
    if (text.size() < 3 || text.find_first_not_of(text[0]) != std::string_view::npos) return false;
    if (text[0] == '=') return alphabet.symbol('=') == Symbol::unknown;
    return text[0] == '-' && alphabet.symbol('-') != Symbol::floor &&
           (alphabet.symbol('-') != Symbol::wall || alphabet.style_of('-') == WallStyle::lines);
}

}  // namespace

bool is_label(const Line& line) { return trimmed(line.text).ends_with(':') || trimmed(line.text).ends_with("："); }

bool is_title(const Line& line, const Alphabet& alphabet) {
    constexpr std::size_t longest_title = 1000;
    if (line.text.size() > longest_title || line.text.find("..") != std::string::npos) return false;
    std::size_t letters = 0;
    std::size_t terrain = 0;
    std::u32string word;
    std::size_t most_kinds = 0;
    for (const char32_t character : characters_of(line.text)) {
        const bool counts = is_letter(character) && !alphabet.is_terrain(character);
        if (!counts) word.clear();
        if (counts && word.find(to_lower(character)) == std::u32string::npos) word += to_lower(character);
        most_kinds = std::max(most_kinds, word.size());
        letters += static_cast<std::size_t>(counts);
        // Dashes that set off a title, as in `--- Case 1 ---`, say nothing against it.
        terrain += static_cast<std::size_t>(alphabet.is_terrain(character) && character != '-');
    }
    // A sound row has at most two letters side by side, its marks, and one in an unknown alphabet repeats a few.
    return most_kinds >= (is_label(line) && terrain == 0 ? 2 : 3) && terrain < letters;
}

bool might_be_row(const Line& title, const Alphabet& alphabet, std::size_t width) {
    if (is_label(title) || has_usual_word(title.text) || is_underline(title, alphabet)) return false;
    const std::u32string text = characters_of(trimmed(title.text));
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

std::size_t count_titles(LineReader& lines, const Alphabet& alphabet, std::size_t from) {
    // They are held in memory until it is known what follows them, so there is a limit.
    constexpr std::size_t most_titles = 1000;
    std::size_t count = 0;
    for (; count < most_titles; ++count) {
        const Line* const line = lines.peek(from + count);
        if (line == nullptr) break;
        if (is_title(*line, alphabet)) continue;
        if (count == 0 || line->gap > 0 || !is_underline(*line, alphabet)) break;
        // Dashes above a row with `|` are a maze's top wall.
        const Line* const below = lines.peek(from + count + 1);
        if (below == nullptr ||
            (line->text.find('-') != std::string::npos && below->text.find('|') != std::string::npos))
            break;
    }
    return count;
}

}  // namespace gridsolve
