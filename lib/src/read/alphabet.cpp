#include "read/alphabet.hpp"

#include "board/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridsolve {
namespace {

void check(const AlphabetOptions& options) {
    for (const auto& [flag, mark] : {std::pair{"--start", &options.start}, std::pair{"--goal", &options.goal}}) {
        if (characters_of(*mark).size() > 1 || *mark == " ") {
            throw std::invalid_argument(fmt::format("{} takes one visible character, not {}", flag, excerpt(*mark)));
        }
    }
    std::u32string taken;
    for (const std::string* group : {&options.wall, &options.floor, &options.start, &options.goal}) {
        const std::u32string characters = characters_of(*group);
        for (const char32_t character : characters) {
            if (is_unprintable(character)) throw std::invalid_argument(excerpt(character) + " cannot be a cell");
            if (taken.find(character) == std::u32string::npos) continue;
            throw std::invalid_argument(excerpt(character) + " is given to two of --wall, --floor, --start and --goal");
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

Alphabet::Alphabet(Problem problem, const AlphabetOptions& options)
    : usual_(problem == Problem::maze ? AlphabetOptions{"#", ".", "s", "e"} : AlphabetOptions{"X", ".", "S", "F"}),
      walls_chosen_(!options.wall.empty()),
      marks_chosen_(!options.start.empty() || !options.goal.empty()) {
    check(options);
    ascii_.fill(Symbol::unknown);
    assign(" ", Symbol::space);
    assign("\t,;", Symbol::delimiter);
    assign("\"", Symbol::quote);
    if (options.wall.empty()) assign("Xx#█+-|" + other_digit(options.floor), Symbol::wall);
    if (options.floor.empty() || options.floor == " ") assign("." + other_digit(options.wall), Symbol::floor);
    if (options.start.empty()) assign("SsAa", Symbol::start);
    if (options.goal.empty()) assign("FfEeGgTtBb", Symbol::goal);

    const auto choose = [this](const std::string& chosen, Symbol symbol, std::string& usual) {
        assign(chosen, symbol);
        if (!chosen.empty()) usual = chosen;
    };
    if (!other_digit(options.wall).empty()) usual_.floor = other_digit(options.wall);
    if (!other_digit(options.floor).empty()) usual_.wall = other_digit(options.floor);
    choose(options.wall, Symbol::wall, usual_.wall);
    choose(options.floor, Symbol::floor, usual_.floor);
    choose(options.start, Symbol::start, usual_.start);
    choose(options.goal, Symbol::goal, usual_.goal);
}

Alphabet Alphabet::moving_ai(AlphabetOptions options) {
    const std::string chosen = options.all();
    const auto add_unchosen = [&chosen](std::string& group, std::string_view defaults) {
        for (const char character : defaults) {
            if (chosen.find(character) == std::string::npos) group += character;
        }
    };
    add_unchosen(options.wall, "@OTW");
    add_unchosen(options.floor, ".GS");
    Alphabet alphabet(Problem::maze, options);
    // The format has no marks, so only those that the user chose remain.
    for (std::size_t character = 0; character < alphabet.ascii_.size(); ++character) {
        Symbol& symbol = alphabet.ascii_[character];
        const bool is_mark = symbol == Symbol::start || symbol == Symbol::goal;
        if (is_mark && chosen.find(static_cast<char>(character)) == std::string::npos) symbol = Symbol::unknown;
    }
    alphabet.usual_ = options;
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

Symbol Alphabet::wide_symbol(char32_t character) const {
    const auto found = std::ranges::find(wide_, character, &std::pair<char32_t, Symbol>::first);
    return found == wide_.end() ? Symbol::unknown : found->second;
}

WallStyle Alphabet::style_of(char32_t wall) const {
    if (walls_chosen_ || is_digit(wall)) return WallStyle::chosen;
    if (to_lower(wall) == 'x') return WallStyle::cross;
    if (wall == '#') return WallStyle::hash;
    return wall == U'█' ? WallStyle::block : WallStyle::lines;
}

bool Alphabet::are_partners(char32_t start, char32_t goal) const {
    return marks_chosen_ || (to_lower(start) == 'a') == (to_lower(goal) == 'b');
}

const std::string& Alphabet::usual(Symbol symbol) const {
    if (symbol == Symbol::start || symbol == Symbol::goal) return symbol == Symbol::start ? usual_.start : usual_.goal;
    return symbol == Symbol::wall ? usual_.wall : usual_.floor;
}

std::optional<RowGlyphs> Alphabet::usual_glyphs() const {
    const auto glyph = [this](Symbol wanted) -> std::optional<char> {
        const char first = usual(wanted).c_str()[0];
        if (widen(first) < ascii_.size() && symbol(widen(first)) == wanted) return first;
        return std::nullopt;
    };
    const std::optional<char> floor = glyph(Symbol::floor);
    const std::optional<char> wall = glyph(Symbol::wall);
    if (!floor || !wall) return std::nullopt;
    return RowGlyphs{*floor, *wall, glyph(Symbol::start).value_or(*floor), glyph(Symbol::goal).value_or(*floor)};
}

std::string Alphabet::complaint_about(char32_t character) const {
    if ((character == '0' || character == '1') && !walls_chosen_) {
        return fmt::format("{} is ambiguous: say which digit is the wall, with --wall 1 or --wall 0",
                           excerpt(character));
    }
    std::string legend;
    for (const char32_t known : characters_of(usual_.floor + usual_.wall + usual_.start + usual_.goal)) {
        append_utf8(legend += ' ', known);
    }
    return fmt::format("unexpected {} (a cell is one of{})", excerpt(character), legend);
}

}  // namespace gridsolve
