#include "read/pair_reader.hpp"

#include "board/text.hpp"
#include "read/input_error.hpp"
#include "read/moving_ai.hpp"
#include "read/titles.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridsolve {
namespace {

/// A line that names a square is a damaged pair, however many words it has.
bool names_a_square(std::string_view text) {
    for (std::size_t at = 0; at < text.size(); ++at) {
        std::string_view rest = text.substr(at);
        const bool starts_word = at == 0 || !is_ascii_letter(widen(text[at - 1]));
        if (starts_word && take_square_name(rest)) return true;
    }
    return false;
}

}  // namespace

TextPairs::TextPairs(LineReader& lines, std::optional<Size> board) : lines_(&lines), board_(board) {
    const Line* const first = lines.peek();
    is_scenario_ = board && first != nullptr && starts_scenario(*first);
    if (is_scenario_) {
        lines.drop();
        return;
    }
    skip_titles();
    const Line* const line = lines.peek();
    const std::vector<Number> numbers = line != nullptr ? numbers_in(*line) : std::vector<Number>{};
    if (numbers.size() == 1) count_.read(lines, numbers[0]);
}

// Among the pairs, only a label such as `Case 2:` is a title. Other words there might be a lost pair.
void TextPairs::skip_titles() {
    for (const Line* line = lines_->peek(); line != nullptr; line = lines_->peek()) {
        if (!is_title(*line, alphabet_) || names_a_square(line->text) || (count_.seen() > 0 && !is_label(*line)))
            return;
        if (lines_->peek(1) == nullptr) return;
        lines_->drop();
    }
}

CleanPairs TextPairs::read_clean(std::size_t most) {
    if (!board_ || board_->cols > chess_files || is_scenario_) return {};
    const std::string_view text = lines_->unread();
    const auto files = static_cast<Word>(board_->cols);
    const auto ranks = static_cast<Word>(std::min(board_->rows, 9));
    // A line is taken as one word. Less its least value, each byte must be below its number of values: so neither it,
    // nor it plus the distance from that number to 128, has its top bit set.
    const bool crlf = text.size() > 5 && text[5] == '\r';
    const std::size_t length = crlf ? 7 : 6;
    const Word least = eight_bytes(crlf ? "a1 a1\r\n." : "a1 a1\n..");
    const Word values = files | ranks << 8 | Word{1} << 16 | files << 24 | ranks << 32 | Word{0x010101} << 40;
    const Word tops = right_column & low_bits(8 * length);
    const Word to_top = right_column - values;

    const std::size_t end = length * std::min({most, static_cast<std::size_t>(count_.room()), text.size() / length});
    std::size_t at = 0;
    for (; at < end; at += length) {
        const Word offsets = eight_bytes(text.data() + at) - least;
        if (((offsets | (offsets + to_top)) & tops) != 0) break;
    }
    const auto count = static_cast<std::int64_t>(at / length);
    lines_->skip(at, count);
    count_.add(count);
    line_ = lines_->next_place().line - 1;
    return {text.substr(0, at), length};
}

SquarePair TextPairs::pair_on(const Line& line) const {
    if (is_scenario_) return scenario_query(line, board_.value());
    const auto square = [&](const SquareName& name) {
        return square_on(board_, name, {line.number, name.text.data() - line.text.data() + 1});
    };
    if (const auto names = pair_of_names(line.text)) return {square(names->first), square(names->second)};
    const std::vector<Number> numbers = numbers_in(line);
    if (numbers.size() != 4) {
        throw InputError(line.place(), fmt::format("expected two squares, such as 'e2 e4' or '1,1 3,2', but found {}",
                                                   excerpt(line.text)));
    }
    const auto name = [](const Number& row, const Number& col) {
        return SquareName{{row.text.data(), col.text.data() + col.text.size()}, false, row.value, col.value};
    };
    return {square(name(numbers[0], numbers[1])), square(name(numbers[2], numbers[3]))};
}

std::optional<SquarePair> TextPairs::read() {
    const Line* line = lines_->peek();
    if (line != nullptr && !is_scenario_ && !pair_of_names(line->text)) {
        skip_titles();
        line = lines_->peek();
    }
    if (line == nullptr) {
        count_.check_complete(*lines_);
        return std::nullopt;
    }
    count_.check_room(*line);
    try {
        const SquarePair pair = pair_on(*line);
        count_.add(1);
        line_ = line->number;
        lines_->drop();
        return pair;
    } catch (const InputError& error) {
        throw within_case(error, count_.seen() + 1);
    }
}

bool holds_boards(LineReader& lines) {
    const Alphabet alphabet(Problem::knight, {});
    if (const Line* const first = lines.peek(); first != nullptr && MovingAiMap::starts_at(*first)) return true;
    // Pairs may follow one count. A second line of one or two numbers is a header.
    std::size_t at = 0;
    for (bool counted = false;; counted = true, ++at) {
        at += count_titles(lines, alphabet, at);
        const Line* const line = lines.peek(at);
        if (line == nullptr) return false;
        const std::size_t numbers = numbers_in(*line).size();
        if (numbers == 1 && !counted) continue;
        if (pair_of_names(line->text)) return false;
        const bool is_row = width_as_row(*line, alphabet) > 2U;
        // Four digits are a pair, unless one is a 0, which no square of the chessboard has.
        if (numbers == 4) return is_row && line->text.find('0') != std::string::npos;
        if (is_row || numbers == 1 || numbers == 2) return true;
        const auto is_terrain = [&alphabet](char32_t character) {
            return character != '-' && alphabet.is_terrain(character);
        };
        return !names_a_square(line->text) &&
               (width_as_row(*line, alphabet) || std::ranges::any_of(characters_of(line->text), is_terrain));
    }
}

}  // namespace gridsolve
