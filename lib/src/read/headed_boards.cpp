#include "read/headed_boards.hpp"

#include "board/text.hpp"
#include "read/input_error.hpp"
#include "read/titles.hpp"

#include <fmt/format.h>

namespace gridsolve {

HeadedBoards::HeadedBoards(LineReader& lines, const ReadOptions& options)
    : lines_(&lines),
      builder_(options, Alphabet(options.problem, options.alphabet)),
      unmarked_(options.problem == Problem::maze ? UnmarkedEnd::is_corner : UnmarkedEnd::is_error) {
    read_count();
}

// A lone first number is a count if a header follows it, and the side of a square board if a row does.
void HeadedBoards::read_count() {
    const Alphabet& alphabet = builder_.alphabet();
    const std::size_t titles = count_titles(*lines_, alphabet);
    const Line* const first = lines_->peek(titles);
    const std::vector<Number> numbers = first != nullptr ? numbers_in(*first) : std::vector<Number>{};
    if (numbers.size() != 1) return;
    const auto is_followed_by_row = [&] {
        const std::size_t at = titles + 1 + count_titles(*lines_, alphabet, titles + 1);
        const Line* const second = lines_->peek(at);
        if (second == nullptr) return false;
        const std::size_t header_numbers = numbers_in(*second).size();
        if (header_numbers == 0) return true;
        if (header_numbers > 2) return width_as_row(*second, alphabet).has_value();
        // `10` is a header, or a row of a 2x2 grid of digits. The line after it tells which.
        const auto side = static_cast<std::size_t>(numbers[0].value);
        if (side == 1 || width_as_row(*second, alphabet) != side) return false;
        const Line* const third = lines_->peek(at + 1);
        return third != nullptr && width_as_row(*third, alphabet) == side;
    };
    if (numbers[0].value >= 1 && is_followed_by_row()) return;
    for (std::size_t title = 0; title < titles; ++title) lines_->drop();
    count_.read(*lines_, numbers[0]);
}

std::optional<HeadedBoards::Header> HeadedBoards::take_clean_header() {
    const std::string_view text = lines_->unread();
    std::size_t at = 0;
    const auto next_is = [&](char wanted) { return at < text.size() && text[at] == wanted && ++at != 0; };
    const auto side = [&] {
        Coord value = 0;
        for (; at < text.size() && is_digit(widen(text[at])) && value <= Grid::max_side; ++at)
            value = value * 10 + (text[at] - '0');
        return value;
    };
    Size size;
    size.rows = side();
    size.cols = next_is(' ') ? side() : size.rows;
    next_is('\r');
    if (!next_is('\n') || size.rows == 0 || size.cols == 0 || !fits_grid(size)) return std::nullopt;
    const Header header{size, lines_->next_place()};
    lines_->skip(at, 1);
    return header;
}

HeadedBoards::Header HeadedBoards::take_header() {
    std::size_t titles = count_titles(*lines_, builder_.alphabet());
    const Line* const line = lines_->peek(titles);
    const std::vector<Number> numbers = line != nullptr ? numbers_in(*line) : std::vector<Number>{};
    if (numbers.empty() || numbers.size() > 2) {
        const Line& found = line != nullptr ? *line : *lines_->peek();
        throw InputError(found.place(),
                         fmt::format("expected a board's size, such as '3 4', but found {}", excerpt(found.text)));
    }
    const Header header{board_size(numbers.front(), numbers.back()), {line->number, 0}};
    for (++titles; titles > 0; --titles) lines_->drop();
    return header;
}

// Without this look ahead, the board would be answered without its last rows before the error came. It never waits,
// since a script may be waiting for that answer.
void HeadedBoards::refuse_extra_row(const Header& header) {
    const Alphabet& alphabet = builder_.alphabet();
    const auto starts_as_number = [&alphabet](std::string_view text) {
        return !text.empty() && text.front() >= '1' && text.front() <= '9' && !alphabet.is_terrain('1');
    };
    if (starts_as_number(lines_->unread())) return;
    const Line* const line = lines_->peek_if_ready();
    if (line == nullptr || line->gap > 0 || starts_as_number(line->text)) return;
    const std::vector<Number> numbers = numbers_in(*line);
    const bool could_be_header = !numbers.empty() && numbers.size() <= 2 && count_.room() > 1;
    if (could_be_header || Line::is_blank(line->text)) return;
    const std::size_t cols = to_index(header.size.cols);
    const bool is_row = is_title(*line, alphabet) ? might_be_row(*line, alphabet, cols)
                        : numbers.empty() ? width_as_row(*line, alphabet) || characters_of(line->text).size() == cols
                                          : alphabet.is_terrain('1') && width_as_row(*line, alphabet) == cols;
    if (!is_row) return;
    throw InputError(line->place(), fmt::format("too many rows: the header on line {} gives {}, and {} follows them",
                                                header.place.line, header.size.rows, excerpt(line->text, 20)));
}

bool HeadedBoards::read(BoardCase& next) {
    std::optional<Header> header = count_.room() > 0 ? take_clean_header() : std::nullopt;
    if (!header) {
        const Line* line = lines_->peek();
        // When the space is a cell, a line of spaces is not left out for us.
        for (; line != nullptr && Line::is_blank(line->text); line = lines_->peek()) lines_->drop();
        if (line == nullptr) {
            count_.check_complete(*lines_);
            return false;
        }
        count_.check_room(*line);
    }
    try {
        if (!header) header = take_header();
        builder_.begin(next, header->size, header->place, BoardBuilder::Width::from_header);
        builder_.add_all(*lines_);
        refuse_extra_row(*header);
        builder_.finish(unmarked_);
    } catch (const InputError& error) {
        throw within_case(error, count_.seen() + 1);
    }
    count_.add(1);
    return true;
}

}  // namespace gridsolve
