// Answers on the chessboard, by the million: each is a ready line with two names patched in.
#pragma once

#include "problem/spec.hpp"

#include <array>

namespace gridsolve {

class ReadyLines {
public:
    /// Nothing unless the problem is on the chessboard, and its answers are short lines of one length.
    static std::optional<ReadyLines> of(const ProblemSpec& problem);

    /// It reads two bytes past the text.
    void append(std::string& out, CleanPairs pairs) const;

private:
    /// Longer than a line, so that it can be copied in whole vectors.
    using Line = std::array<char, 48>;

    /// By slot_of.
    std::array<std::uint8_t, 4096> moves_{};
    /// By the number of moves, which is one digit.
    std::array<Line, 10> lines_{};
    std::size_t length_ = 0;
    /// Where the names go: past the end, in a line that has none.
    PerEnd<std::size_t> name_at_;
};

}  // namespace gridsolve
