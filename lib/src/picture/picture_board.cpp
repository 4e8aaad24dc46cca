#include "picture/picture_board.hpp"

#include "model/grid_bits.hpp"
#include "model/offset.hpp"
#include "read/ends.hpp"
#include "unicode/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace gridsolve {
namespace {

/// A rectangle, with both corners inside it.
struct Frame {
    Cell first;
    Cell last;

    [[nodiscard]] bool contains(Cell cell) const {
        return cell.row >= first.row && cell.row <= last.row && cell.col >= first.col && cell.col <= last.col;
    }
};

Frame whole(Size size) { return {{0, 0}, {size.rows - 1, size.cols - 1}}; }

std::optional<Frame> frame_of_walls(const Grid& grid) {
    const Size size = grid.size();
    Frame frame{{size.rows, size.cols}, {-1, -1}};
    for (Coord row = 0; row < size.rows; ++row) {
        Coord col = 0;
        for (const Word floor : GridBits::row(grid, row)) {
            if (const Word walls = ~floor & low_bits(to_index(std::min(size.cols - col, 64))); walls != 0) {
                frame.first = {std::min(frame.first.row, row),
                               std::min(frame.first.col, col + std::countr_zero(walls))};
                frame.last = {row, std::max(frame.last.col, col + 63 - std::countl_zero(walls))};
            }
            col += 64;
        }
    }
    return frame.last.row < 0 ? std::nullopt : std::optional(frame);
}

/// The frame's border, clockwise from its top left. Empty if the frame has no inside.
std::vector<Cell> border_of(Frame frame) {
    std::vector<Cell> border;
    if (frame.last.row - frame.first.row < 2 || frame.last.col - frame.first.col < 2) return border;
    Cell cell = frame.first;
    for (const Offset step : straight_steps) {
        for (; frame.contains(cell + step); cell = cell + step) border.push_back(cell);
    }
    return border;
}

/// From 0 to 1. A frame with no inside counts as half open.
double open_share_of_border(const Grid& grid, Frame frame) {
    const std::vector<Cell> border = border_of(frame);
    const auto open = std::ranges::count_if(border, [&grid](Cell cell) { return grid.is_floor(cell); });
    return border.empty() ? 0.5 : static_cast<double>(open) / static_cast<double>(border.size());
}

bool is_outer_wall(const Grid& grid, Frame frame) {
    // Blank lines on only some sides are more often corridors than a margin, so the wall must then be nearly whole.
    const Frame picture = whole(grid.size());
    const std::array blank_sides{frame.first.row > 0, frame.first.col > 0, frame.last.row < picture.last.row,
                                 frame.last.col < picture.last.col};
    const bool is_lopsided = std::ranges::count(blank_sides, true) % 4 != 0;
    if (open_share_of_border(grid, frame) > (is_lopsided ? 0.25 : 0.5)) return false;
    // A solid block is an obstacle on an open board.
    for (Cell cell{frame.first.row + 1, 0}; cell.row < frame.last.row; ++cell.row) {
        for (cell.col = frame.first.col + 1; cell.col < frame.last.col; ++cell.col) {
            if (grid.is_floor(cell)) return true;
        }
    }
    return false;
}

void wall_up_margin(Grid& grid, Frame frame) {
    const Size size = grid.size();
    for (Cell cell; cell.row < size.rows; ++cell.row) {
        for (cell.col = 0; cell.col < size.cols; ++cell.col) {
            if (frame.contains(cell)) {
                cell.col = frame.last.col;
            } else {
                grid.set(cell, Terrain::wall);
            }
        }
    }
}

/// The middle cell of each stretch of floor in the border.
std::vector<Cell> openings_in(const Grid& grid, Frame frame) {
    std::vector<Cell> border = border_of(frame);
    const auto is_floor = [&grid](Cell cell) { return grid.is_floor(cell); };
    const auto first_wall = std::ranges::find_if_not(border, is_floor);
    if (first_wall == border.end()) return {};
    std::rotate(border.begin(), first_wall, border.end());
    std::vector<Cell> openings;
    for (auto from = border.begin(); (from = std::find_if(from, border.end(), is_floor)) != border.end();) {
        const auto to = std::find_if_not(from, border.end(), is_floor);
        openings.push_back(from[(to - from - 1) / 2]);
        from = to;
    }
    return openings;
}

std::optional<PerEnd<Cell>> ends_among(std::vector<Cell> openings, Frame frame) {
    enum class Edge : std::uint8_t { top, left, right, bottom };
    const auto edge_of = [frame](Cell cell) {
        if (cell.row == frame.first.row || cell.row == frame.last.row)
            return cell.row == frame.first.row ? Edge::top : Edge::bottom;
        return cell.col == frame.first.col ? Edge::left : Edge::right;
    };
    std::ranges::sort(openings, {}, [&](Cell cell) { return std::tuple(edge_of(cell), cell.row, cell.col); });
    const bool top_and_bottom = std::ranges::count(openings, Edge::top, edge_of) == 1 &&
                                std::ranges::count(openings, Edge::bottom, edge_of) == 1;
    if (top_and_bottom || openings.size() == 2) return PerEnd<Cell>{openings.front(), openings.back()};
    return std::nullopt;
}

void check_within_frame(const Ends& chosen, Size picture, Frame frame) {
    for (const End end : both_ends) {
        for (const Cell cell : chosen[end]) {
            if (!picture.contains(cell) || frame.contains(cell)) continue;
            throw ReadError(
                {},
                fmt::format("the {} {} is in the blank margin; the maze runs from {} to {} (the order is row,col)",
                            name_of(end), name_of(Square{cell}), name_of(Square{frame.first}),
                            name_of(Square{frame.last})),
                fault_of_chosen(end));
        }
    }
}

/// Takes any end that was not chosen from the openings, or throws ReadError.
void complete_ends(Ends& ends, PerEnd<MarkUse> uses, const Grid& grid, std::optional<Frame> outer_wall) {
    const auto is_lacking = [&](End end) {
        return ends[end].empty() && (uses[end] == MarkUse::one || uses[end] == MarkUse::any);
    };
    if (std::ranges::none_of(both_ends, is_lacking)) return;
    if (!outer_wall) throw ReadError({}, "cannot tell the ends: the picture has no outer wall", Fault::unknown_ends);
    const std::vector<Cell> openings = openings_in(grid, *outer_wall);
    const std::optional<PerEnd<Cell>> found = ends_among(openings, *outer_wall);
    if (!found) {
        throw ReadError({},
                        fmt::format("cannot tell the ends: the picture has {} in its outer wall",
                                    counted(std::ssize(openings), "opening")),
                        Fault::unknown_ends);
    }
    for (const End end : both_ends) {
        // If the other end was chosen at this one's opening, the two change places.
        if (is_lacking(end)) ends[end].push_back((*found)[ends.contains((*found)[end]) ? opposite(end) : end]);
    }
}

class PictureBoard : public CaseReader {
public:
    PictureBoard(InputBuffer& input, ReadOptions options) : input_(&input), options_(std::move(options)) {}

