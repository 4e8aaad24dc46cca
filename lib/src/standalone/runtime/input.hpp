// Reads an input that has just the problem's format, and fails at the first byte that departs from it.
#pragma once

#include "board.hpp"

inline void require_within(const std::string& what, Int value, Int least, Int most) {
    if (value >= least && value <= most) return;
    fail(what + " is " + std::to_string(value) + ", and must be from " + std::to_string(least) + " to " +
         std::to_string(most));
}

enum class Counting : std::uint8_t { one, counted, until_end };
enum class Rows : std::uint8_t { characters, tokens, list };

/// The cells from `first` to `last`, of which a board has from `least` to `most`.
struct CellKind {
    Int first;
    Int last;
    Int least;
    Int most;
};

struct Format {
    Counting counting;
    Int least_cases;
    Int most_cases;
    /// A word `{_}` in the closing line stands for any.
    std::string_view closing;
    std::string_view between;
    /// Whether a blank line follows each case but the last.
    bool has_gaps;
    Rows rows;
    std::string_view separator;
    /// The first that fits a cell counts.
    std::vector<CellKind> kinds;
    /// The cells among numbers that are written as something else.
    std::map<std::string_view, Int> words;
};

class Input {
public:
    /// The size that the case has given so far.
    Extent size;

    Input(std::string_view bytes, Format format) : all_(bytes), rest_(bytes), format_(std::move(format)) {
        for (std::size_t cell = 0; cell < small_kinds_.size(); ++cell) small_kinds_[cell] = kind_of(Int(cell));
    }

    /// Where the case or the reading is, for a message.
    [[nodiscard]] std::string place() const {
        const auto line = std::count(all_.data(), rest_.data(), '\n') + (is_reading_ ? 1 : 0);
        return "case " + std::to_string(std::max<Int>(case_number, 1)) +
               (is_reading_ ? ", line " : ", which ends on line ") + std::to_string(line);
    }

    /// Takes what comes before the next case. False at the end of the input.
    bool has_case() {
        is_reading_ = true;
        if (format_.counting == Counting::counted && case_number == 0) {
            format_.least_cases = format_.most_cases =
                number("the count of cases", format_.least_cases, format_.most_cases);
            take("\n");
        }
        const bool may_end = case_number >= format_.least_cases;
        if (format_.closing.empty() && may_end && rest_.empty()) return false;
        if (format_.has_gaps && case_number > 0) take("\n");
        if (may_end && take_closing()) return false;
        if (case_number == format_.most_cases)
            refuse(format_.closing.empty() ? "the end of the input" : "the closing line");
        if (case_number++ > 0) take(format_.between);
        size = {};
        return true;
    }
    void end_case() { is_reading_ = false; }

    void take(std::string_view wanted) {
        if (!take_if(wanted)) refuse(excerpt(wanted));
    }
    Int number(const std::string& what, Int least = 1 - inf, Int most = inf - 1) {
        const std::string_view digits =
            rest_.substr(0, rest_.find_first_not_of("0123456789", starts_with("-") ? 1 : 0));
        const std::optional<Int> value = plain_number(digits);
        if (!value) refuse("a whole number for " + what);
        require_within(what, *value, least, most);
        rest_.remove_prefix(digits.size());
        return *value;
    }
    /// It ends at a space, or at `follower`.
    std::string_view word(char follower) {
        const auto ends_word = [follower](char byte) { return is_space(byte) || byte == follower; };
        const std::string_view taken =
            rest_.substr(0, std::find_if(rest_.begin(), rest_.end(), ends_word) - rest_.begin());
        if (taken.empty()) refuse("a word");
        rest_.remove_prefix(taken.size());
        return taken;
    }

    /// A square as it is written: `e2` has no row yet, since that counts from the bottom.
    struct Square {
        Int row = 0;
        Int col = 0;
        bool is_chess = false;

