// Answers for a knight on the chessboard, by the million: each is a ready line with two names patched in.
#pragma once

#include "read/pair_reader.hpp"
#include "report/answer.hpp"

#include <array>

namespace gridsolve::app {

class ChessboardLines {
public:
    /// For a sentence or a number.
    explicit ChessboardLines(AnswerStyle style);

    /// It reads two bytes past the text.
    void append(std::string& out, CleanPairs pairs) const;

private:
    /// Longer than a line, so that it can be copied in whole vectors.
    using Line = std::array<char, 48>;

    /// By slot_of.
    std::array<std::uint8_t, 4096> moves_{};
    /// By the number of moves, which is one digit, so all have one length.
    std::array<Line, 7> lines_{};
    std::size_t length_ = 0;
    /// Where the names go: past the end, in a line that has none.
    std::size_t from_at_ = 0;
    std::size_t to_at_ = 0;
};

}  // namespace gridsolve::app
