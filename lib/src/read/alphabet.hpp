// What each character of a board means.
#pragma once

#include <gridsolve/read.hpp>

#include "kernels/kernel.hpp"

#include <array>
#include <utility>

namespace gridsolve {

/// The values are the characters of a ScannedRow.
enum class Symbol : char {
    unknown = '?',
    floor = '.',
    wall = '#',
    start = 'S',
    goal = 'F',
    space = ' ',
    delimiter = ',',
    quote = '"'
};

/// One board draws its walls in one style. With two, one may well mean something else, as X marks a treasure.
enum class WallStyle : std::uint8_t { cross, hash, block, lines, chosen };

/// Characters that the user chose, in UTF-8. An empty one keeps its defaults.
struct AlphabetOptions {
    std::string wall;
    std::string floor;
    std::string start;
    std::string goal;

    [[nodiscard]] std::string all() const { return wall + floor + start + goal; }
};

class Alphabet {
public:
    /// Throws std::invalid_argument if the options give a character two meanings, or a mark is not one character.
    Alphabet(Problem problem, const AlphabetOptions& options);
    static Alphabet moving_ai(AlphabetOptions options);

    [[nodiscard]] Symbol symbol(char32_t character) const {
        return character < ascii_.size() ? ascii_[character] : wide_symbol(character);
    }
    [[nodiscard]] bool is_terrain(char32_t character) const {
        return character != ' ' && (symbol(character) == Symbol::floor || symbol(character) == Symbol::wall);
    }
    /// Whether the user made the space a cell, so that it is never spacing.
    [[nodiscard]] bool has_space_cell() const { return symbol(' ') != Symbol::space; }
    [[nodiscard]] WallStyle style_of(char32_t wall) const;
    /// False for marks from different alphabets, such as S and B.
    [[nodiscard]] bool are_partners(char32_t start, char32_t goal) const;

    /// A first guess at the characters of clean rows, if they can be ASCII.
    [[nodiscard]] std::optional<RowGlyphs> usual_glyphs() const;
    /// The usual character for floor, a wall or a mark.
    [[nodiscard]] const std::string& usual(Symbol symbol) const;
    /// Why the character cannot be read, and what to do about it.
    [[nodiscard]] std::string complaint_about(char32_t character) const;

private:
    [[nodiscard]] Symbol wide_symbol(char32_t character) const;
    void assign(std::string_view characters, Symbol symbol);

    std::array<Symbol, 128> ascii_{};
    std::vector<std::pair<char32_t, Symbol>> wide_;
    AlphabetOptions usual_;
    bool walls_chosen_;
    bool marks_chosen_;
};

}  // namespace gridsolve
