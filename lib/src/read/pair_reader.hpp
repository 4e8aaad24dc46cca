// Lists of pairs of squares: a knight's input, and the queries on one board.
#pragma once

#include "read/alphabet.hpp"
#include "read/squares.hpp"

namespace gridsolve {

/// Lines such as `e2 e4`, known to be on the board. They are left as text, which is the cheapest form to answer from.
struct CleanPairs {
    std::string_view text;
    /// With its line end.
    std::size_t line_length = 6;

    [[nodiscard]] std::size_t size() const { return text.size() / line_length; }
    [[nodiscard]] SquarePair at(std::size_t index, Coord board_rows) const {
        const auto square = [&](std::size_t first) {
            return Square{{board_rows - (text[first + 1] - '0'), text[first] - 'a'}, Notation::chess};
        };
        return {square(index * line_length), square(index * line_length + 3)};
    }
};

class PairReader {
public:
    PairReader() = default;
    PairReader(const PairReader&) = delete;
    PairReader& operator=(const PairReader&) = delete;
    virtual ~PairReader() = default;

    /// Nothing at the end. Throws InputError, after which it is of no more use.
    virtual std::optional<SquarePair> read() = 0;
    /// Up to `most` of the next pairs, as far as they are clean and have arrived. Valid until the next call.
    virtual CleanPairs read_clean(std::size_t /*most*/) { return {}; }
    /// The line of the last pair read.
    [[nodiscard]] virtual std::int64_t line() const = 0;
};

/// One pair a line after an optional count, or a Moving AI scenario.
class TextPairs : public PairReader {
public:
    /// No size means the infinite board.
    TextPairs(LineReader& lines, std::optional<Size> board);

    std::optional<SquarePair> read() override;
    CleanPairs read_clean(std::size_t most) override;
    [[nodiscard]] std::int64_t line() const override { return line_; }

private:
    void skip_titles();
    [[nodiscard]] SquarePair pair_on(const Line& line) const;

    LineReader* lines_;
    std::optional<Size> board_;
    Alphabet alphabet_{Problem::knight, {}};
    CaseCount count_;
    bool is_scenario_ = false;
    std::int64_t line_ = 0;
};

/// Whether a knight's input holds boards with walls, and not pairs.
bool holds_boards(LineReader& lines);

}  // namespace gridsolve
