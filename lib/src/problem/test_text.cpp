#include "problem/test_text.hpp"

#include "model/grid_bits.hpp"
#include "problem/input.hpp"
#include "search/searcher.hpp"

namespace gridsolve {
namespace {

void append_board(std::string& text, const Legend& legend, const Puzzle& puzzle) {
    const Size size = puzzle.map.size();
    const std::size_t first = text.size();
    const std::size_t line = to_index(size.cols) + 1;
    text.resize(first + to_index(size.rows) * line - 1, '\n');
    const auto glyph_at = [&](Cell cell) { return &text[first + to_index(cell.row) * line + to_index(cell.col)]; };
    const std::array<char, 2> terrain{legend.wall[0], legend.floor[0]};
    for (Coord row = 0; row < size.rows; ++row) {
        const std::span<const Word> words = GridBits::row(puzzle.map.grid, row);
        char* const glyphs = glyph_at({row, 0});
        for (std::size_t col = 0; col + 1 < line; ++col)
            glyphs[col] = terrain[words[col / word_bits] >> (col % word_bits) & 1];
    }
    for (const End end : both_ends) {
        for (const Cell cell : puzzle.ends[end]) *glyph_at(cell) = legend.mark(end)[0];
    }
}

}  // namespace

std::string count_text(const ProblemSpec& problem, std::int64_t cases) {
    return problem.counting == Counting::counted ? std::to_string(cases) + '\n' : "";
}

void append_case_text(std::string& text, const ProblemSpec& problem, const Puzzle& puzzle) {
    const Size size = puzzle.map.size();
    for (const auto& [field, between] : problem.layout.parts()) {
        switch (field) {
            case Field::text: text += between; break;
            case Field::rows: text += std::to_string(size.rows); break;
            case Field::cols: text += std::to_string(size.cols); break;
            case Field::side:
                // gen may go beyond the problem's limits, and the forgiving reader takes this.
                text += std::to_string(size.rows) + (size.rows == size.cols ? "" : ' ' + std::to_string(size.cols));
                break;
            case Field::board: append_board(text, problem.conventions.legend, puzzle); break;
            case Field::from: append_name(text, {puzzle.ends.starts.at(0), Notation::chess}, size.rows); break;
            case Field::to: append_name(text, {puzzle.ends.goals.at(0), Notation::chess}, size.rows); break;
            case Field::answer:
            case Field::table: break;
        }
    }
}

std::string input_text(const ProblemSpec& problem, const TestCases& cases) {
    std::string text = count_text(problem, std::ssize(cases));
    for (const Puzzle& puzzle : cases) append_case_text(text, problem, puzzle);
    return text;
}

std::string output_text(const ProblemSpec& problem, const TestCases& cases) {
    std::string text;
    Searcher searcher;
    for (const Puzzle& puzzle : cases) {
        problem.wording.append(text, {puzzle.map, puzzle.ends, problem.notations(),
                                      searcher.answer(puzzle, problem.rules, {problem.ask})});
        text += '\n';
    }
    return text;
}

TestCases cases_in(const ProblemSpec& problem, std::string_view text) {
    MemorySource source(text);
    InputBuffer input(source);
    const std::unique_ptr<CaseReader> reader = open_strict(input, problem);
    TestCases cases;
    for (Case next; reader->read(next);) cases.push_back(next.puzzle);
    return cases;
}

}  // namespace gridsolve
