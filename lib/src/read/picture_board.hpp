// A picture as a board: its outer wall, its margin, and the openings that are its ends.
#pragma once

#include "read/board_reader.hpp"
#include "read/input_buffer.hpp"

namespace gridsolve {

class PictureBoard : public BoardReader {
public:
    PictureBoard(InputBuffer& input, ReadOptions options) : input_(&input), options_(std::move(options)) {}
    bool read(BoardCase& next) override;

private:
    InputBuffer* input_;
    ReadOptions options_;
    bool done_ = false;
};

}  // namespace gridsolve
