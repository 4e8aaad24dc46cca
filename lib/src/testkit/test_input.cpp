#include "testkit/test_input.hpp"

#include "board/grid_bits.hpp"
#include "board/square.hpp"
#include "read/judge_format.hpp"

namespace gridsolve {

std::string count_text(Problem problem, std::int64_t cases) {
    return problem == Problem::knight ? "" : std::to_string(cases) + '\n';
}

void append_case_text(std::string& text, Problem problem, const Board& board) {
    if (problem == Problem::knight) {
        text += name_of({board.start, Notation::chess}, chessboard.rows) + ' ' +
                name_of({board.goal, Notation::chess}, chessboard.rows) + '\n';
        return;
    }
    const JudgeFormat& format = format_of(problem);
    const Size size = board.grid.size();
    text += std::to_string(size.rows) +
            (format.is_maze && size.rows == size.cols ? "" : ' ' + std::to_string(size.cols)) + '\n';
    const std::size_t first = text.size();
    const std::size_t line = to_index(size.cols) + 1;
    text.resize(first + to_index(size.rows) * line, '\n');
    const auto glyph_at = [&](Cell cell) { return &text[first + to_index(cell.row) * line + to_index(cell.col)]; };
    const std::array<char, 2> terrain{format.glyphs.wall, format.glyphs.floor};
    for (Coord row = 0; row < size.rows; ++row) {
        const std::span<const Word> words = GridBits::row(board.grid, row);
        char* const glyphs = glyph_at({row, 0});
        for (std::size_t col = 0; col + 1 < line; ++col)
            glyphs[col] = terrain[words[col / word_bits] >> (col % word_bits) & 1];
    }
    *glyph_at(board.start) = format.glyphs.start;
    *glyph_at(board.goal) = format.glyphs.goal;
}

std::string input_text(Problem problem, const TestCases& cases) {
    std::string text = count_text(problem, std::ssize(cases));
    for (const Board& board : cases) append_case_text(text, problem, board);
    return text;
}

}  // namespace gridsolve