    bool read(Case& next) override {
        if (std::exchange(done_, true)) return false;
        next = {{{read_pixels(*input_)}, options_.ends}, {}, {}};
        Grid& grid = next.puzzle.map.grid;
        if (!options_.chosen.all().empty())
            next.warnings.push_back({{}, "a picture has no characters", Fault::characters_in_picture});
        const std::optional<Frame> walls = frame_of_walls(grid);
        const std::optional<Frame> outer_wall = walls && is_outer_wall(grid, *walls) ? walls : std::nullopt;
        if (outer_wall) {
            wall_up_margin(grid, *outer_wall);
            check_within_frame(options_.ends, grid.size(), *outer_wall);
        } else if (walls && open_share_of_border(grid, whole(grid.size())) > 0.9) {
            next.warnings.push_back({{}, "the picture has no rectangular outer wall, so its blank edge is floor"});
        }
        check_chosen_ends(grid, options_.ends, {});
        const bool has_margin =
            outer_wall && (outer_wall->first != Cell{} || outer_wall->last != whole(grid.size()).last);
        if (has_margin && (options_.ends.to_edge || options_.ends.to_outside))
            throw ReadError({},
                            "the maze lies inside a blank margin, so no route can reach the picture's edge; crop it, "
                            "or name the goal's cell");
        if (options_.needs_ends) complete_ends(next.puzzle.ends, options_.marks, grid, outer_wall);
        return true;
    }

private:
    InputBuffer* input_;
    ReadOptions options_;
    bool done_ = false;
};

}  // namespace

std::unique_ptr<CaseReader> open_picture(InputBuffer& input, const ReadOptions& options) {
    return std::make_unique<PictureBoard>(input, options);
}

}  // namespace gridsolve
