#include "judge/expected.hpp"

#include "solve/reporter.hpp"

namespace gridsolve::app {
namespace {

SquarePair ends_of(Problem problem, const Board& board) {
    const Notation notation = problem == Problem::knight ? Notation::chess : Notation::row_col;
    return {{board.start, notation}, {board.goal, notation}};
}

}  // namespace

std::string expected_output(Problem problem, const TestCases& cases) {
    const Settings settings = plain_settings(problem);
    const Reporter reporter(
        settings, problem == Problem::knight ? ReportFormat{AnswerStyle::sentence} : settings.format, nullptr);
    Solver solver(settings.movement);
    Printed out;
    for (const Board& board : cases) {
        if (problem == Problem::knight) {
            reporter.answer(out, 0, ends_of(problem, board), settings.open_board);
        } else {
            solver.load(board.grid);
            reporter.answer(out, 0, ends_of(problem, board), board.grid, solver);
        }
    }
    return out.text;
}

Answer answer_to(Problem problem, const Board& board) {
    const Settings settings = plain_settings(problem);
    Answer answer{1, ends_of(problem, board), problem == Problem::knight ? chessboard.rows : board.grid.size().rows};
    answer.take(problem == Problem::knight ? settings.open_board.route(board.start, board.goal)
                                           : Solver(settings.movement, board.grid).route(board.start, board.goal));
    return answer;
}

}  // namespace gridsolve::app
