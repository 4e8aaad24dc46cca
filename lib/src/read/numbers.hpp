// Lines that hold only numbers: counts of cases, and the sizes of boards.
#pragma once

#include "read/line_reader.hpp"

#include <optional>

namespace gridsolve {

struct Number {
    /// Held at plus or minus `overflow`, if it is that large.
    std::int64_t value = 0;
    std::string_view text;
    Place place;

    static constexpr std::int64_t overflow = 1'000'000'000'000'000'000;
};

/// Removes a whole number, with or without a sign, from the front of `text`.
std::optional<Number> take_number(std::string_view& text);
/// The line's first few numbers, or none if it holds anything else. Spaces, commas, semicolons or an x part them.
std::vector<Number> numbers_in(const Line& line);

/// Throws InputError unless the number is from 1 to `limit`. `what` reads as in "the number of rows".
std::int64_t positive(const Number& number, std::string_view what, std::int64_t limit = Number::overflow - 1);
/// Throws InputError unless the sides are within a Grid's limits.
Size board_size(const Number& rows, const Number& cols);

/// The count that a file may start with, held against the cases that follow.
class CaseCount {
public:
    /// Takes the count from the next line, which holds `number` alone.
    void read(LineReader& lines, const Number& number);
    void add(std::int64_t cases) { seen_ += cases; }
    [[nodiscard]] std::int64_t seen() const { return seen_; }
    /// How many more may follow.
    [[nodiscard]] std::int64_t room() const { return promised_.value_or(Number::overflow) - seen_; }

    /// Throws InputError if the count has no room for a case that starts on this line.
    void check_room(const Line& line) const;
    /// Throws InputError if the input, which has ended, had too few cases or none.
    void check_complete(const LineReader& lines) const;

private:
    std::optional<std::int64_t> promised_;
    std::int64_t line_ = 0;
    std::int64_t seen_ = 0;
};

}  // namespace gridsolve
