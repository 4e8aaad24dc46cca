#include "solve/reporter.hpp"

#include "io/file_source.hpp"
#include "io/output.hpp"
#include "io/stopwatch.hpp"
#include "read/input_error.hpp"
#include "report/scenes.hpp"

namespace gridsolve::app {
namespace {

/// The clock is read only when asked for, since it costs as much as a small board.
template <class Search>
void search_for(Answer& answer, bool timed, const Search& search) {
    if (!timed) return search();
    const Stopwatch watch;
    search();
    answer.seconds = watch.seconds();
}

}  // namespace

void Reporter::answer(Printed& out, std::int64_t case_number, SquarePair ends, const Grid& grid, Solver& solver) const {
    Answer answer{case_number, ends, grid.size().rows};
    const Cell from = ends.from.cell;
    const Cell to = ends.to.cell;
    search_for(answer, format_.with_seconds, [&] {
        if (!grid.is_floor(from) || !grid.is_floor(to)) return;
        switch (settings_->detail) {
            case Detail::reachable: answer.reachable = solver.connected(from, to); break;
            case Detail::moves: answer.take(solver.moves(from, to)); break;
            case Detail::route: answer.take(solver.route(from, to)); break;
        }
    });
    print(out, answer);
    if (draws()) draw(out, scene_on_grid(grid, std::move(answer), settings_->read.problem, settings_->movement));
}

void Reporter::answer(Printed& out, std::int64_t case_number, SquarePair ends, const KnightBoard& board) const {
    Answer answer{case_number, ends, board.size().value_or(Size{}).rows};
    try {
        search_for(answer, format_.with_seconds, [&] {
            if (settings_->detail == Detail::route) return answer.take(board.route(ends.from.cell, ends.to.cell));
            answer.take(board.moves(ends.from.cell, ends.to.cell));
        });
    } catch (const std::length_error& error) {
        throw within_case(InputError({}, error.what()), case_number);
    }
    print(out, answer);
    if (draws()) draw(out, scene_on_open_board(board, std::move(answer)));
}

void Reporter::draw(Printed& out, std::optional<Scene> scene) const {
    if (settings_->canvas) out.text += shown(scene, *settings_->canvas);
    if (images_ == nullptr) return;
    if (!scene)
        throw std::runtime_error("the route covers too much of the board for --image: the limit is 36000000 cells");
    images_->add(std::move(*scene));
}

void add_warning(Printed& out, const std::string& path, Place place, std::int64_t case_number,
                 const std::string& warning) {
    out.warnings += message_line(in_file(path, within_case(InputError(place, "warning: " + warning), case_number)));
}

}  // namespace gridsolve::app
