// An input's format as a problem file states it, and the reader that follows it.
#pragma once

#include "read/lines.hpp"
#include "read/parse/alphabet.hpp"
#include "read/readers.hpp"
#include "read/stated/template.hpp"

#include <algorithm>
#include <functional>
#include <map>

namespace gridsolve {

inline constexpr std::int64_t most_cases = 999'999'999;

/// What a problem may limit.
enum class Quantity : std::uint8_t {
    cases,
    rows,
    cols,
    from_row,
    from_col,
    to_row,
    to_col,
    range,
    breaks,
    turn_cost,
    unused,
    cells,
    cost,
    starts,
    goals,
    fire,
    portals  ///< Cells that share one character.
};

inline constexpr std::size_t quantity_count = static_cast<std::size_t>(Quantity::portals) + 1;

/// `field` must be numeric, or Field::unused. A side counts as rows.
constexpr Quantity quantity_of(Field field) {
    if (field == Field::side) return Quantity::rows;
    return static_cast<Quantity>(static_cast<std::uint8_t>(field) - (field > Field::side ? 1 : 0));
}
static_assert(quantity_of(Field::cols) == Quantity::cols && quantity_of(Field::unused) == Quantity::unused);

constexpr Quantity row_of(End end) { return end == End::start ? Quantity::from_row : Quantity::to_row; }
constexpr Quantity col_of(End end) { return end == End::start ? Quantity::from_col : Quantity::to_col; }
constexpr Quantity marks_of(End end) { return end == End::start ? Quantity::starts : Quantity::goals; }

enum class Counting : std::uint8_t { one, counted, until_end };

/// Where a case's starts, or its goals, come from.
enum class EndSource : std::uint8_t { none, marks, fields, fixed, corner };

/// The ways to write each kind of cell.
struct Spellings {
    std::vector<std::string> wall{};
    std::vector<std::string> floor{};
    PerEnd<std::vector<std::string>> marks{};
    std::vector<std::string> fire{};
    std::u32string keys{};
    std::u32string portals{};
    /// The spelling of each cost. Empty if a cost is written as a number.
    std::map<std::uint32_t, std::string> costs{};
};

/// A name in a template.
struct InputName {
    std::string name;
    InputKind kind = InputKind::number;
    bool is_in_list = false;
    /// The letters that a word may have. Empty if it may have any.
    std::u32string letters{};
    /// The rest is for a list: the template of an item, and its names in order.
    Template each{};
    std::vector<std::size_t> fields{};
    bool has_count = false;
    /// If this is not empty, the items share a line.
    std::string separator{};
};

/// The cells that a board in the rule language may hold. Each is a character's code, or a number.
struct CellRules {
    struct Mark {
        std::int64_t cell;
        Range count;
    };

    bool has_numbers = false;
    /// Both are in order. Any number within `values` is allowed too.
    std::vector<std::int64_t> free{};
    std::vector<Mark> marks{};
    Range values{1, 0};
    /// The cells among numbers that are written as something else. Only a restated problem has any.
    std::map<std::int64_t, std::string> words{};
};

enum class BoardLayout : std::uint8_t { characters, tokens, list };

struct Format {
    Counting counting = Counting::one;
    /// A line that ends the input, if there is one. A word `{_}` in it stands for any.
    std::string closing{};
    Template layout{};
    /// The number of the first row and column.
    Coord origin = 1;
    /// The size of every case, if the layout gives none and a board does not show it.
    std::optional<OpenBoard> board{};
    bool is_square = false;

    /// If `tokens` is set, it holds the walls, floor and marks, and those of `legend` are empty.
    Legend legend{};
    std::optional<Spellings> tokens{};
    std::string separator = " ";

    /// These five are for the rule language. With `cells`, a case is read into its CaseInput, and has no map.
    std::optional<CellRules> cells{};
    BoardLayout board_layout = BoardLayout::characters;
    std::vector<InputName> names{};
    /// The text between two cases.
    std::string between{};
    /// How tests are written. A reader takes both.
    bool has_blank_after_level = false;
    /// Likewise: whether each row of a list is one string.
    bool has_string_rows = false;

    PerEnd<EndSource> sources{};
    /// MarkUse::unused, unless that end's source is EndSource::marks.
    PerEnd<MarkUse> marks{};
    /// The ends that are fixed for every case, and what kind of goals there are.
    Ends ends{};
    /// Whether an end that is no mark may be a wall.
    bool has_ends_on_walls = false;

    std::array<std::optional<Range>, quantity_count> limits{};

    [[nodiscard]] std::optional<Range>& limit(Quantity quantity) { return limits[static_cast<std::size_t>(quantity)]; }
    [[nodiscard]] const std::optional<Range>& limit(Quantity quantity) const {
        return limits[static_cast<std::size_t>(quantity)];
    }
    /// What gridsolve itself can take, whatever the limits.
    [[nodiscard]] Range widest(Quantity quantity) const;
    [[nodiscard]] Range allowed(Quantity quantity) const { return limit(quantity).value_or(widest(quantity)); }

    /// The closing line, with each `{_}` replaced by the word of `given` in its place, or else by 0.
    [[nodiscard]] std::string closing_line(std::string_view given = "") const;
    /// Whether `line` has the words of a closing line.
    [[nodiscard]] bool is_closing(std::string_view line) const;
    /// Whether the format's cases have no rows of cells, and so are all floor.
    [[nodiscard]] bool has_open_board() const { return !layout.has(Field::board); }
    [[nodiscard]] bool is_endless() const { return board && !board->size; }
    [[nodiscard]] bool has_mark(End end) const {
        return tokens ? !tokens->marks[end].empty() : !legend.mark(end).empty();
    }
    [[nodiscard]] bool has_costs() const { return legend.has_costs(); }
    [[nodiscard]] bool knows_height() const {
        return board || layout.has(Field::rows) || layout.has(Field::side) || board_layout == BoardLayout::list;
    }
    /// Whether a blank line must show where a case ends, if anything follows it.
    [[nodiscard]] bool needs_gap() const;
    /// How the input names that end of a case of this size.
    [[nodiscard]] Notation notation(End end, Size size) const;
    /// What the input adds to a cell's row or column.
    [[nodiscard]] Coord first_number() const { return is_endless() ? 0 : origin; }
};

/// Throws std::invalid_argument if any spelling has two meanings.
Spellings spellings_of(const Format& format);
Alphabet alphabet_of(const Format& format);

/// How a case departs from what its problem allows.
struct Violation {
    std::string cause;
    std::optional<Cell> cell{};
    /// Where the fault stands in the text, if the rules know that.
    Place place{};
};

/// What the reader leaves to the problem's rules. Each takes the case's number too.
struct CaseHooks {
    /// The length of the list with that index, in a case that is read as far as the list.
    std::function<std::int64_t(const CaseInput&, std::size_t list, std::int64_t number)> count_of{};
    /// The board's size, if the template gives ends and no size.
    std::function<Size(const CaseInput&, std::int64_t number)> size_of{};
    std::function<std::optional<Violation>(const Case&, std::int64_t number)> check{};
    /// A further check, of the text that an exact reader took for the case.
    std::function<std::optional<Violation>(std::string_view text, std::int64_t number)> check_text{};
};

/// A forgiving reader takes any line ends, a byte-order mark, blank lines and spacing, and ignores the limits. An exact
/// one stops at the first byte that departs from the format. `format` must outlive the reader.
std::unique_ptr<CaseReader> open_format(InputBuffer& input, const Format& format, Leniency leniency, CaseHooks hooks);

}  // namespace gridsolve
