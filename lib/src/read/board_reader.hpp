// What every format of board gives its caller.
#pragma once

#include "read/alphabet.hpp"

#include <memory>

namespace gridsolve {

class LineReader;

struct ReadOptions {
    Problem problem = Problem::queen;
    AlphabetOptions alphabet{};
    /// These take the place of marks.
    std::optional<Cell> from{};
    std::optional<Cell> to{};
    /// False if queries will supply the ends. Board::start and Board::goal then mean nothing.
    bool needs_ends = true;
};

struct BoardCase {
    Board board;
    /// Something that the user should know about how it was read. Usually empty.
    std::string warning;
};

class BoardReader {
public:
    BoardReader() = default;
    BoardReader(const BoardReader&) = delete;
    BoardReader& operator=(const BoardReader&) = delete;
    virtual ~BoardReader() = default;

    /// Reads into `next`, reusing its memory. False at the end. Throws InputError, after which it is of no more use.
    virtual bool read(BoardCase& next) = 0;
};

/// Picks the reader that the first lines call for: boards with headers, bare boards, or a Moving AI map.
std::unique_ptr<BoardReader> open_text_boards(LineReader& lines, const ReadOptions& options);

}  // namespace gridsolve
