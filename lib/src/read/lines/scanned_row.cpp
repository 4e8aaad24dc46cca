#include "read/lines/scanned_row.hpp"

#include "unicode/text.hpp"

#include <algorithm>

namespace gridsolve {
namespace {

constexpr char space = static_cast<char>(Symbol::space);

/// Two delimiters in a row hide a cell, which might be floor or might be a slip.
void clear_delimiters(ScannedRow& row) {
    bool after_cell = false;
    std::optional<std::size_t> empty_cell;
    for (std::size_t at = 0; at < row.symbols.size(); ++at) {
        const auto symbol = static_cast<Symbol>(row.symbols[at]);
        if (is_cell(symbol)) {
            if (empty_cell)
                throw ReadError(row.place_of(*empty_cell), "an empty cell; write floor as '.'",
                                Fault::blanks_may_be_floor);
            after_cell = true;
            continue;
        }
        if (symbol == Symbol::delimiter && !std::exchange(after_cell, false) && !empty_cell) empty_cell = at;
        row.symbols[at] = space;
    }
}

/// Where the space is a cell, a delimited row has one cell a field, and a blank field is a space.
std::string one_symbol_a_field(const ScannedRow& row, std::string_view text, Symbol blank) {
    std::string cells(1, space);
    for (std::size_t at = 0; !text.empty(); ++at) {
        const auto symbol = static_cast<Symbol>(row.symbols[at]);
        const bool is_padding = take_character(text) == ' ' || symbol == Symbol::quote;
        if (symbol == Symbol::delimiter) {
            cells += space;
        } else if (!is_padding && std::exchange(cells.back(), row.symbols[at]) != space) {
            throw ReadError(row.place_of(at), "two cells with no separator, in a row that has separators");
        }
    }
    cells.erase(std::max(cells.find_last_not_of(space) + 1, std::size_t{1}));
    std::ranges::replace(cells, space, static_cast<char>(blank));
    return cells;
}

}  // namespace

std::optional<std::size_t> ScannedRow::uneven_spacing() const {
    if (!has_inner_space()) return std::nullopt;
    for (std::size_t at = indent; at + 1 < extent; ++at) {
        if (symbols[at] != space && symbols[at + 1] != space) return symbols.find(space, indent);
    }
    return std::nullopt;
}

ScannedRow scan_row(const Line& line, const Alphabet& alphabet) {
    ScannedRow row;
    row.line = line.number;
    row.gap = line.gap;
    row.symbols.resize(line.text.size());
    char* const symbols = row.symbols.data();
    std::size_t length = 0;
    std::string_view rest = line.text;
    for (; !alphabet.has_space_cell() && (rest.starts_with(' ') || rest.starts_with('\t')); rest.remove_prefix(1)) {
        row.indenting_tabs += static_cast<std::size_t>(rest.front() == '\t');
        symbols[length++] = space;
    }

    // Only the first sight of a character needs a closer look, so the loop does not branch on walls.
    std::array<bool, 256> familiar{};
    bool has_delimiter = false;
    while (!rest.empty()) {
        char32_t character = widen(rest.front());
        if (familiar[character]) {
            symbols[length++] = static_cast<char>(alphabet.symbol(character));
            rest.remove_prefix(1);
            continue;
        }
        character = take_character(rest);
        const Symbol symbol = alphabet.symbol(character);
        const Place place = row.place_of(length);
        if (symbol == Symbol::unknown) throw ReadError(alphabet.complaint_about(character, place));
        symbols[length++] = static_cast<char>(symbol);
        const auto sighted = std::ranges::count(row.sightings, character, &Sighting::character);
        if (sighted < (is_mark(symbol) ? 2 : symbol == Symbol::wall ? 1 : 0))
            row.sightings.push_back({character, place});
        if (character < 0x80 && !is_mark(symbol)) familiar[character] = true;
        for (const End end : both_ends) row.marks[end] = row.marks[end] || symbol == symbol_of(end);
        row.spaces_are_spacing = row.spaces_are_spacing || symbol == Symbol::floor;
        has_delimiter = has_delimiter || symbol == Symbol::delimiter || symbol == Symbol::quote;
    }
    row.symbols.resize(length);

    const std::size_t first_delimiter = has_delimiter ? row.symbols.find_first_of(",\"") : length;
    if (has_delimiter && alphabet.has_space_cell())
        row.symbols = one_symbol_a_field(row, line.text, alphabet.symbol(' '));
    if (has_delimiter) clear_delimiters(row);
    row.extent = row.symbols.find_last_not_of(space) + 1;
    row.indent = std::min(row.symbols.find_first_not_of(space), row.extent);
    row.visible = row.symbols.size() - static_cast<std::size_t>(std::ranges::count(row.symbols, space));
    row.spaces_are_spacing = row.spaces_are_spacing || first_delimiter < row.extent;
    return row;
}

}  // namespace gridsolve
