#include "draw/pictures.hpp"
#include "package/statement.hpp"
#include "problem/case_solver.hpp"
#include "read/ends.hpp"
#include "testkit/cases/edits.hpp"

namespace gridsolve {
namespace {

/// The cells just as the input spells them, and the ends that it gives.
std::optional<Scene> scene_as_read(const TestedProblem& problem, const TestCase& test) {
    const Coord origin = problem.format.origin;
    SolvedBoard board{test.extent, &test.board, problem.format.cells->has_numbers, problem.cells.walls};
    for (const CellKinds::Mark& mark : problem.cells.things) board.marks.push_back(mark.cell);
    board.first = {origin, origin, origin};
    for (const End end : both_ends) {
        std::vector<Position>& places = (end == End::start ? board.starts : board.goals) =
            places_of(problem, test, end);
        std::vector<Cell> fixed = problem.stated.format.ends[end];
        if (problem.stated.format.sources[end] == EndSource::corner) fixed = {corner_of(end, test.extent.size())};
        for (const Cell cell : fixed) places.push_back({cell.row, cell.col});
    }
    return scene_of(board);
}

/// The board that the rules make.
std::optional<Scene> scene_as_made(const ProblemSpec& problem, const TestCase& test) {
    CaseSolver solver(problem);
    std::optional<Scene> scene;
    solver.each_item(test, 1, [&] {
        if (!scene) scene = scene_of(solver.picture());
    });
    if (scene) scene->letters = {'S', 'G'};
    return scene;
}

/// For a problem with [rules] whose board is open, or has words for cells.
std::optional<Scene> scene_of_puzzle(const ProblemSpec& problem, const Case& read) {
    const Map& map = read.puzzle.map;
    Solved unsolved{map, read.puzzle.ends, read.notations};
    // With this question, the whole board is drawn, and not just the part round the ends.
    if (map.size().rows != 0 && map.size().cells() <= 400) unsolved.ask = Ask::farthest;
    return scene_of(unsolved, problem.rules, {'S', 'G'});
}

}  // namespace

std::optional<SamplePicture> picture_of_sample(const TestedProblem& problem, std::string_view input) {
    const TestCases cases = problem.cases_in(input);
    const TestCase& test = cases.at(0);
    std::optional<Scene> scene;
    if (has_cells(test) && problem.format.cells->words.empty()) {
        scene = scene_as_read(problem, test);
    } else if (!problem.is_shorthand()) {
        scene = scene_as_made(problem.stated, test);
    } else {
        read_each_case(problem.stated, input, Leniency::forgiving, [&, is_first = true](const Case& read) mutable {
            if (std::exchange(is_first, false)) scene = scene_of_puzzle(problem.stated, read);
        });
    }
    constexpr Coord longest_side = 150;
    const Size size = scene ? scene->grid.size() : Size{};
    if (!scene || std::max(size.rows, size.cols) > longest_side) return std::nullopt;
    SamplePicture picture{"", cases.size() > 1 ? "The first test case of the first sample." : "The first sample.",
                          (size.cols + 1.0) / (size.rows + 1.0)};

    if (!scene->ends.starts.empty()) picture.caption += " A circle marks a start.";
    if (!scene->ends.goals.empty()) picture.caption += " A square marks a goal.";
    write_png(*scene, [&picture](std::string_view bytes) { picture.png += bytes; });
    return picture;
}

}  // namespace gridsolve
