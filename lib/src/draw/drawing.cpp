#include "draw/drawing.hpp"

#include <algorithm>
#include <cmath>

namespace gridsolve {
namespace {

// The smallest cells, in pixels, that have room for each detail.
constexpr Coord numbered_cell = 24;
constexpr Coord ruled_cell = 16;
constexpr Coord lined_cell = 4;

Coord cell_side_for(Size board) {
    const Coord longest = std::max(board.rows, board.cols);
    return std::clamp(1280 / longest, longest <= 700 ? 3 : longest <= 2000 ? 2 : 1, 96);
}

class Layout {
public:
    explicit Layout(const Scene& scene) : scene_(&scene), board_(scene.grid.size()), cell_(cell_side_for(board_)) {
        // Marks keep a size that can be seen when the whole picture is on a screen.
        span_ = std::min(std::max(board_.rows, board_.cols) * cell_, 8000.0);
        end_radius_ = std::max(cell_ * 0.4, span_ / 75);
        label_height_ = std::clamp(cell_ * 0.4, 8.0, 18.0);
        const auto margin = static_cast<Coord>(std::max(end_radius_ * 1.15 - cell_ / 2, 0.0)) + 12;
        drawing_.scene = &scene;
        drawing_.cell_side = static_cast<Coord>(cell_);
        drawing_.corner = {margin, margin};
        if (cell_ >= ruled_cell) {
            const std::size_t digits = std::max(scene.row_label(0).size(), scene.row_label(board_.rows - 1).size());
            drawing_.corner.row += static_cast<Coord>(label_height_ * 1.8);
            drawing_.corner.col += static_cast<Coord>(label_height_ * (0.8 * static_cast<double>(digits) + 0.8));
        }
        drawing_.size = {drawing_.corner.row + board_.rows * drawing_.cell_side + margin,
                         drawing_.corner.col + board_.cols * drawing_.cell_side + margin};
    }

    Drawing finish() && {
        add_rules();
        if (cell_ >= ruled_cell) add_rulers();
        if (scene_->route.size() > 1) {
            add_route();
            add_stops();
        }
        for (const Cell goal : scene_->ends.goals) add_end(goal, scene_->goal_letter, palette::goal, 0.25);
        for (const Cell start : scene_->ends.starts) add_end(start, 'S', palette::start, 1);
        return std::move(drawing_);
    }

private:
    [[nodiscard]] Point point_at(double row, double col) const {
        return {drawing_.corner.col + col * cell_, drawing_.corner.row + row * cell_};
    }
    [[nodiscard]] Point centre_of(Cell cell) const { return point_at(cell.row + 0.5, cell.col + 0.5); }
    void add(Shape shape) { drawing_.shapes.push_back(std::move(shape)); }

    void add_rules() {
        // Half a pixel puts a hairline on one row of pixels.
        const double half = 0.5 / cell_;
        const double bottom = board_.rows + half;
        const double right = board_.cols + half;
        if (cell_ >= ruled_cell && !scene_->checkered) {
            for (Coord row = 1; row < board_.rows; ++row)
                add(Stroke{{point_at(row + half, 0), point_at(row + half, right)}, 1, palette::rule, 0.5});
            for (Coord col = 1; col < board_.cols; ++col)
                add(Stroke{{point_at(0, col + half), point_at(bottom, col + half)}, 1, palette::rule, 0.5});
        }
        add(Stroke{{point_at(-half, -half), point_at(-half, right), point_at(bottom, right), point_at(bottom, -half),
                    point_at(-half, -half)},
                   1,
                   palette::ink});
    }

    void add_rulers() {
        for (Coord row = 0; row < board_.rows; ++row) {
            const std::string text = scene_->row_label(row);
            const double offset = label_height_ * (0.4 * static_cast<double>(text.size()) + 0.7);
            add(Label{{drawing_.corner.col - offset, centre_of({row, 0}).y}, label_height_, text, palette::ink});
        }
        double taken_to = 0;
        for (Coord col = 0; col < board_.cols; ++col) {
            const std::string text = scene_->column_label(col);
            const double half_width = label_height_ * (0.4 * static_cast<double>(text.size()) + 0.15);
            const Point centre{centre_of({0, col}).x, drawing_.corner.row - label_height_ * 1.3};
            if (centre.x - half_width < taken_to || centre.x + half_width > drawing_.size.cols) continue;
            taken_to = centre.x + half_width;
            add(Label{centre, label_height_, text, palette::ink});
        }
    }

    /// The route's corners, less those within `tolerance` pixels of the last one kept.
    [[nodiscard]] std::vector<Point> route_points(double tolerance) const {
        const Route& route = scene_->route;
        std::vector<Point> points{centre_of(route.front())};
        for (std::size_t stop = 1; stop + 1 < route.size(); ++stop) {
            if (scene_->gait == Gait::steps && !scene_->turns_at(stop)) continue;
            const Point point = centre_of(route[stop]);
            if (std::hypot(point.x - points.back().x, point.y - points.back().y) >= tolerance) points.push_back(point);
        }
        points.push_back(centre_of(route.back()));
        return points;
    }

    // Among small cells the exact route shows only close up, so a glow shows its course from afar.
    void add_route() {
        if (cell_ < ruled_cell) {
            const double width = span_ / 110;
            add(Stroke{route_points(cell_ >= lined_cell ? 0 : width / 2), width, palette::glow, 0.6});
        }
        if (cell_ >= lined_cell) {
            add(Stroke{route_points(0), std::max(cell_ * (cell_ >= numbered_cell ? 0.13 : 0.35), 3.5), palette::route});
            return;
        }
        drawing_.inked = Grid(board_, Terrain::wall);
        scene_->trace([this](Cell cell, Offset /*way*/) { drawing_.inked.set(cell, Terrain::floor); });
    }

    void add_stops() {
        const Route& route = scene_->route;
        const bool steps = scene_->gait == Gait::steps;
        constexpr std::size_t most_dots = 2000;
        if (cell_ < numbered_cell && (steps || route.size() > most_dots)) return;
        for (std::size_t stop = 1; stop + 1 < route.size(); ++stop) {
            const Point centre = centre_of(route[stop]);
            const bool numbered = cell_ >= numbered_cell && (!steps || scene_->turns_at(stop));
            const double radius = numbered ? cell_ * (cell_ >= 48 ? 0.29 : 0.4)
                                  : steps  ? cell_ * 0.12
                                           : std::max(cell_ * 0.38, span_ / 400);
            add(Badge{centre, radius, radius, palette::route});
            const std::string number = std::to_string(stop);
            const double height = radius * std::min(0.95, 1.95 / static_cast<double>(number.size()));
            if (numbered) add(Label{centre, height, number, palette::paper});
        }
    }

    void add_end(Cell cell, char letter, Colour colour, double roundness) {
        const double radius = end_radius_ * (0.9 + 0.1 * roundness);
        add(Badge{centre_of(cell), radius * 1.1, radius * 1.1 * roundness, palette::paper});
        add(Badge{centre_of(cell), radius, radius * roundness, colour});
        add(Label{centre_of(cell), end_radius_ * 0.95, {letter}, palette::paper});
    }

    const Scene* scene_;
    Size board_;
    double cell_;
    double span_;
    double end_radius_;
    double label_height_;
    Drawing drawing_;
};

}  // namespace

Drawing lay_out(const Scene& scene) { return Layout(scene).finish(); }

}  // namespace gridsolve
