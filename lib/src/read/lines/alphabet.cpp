#include "read/lines/alphabet.hpp"

#include "unicode/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <limits>

namespace gridsolve {
namespace {

void check(const Legend& chosen) {
    for (const End end : both_ends) {
        if (characters_of(chosen.mark(end)).size() <= 1 && chosen.mark(end) != " ") continue;
        throw std::invalid_argument(
            fmt::format("the {}'s mark is one visible character, not {}", name_of(end), excerpt(chosen.mark(end))));
    }
    std::u32string taken;
    for (const std::string* group : {&chosen.wall, &chosen.floor, &chosen.start, &chosen.goal}) {
        const std::u32string characters = characters_of(*group);
        for (const char32_t character : characters) {
            if (is_unprintable(character)) throw std::invalid_argument(excerpt(character) + " cannot be a cell");
            if (taken.find(character) == std::u32string::npos) continue;
            throw std::invalid_argument(excerpt(character) + " can be only one of wall, floor, start and goal");
        }
        taken += characters;
    }
}

/// In a grid of 0 and 1, naming one digit settles the other.
std::string other_digit(const std::string& chosen) {
    const bool zero = chosen.find('0') != std::string::npos;
    const bool one = chosen.find('1') != std::string::npos;
    return zero == one ? "" : zero ? "1" : "0";
}

}  // namespace

Alphabet::Alphabet(Legend usual, Legend chosen) : usual_(std::move(usual)), chosen_(std::move(chosen)) {
    check(chosen_);
    ascii_.fill(Symbol::unknown);
    assign(" ", Symbol::space);
    assign("\t,;", Symbol::delimiter);
    assign("\"", Symbol::quote);
    if (chosen_.wall.empty()) assign("Xx#█+-|" + other_digit(chosen_.floor), Symbol::wall);
    if (chosen_.floor.empty() || chosen_.floor == " ") assign("." + other_digit(chosen_.wall), Symbol::floor);
    if (chosen_.start.empty()) assign("SsAa", Symbol::start);
    if (chosen_.goal.empty()) assign("FfEeGgTtBb", Symbol::goal);

    if (!other_digit(chosen_.wall).empty()) usual_.floor = other_digit(chosen_.wall);
    if (!other_digit(chosen_.floor).empty()) usual_.wall = other_digit(chosen_.floor);
    for (const auto& [kind, symbol] : {std::pair{&Legend::wall, Symbol::wall},
                                       {&Legend::floor, Symbol::floor},
                                       {&Legend::start, Symbol::start},
                                       {&Legend::goal, Symbol::goal}}) {
        assign(chosen_.*kind, symbol);
        if (!(chosen_.*kind).empty()) usual_.*kind = chosen_.*kind;
    }
    weights_.fill(std::numeric_limits<std::int32_t>::min());
    for (char32_t byte = '!'; byte < ascii_.size(); ++byte) {
        // Each of these may be part of a number, a blank line or a title, whatever else it is.
        if (is_digit(byte) || byte == '-' || byte == ',' || byte == ';' || byte == '"') continue;
        if (is_cell(ascii_[byte])) weights_[byte] = is_mark(ascii_[byte]) ? -1 : 1;
    }
}

Alphabet Alphabet::for_map() const {
    const auto is_chosen = [all = chosen_.all()](char character) { return all.find(character) != std::string::npos; };
    Legend legend = chosen_;
    std::ranges::remove_copy_if(std::string_view("@OTW"), std::back_inserter(legend.wall), is_chosen);
    std::ranges::remove_copy_if(std::string_view(".GS"), std::back_inserter(legend.floor), is_chosen);
    Alphabet alphabet(Legend{}, legend);
    // The format has no marks, so only those that the user chose remain.
    for (std::size_t character = 0; character < ascii_.size(); ++character) {
        Symbol& symbol = alphabet.ascii_[character];
        if (is_mark(symbol) && !is_chosen(static_cast<char>(character))) symbol = Symbol::unknown;
    }
    return alphabet;
}

void Alphabet::assign(std::string_view characters, Symbol symbol) {
    for (const char32_t character : characters_of(characters)) {
        if (character < ascii_.size()) {
            ascii_[character] = symbol;
        } else {
            wide_.insert(wide_.begin(), {character, symbol});
        }
    }
}

bool Alphabet::is_mostly_terrain(std::string_view text) const {
    std::int64_t weight = 0;
    for (const char byte : text) weight += weights_[widen(byte)];
    return weight > 0;
}

Symbol Alphabet::wide_symbol(char32_t character) const {
    const auto found = std::ranges::find(wide_, character, &std::pair<char32_t, Symbol>::first);
    return found == wide_.end() ? Symbol::unknown : found->second;
}

WallStyle Alphabet::style_of(char32_t wall) const {
    if (!chosen_.wall.empty() || is_digit(wall)) return WallStyle::chosen;
    if (to_lower(wall) == 'x') return WallStyle::cross;
    if (wall == '#') return WallStyle::hash;
    return wall == U'█' ? WallStyle::block : WallStyle::lines;
}

bool Alphabet::are_partners(char32_t start, char32_t goal) const {
    return !chosen_.start.empty() || !chosen_.goal.empty() || (to_lower(start) == 'a') == (to_lower(goal) == 'b');
}

std::optional<RowGlyphs> Alphabet::usual_glyphs() const {
    const auto glyph = [this](const std::string& usual, Symbol wanted) -> std::optional<char> {
        const char first = usual.c_str()[0];
        if (widen(first) < ascii_.size() && symbol(widen(first)) == wanted) return first;
        return std::nullopt;
    };
    const std::optional<char> floor = glyph(usual_.floor, Symbol::floor);
    const std::optional<char> wall = glyph(usual_.wall, Symbol::wall);
    if (!floor || !wall) return std::nullopt;
    return RowGlyphs{*floor, *wall, glyph(usual_.start, Symbol::start).value_or(*floor),
                     glyph(usual_.goal, Symbol::goal).value_or(*floor)};
}

Remark Alphabet::complaint_about(char32_t character, Place place) const {
    if ((character == '0' || character == '1') && chosen_.wall.empty())
        return {place, excerpt(character) + " is ambiguous: either digit may be the wall", Fault::ambiguous_digits};
    std::string legend;
    for (const char32_t known : characters_of(usual_.all())) append_utf8(legend += ' ', known);
    return {place, fmt::format("unexpected {} (a cell is one of{})", excerpt(character), legend)};
}

}  // namespace gridsolve
