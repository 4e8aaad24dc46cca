// The judges' format, read forgivingly: an optional count, then each board's size and rows.
#pragma once

#include "read/board_builder.hpp"
#include "read/numbers.hpp"

namespace gridsolve {

class HeadedBoards : public BoardReader {
public:
    HeadedBoards(LineReader& lines, const ReadOptions& options);
    bool read(BoardCase& next) override;

private:
    struct Header {
        Size size;
        Place place;
    };

    void read_count();
    std::optional<Header> take_clean_header();
    Header take_header();
    void refuse_extra_row(const Header& header);

    LineReader* lines_;
    BoardBuilder builder_;
    UnmarkedEnd unmarked_;
    CaseCount count_;
};

}  // namespace gridsolve