        [[nodiscard]] Value place() const {
            require(is_chess == (board.inner.cols <= 26),
                    "a square has a letter if the board has up to 26 columns, and else none");
            return tuple((is_chess ? board.inner.rows - row : row - 1) + origin, col - 1 + origin);
        }
    };
    Square square() {
        if (rest_.empty() || rest_[0] < 'a' || rest_[0] > 'z') {
            const Int row = number("a square's row");
            return take(","), Square{row, number("a square's column"), false};
        }
        const Int col = take_character(rest_) - 'a' + 1;
        return {number("a square's rank"), col, true};
    }

    /// For a list with no count.
    [[nodiscard]] bool has_item(bool shares_line) const {
        std::string_view words = line();
        return !take_token(words).empty() &&
               (shares_line || (!is_line(format_.closing, true) && !is_line(format_.between, false)));
    }
    void skip_blank_line() {
        if (all_[all_.size() - rest_.size() - 1] == '\n') take_if("\n");
    }

    /// Takes the last row's line end too, unless the board is a list. Only the main board's marks are counted.
    void read_board(std::vector<Cell>& cells, bool is_main, bool is_levelled) {
        cells.clear();
        counts_.assign(format_.kinds.size(), 0);
        if (format_.rows == Rows::list) read_list(cells, is_levelled ? 2 : 1);
        for (int level = 0; level < size.levels && format_.rows != Rows::list; ++level) {
            if (level > 0) skip_blank_line();
            int rows = 0;
            for (; size.rows != 0 ? rows < size.rows : rows == 0 || has_row(); ++rows) read_row(cells);
            size.rows = rows;
        }
        for (std::size_t at = 0; is_main && at < counts_.size(); ++at) {
            const CellKind& kind = format_.kinds[at];
            if (counts_[at] < kind.least || counts_[at] > kind.most)
                require_within("the count of " + name_of_cell(kind.first), counts_[at], kind.least, kind.most);
        }
    }

private:
    [[nodiscard]] bool starts_with(std::string_view wanted) const { return rest_.substr(0, wanted.size()) == wanted; }
    [[nodiscard]] std::string_view line() const { return rest_.substr(0, rest_.find('\n')); }
    [[noreturn]] void refuse(const std::string& expected) const {
        fail("expected " + expected + ", but found " + excerpt(rest_.substr(0, line().size() + 1)));
    }
    bool take_if(std::string_view wanted) { return starts_with(wanted) && (rest_.remove_prefix(wanted.size()), true); }

    /// With no plus sign and no leading zero.
    static std::optional<Int> plain_number(std::string_view digits) {
        const std::optional<Int> value = number_in(digits);
        const bool has_zero = value && digits.size() > 1 && digits[digits[0] == '-' ? 1 : 0] == '0';
        return !value || has_zero || *value <= -inf || *value >= inf ? std::nullopt : value;
    }

    /// Whether the line has the words of the first line of `wanted`.
    [[nodiscard]] bool is_line(std::string_view wanted, bool has_fields) const {
        wanted = wanted.substr(0, wanted.find('\n'));
        if (wanted.empty()) return false;
        for (std::string_view given = line(); !wanted.empty() || !given.empty();) {
            const std::string_view token = take_token(wanted);
            if (take_token(given) != token && !(has_fields && token == "{_}")) return false;
        }
        return true;
    }
    bool take_closing() {
        if (!is_line(format_.closing, true)) return false;
        for (std::string_view wanted = format_.closing; !wanted.empty();) {
            const bool is_field = wanted.substr(0, 3) == "{_}";
            is_field ? void(word(' ')) : take(wanted.substr(0, 1));
            wanted.remove_prefix(is_field ? 3 : 1);
        }
        take("\n");
        if (!rest_.empty()) refuse("the end of the input after the closing line");
        return true;
    }
    [[nodiscard]] bool has_row() const {
        return !line().empty() &&
               (format_.between.empty() || (!is_line(format_.closing, true) && !is_line(format_.between, false)));
    }

