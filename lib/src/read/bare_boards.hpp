// Boards without headers. Blank lines may part them, or mean nothing, and the marks tell which.
#pragma once

#include "read/board_builder.hpp"

#include <exception>

namespace gridsolve {

class BareBoards : public BoardReader {
public:
    BareBoards(LineReader& lines, const ReadOptions& options);
    bool read(BoardCase& next) override;

private:
    void skip_titles();
    /// Reads on until `rows_` holds a whole board, and returns how many of its rows are that board's.
    std::size_t gather();
    bool take_row();
    std::size_t end_before(const InputError& error, std::size_t after_marks);
    [[nodiscard]] std::size_t boundary(std::size_t first, bool before_next_marks) const;
    void build(BoardCase& next, std::size_t count);

    LineReader* lines_;
    BoardBuilder builder_;
    bool corners_allowed_;
    std::int64_t cases_ = 0;
    /// This board's rows, and any of the next one's that had to be read to find the boundary.
    std::vector<ScannedRow> rows_;
    std::int64_t buffered_cells_ = 0;
    /// An error in the next board, kept until this one has been answered.
    std::exception_ptr next_error_;
    bool more_follows_ = false;
};

}  // namespace gridsolve
