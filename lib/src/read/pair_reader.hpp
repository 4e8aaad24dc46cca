// Lists of pairs of squares: a knight's input, and the queries on one board.
#pragma once

#include "read/alphabet.hpp"
#include "read/squares.hpp"

namespace gridsolve {

class PairReader {
public:
    PairReader() = default;
    PairReader(const PairReader&) = delete;
    PairReader& operator=(const PairReader&) = delete;
    virtual ~PairReader() = default;

    /// Appends from one to `most` pairs, which stood on consecutive lines, and waits for input only before the
    /// first. False at the end. Throws InputError, after which it is of no more use.
    virtual bool read(std::vector<SquarePair>& pairs, std::size_t most) = 0;
    /// The line of the last pair read.
    [[nodiscard]] virtual std::int64_t line() const = 0;
};

/// One pair a line after an optional count, or a Moving AI scenario.
class TextPairs : public PairReader {
public:
    /// No size means the infinite board.
    TextPairs(LineReader& lines, std::optional<Size> board);

    bool read(std::vector<SquarePair>& pairs, std::size_t most) override;
    [[nodiscard]] std::int64_t line() const override { return line_; }

private:
    void skip_titles();
    std::size_t read_clean(std::vector<SquarePair>& pairs, std::size_t most);
    [[nodiscard]] SquarePair pair_on(const Line& line) const;

    LineReader* lines_;
    std::optional<Size> board_;
    Alphabet alphabet_{Problem::knight, {}};
    CaseCount count_;
    bool is_scenario_ = false;
    std::int64_t line_ = 0;
    /// Clean pairs gather here, since growing a vector pair by pair costs more than parsing them.
    std::array<SquarePair, 256> clean_pairs_;
};

/// Whether a knight's input holds boards with walls, and not pairs.
bool holds_boards(LineReader& lines);

}  // namespace gridsolve