    static std::string name_of_cell(Int cell) {
        std::string name;
        append(name, value_of_cell(cell));
        return excerpt(name);
    }
    [[nodiscard]] int kind_of(Int cell) const {
        const auto has_it = [cell](const CellKind& kind) { return cell >= kind.first && cell <= kind.last; };
        const auto kind = std::find_if(format_.kinds.begin(), format_.kinds.end(), has_it);
        return kind == format_.kinds.end() ? -1 : int(kind - format_.kinds.begin());
    }
    void add_cell(std::vector<Cell>& cells, Int cell) {
        const int kind = cell >= 0 && cell < Int(small_kinds_.size()) ? small_kinds_[cell] : kind_of(cell);
        if (kind < 0) fail(name_of_cell(cell) + " is not a cell of this problem");
        ++counts_[kind];
        cells.push_back(Cell(cell));
    }
    void add_token(std::vector<Cell>& cells, std::string_view token) {
        std::string_view after = token;
        std::optional<Int> cell = has_numbers || token.empty() ? plain_number(token) : take_character(after);
        if (const auto word = format_.words.find(token); word != format_.words.end()) cell = word->second;
        if (!cell || (!has_numbers && !after.empty())) fail(excerpt(token) + " is not a cell of this problem");
        add_cell(cells, *cell);
    }
    void add_characters(std::vector<Cell>& cells, std::string_view row) {
        while (!row.empty()) {
            const std::string_view before = row;
            const Int code = take_character(row);
            has_numbers ? add_token(cells, before.substr(0, before.size() - row.size())) : add_cell(cells, code);
        }
    }
    /// The first row, or level, gives the length if the case has not.
    static void settle(int& length, std::size_t given, const char* what) {
        if (length == 0) length = int(given);
        if (length == 0 || std::size_t(length) != given)
            require_within(what, Int(given), std::max(length, 1), std::max(length, 1));
    }

    void read_row(std::vector<Cell>& cells) {
        const std::size_t before = cells.size();
        const std::string_view row = line();
        if (format_.rows == Rows::characters) add_characters(cells, row);
        for (std::size_t at = 0; format_.rows == Rows::tokens && at <= row.size();) {
            const std::size_t end = std::min(row.find(format_.separator, at), row.size());
            add_token(cells, row.substr(at, end - at));
            at = end + format_.separator.size();
        }
        settle(size.cols, cells.size() - before, "the length of a row");
        rest_.remove_prefix(row.size());
        take("\n");
    }

    std::string take_quoted() {
        std::string bytes;
        for (take("\""); !take_if("\""); rest_.remove_prefix(1)) {
            if (starts_with("\\") && rest_.substr(1, 1).find_first_of("\\/\"'") == 0) rest_.remove_prefix(1);
            if (rest_.empty() || rest_[0] == '\n') refuse("a closing quote");
            bytes += rest_[0];
        }
        return bytes;
    }
    /// A JSON list. A row has the depth 0.
    void read_list(std::vector<Cell>& cells, int depth) {
        const std::size_t before = cells.size();
        if (depth == 0 && starts_with("\"")) {
            add_characters(cells, take_quoted());
            return settle(size.cols, cells.size() - before, "the length of a row");
        }
        std::size_t length = 0;
        for (take("["); length == 0 || take_if(","); ++length) {
            if (depth > 0) {
                read_list(cells, depth - 1);
            } else if (starts_with("\"")) {
                add_token(cells, take_quoted());
            } else {
                const std::string_view token = rest_.substr(0, rest_.find_first_of(",] \t\r\n"));
                add_token(cells, token);
                take(token);
            }
        }
        take("]");
        settle(depth == 0 ? size.cols : depth == 1 ? size.rows : size.levels, length, "the length of a list");
    }

    std::string_view all_;
    std::string_view rest_;
    Format format_;
    bool is_reading_ = true;
    std::array<int, 256> small_kinds_{};
    std::vector<Int> counts_;
};

/// Calls `visit` once each case is read and its board is made. A failure's message begins with its place.
template <class Problem, class Visit>
void each_case(std::string_view bytes, const Visit& visit) {
    Input input(bytes, Problem::format());
    try {
        while (input.has_case()) {
            Problem::read_case(input);
            visit();
        }
    } catch (const Failure& failure) {
        fail(input.place() + ": " + failure.what());
    }
}
