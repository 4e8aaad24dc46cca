#include "read/numbers.hpp"

#include "board/grid_bits.hpp"
#include "board/square.hpp"
#include "board/text.hpp"

#include <fmt/format.h>

namespace gridsolve {

std::optional<Number> take_number(std::string_view& text) {
    const std::size_t sign = text.starts_with('-') || text.starts_with('+') ? 1 : 0;
    std::size_t length = sign;
    std::int64_t value = 0;
    for (; length < text.size() && is_digit(widen(text[length])); ++length) {
        value = value >= Number::overflow / 10 ? Number::overflow : value * 10 + (text[length] - '0');
    }
    if (length == sign) return std::nullopt;
    const Number number{text.starts_with('-') ? -value : value, text.substr(0, length), {}};
    text.remove_prefix(length);
    return number;
}

std::vector<Number> numbers_in(const Line& line) {
    constexpr std::size_t kept = 5;
    std::vector<Number> numbers;
    std::string_view rest = line.text;
    const auto skip_separators = [&rest] {
        rest.remove_prefix(std::min(rest.find_first_not_of(" \t,;\""), rest.size()));
    };
    for (skip_separators(); !rest.empty(); skip_separators()) {
        for (const std::string_view times : {"x", "X", "×"}) {
            if (numbers.size() != 1 || !rest.starts_with(times)) continue;
            rest.remove_prefix(times.size());
            skip_separators();
            break;
        }
        const Place place{line.number, static_cast<std::int64_t>(line.text.size() - rest.size()) + 1};
        std::optional<Number> number = take_number(rest);
        if (!number || rest.starts_with('-') || rest.starts_with('+')) return {};
        number->place = place;
        if (numbers.size() < kept) numbers.push_back(*number);
    }
    return numbers;
}

std::int64_t positive(const Number& number, std::string_view what, std::int64_t limit) {
    if (number.value < 1) {
        throw InputError(number.place, fmt::format("{} must be at least 1, not {}", what, excerpt(number.text)));
    }
    if (number.value > limit) {
        throw InputError(number.place,
                         fmt::format("{} is too large: {} is over the limit of {}", what, excerpt(number.text), limit));
    }
    return number.value;
}

Size board_size(const Number& rows, const Number& cols) {
    const Size size{static_cast<Coord>(positive(rows, "the number of rows", Grid::max_side)),
                    static_cast<Coord>(positive(cols, "the number of columns", Grid::max_side))};
    if (!fits_grid(size)) {
        throw InputError(rows.place,
                         fmt::format("a {} board is too large: the limit is {} cells", name_of(size), Grid::max_cells));
    }
    return size;
}

void CaseCount::read(LineReader& lines, const Number& number) {
    promised_ = positive(number, "the count of cases");
    line_ = number.place.line;
    lines.drop();
}

void CaseCount::check_room(const Line& line) const {
    if (room() > 0) return;
    throw InputError(
        line.place(),
        fmt::format("more input after the {} that the count on line {} gives; correct the count, or remove {}",
                    counted(seen_, "case"), line_, excerpt(line.text, 20)));
}

void CaseCount::check_complete(const LineReader& lines) const {
    if (promised_ && room() > 0) {
        throw InputError(lines.next_place(),
                         fmt::format("case {}: the input ends after {}, but the count on line {} is {}", seen_ + 1,
                                     counted(seen_, "case"), line_, *promised_));
    }
    if (seen_ == 0) throw InputError({}, "the input is empty");
}

}  // namespace gridsolve
