#include "codecs/base64.hpp"
#include "draw/drawing.hpp"
#include "draw/pictures.hpp"
#include "model/grid_bits.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

#include <map>

namespace gridsolve {
namespace {

std::string hex(Colour colour) { return formatted("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue); }

/// The cells as SVG paths, in which each run of one colour is a line one cell thick. Nothing if there are too many runs
/// for a browser to draw at ease.
std::optional<std::string> cells_as_paths(const Drawing& drawing) {
    constexpr std::size_t most_bytes = 2'000'000;
    const Size board = drawing.scene->grid.size();
    struct Path {
        std::string text;
        Cell pen{-1, 0};
    };
    std::map<std::string, Path> paths;
    std::size_t bytes = 0;
    for (Coord row = 0; row < board.rows; ++row) {
        for (Coord col = 0; col < board.cols;) {
            const Coord first = col;
            const Colour colour = drawing.colour_of({row, first});
            while (++col < board.cols && drawing.colour_of({row, col}) == colour) {}
            if (colour == palette::paper) continue;
            Path& path = paths[hex(colour)];
            const std::string line = path.pen.row == row ? formatted("m{} 0h{}", first - path.pen.col, col - first)
                                                         : formatted("M{} {}.5h{}", first, row, col - first);
            path.text += line;
            path.pen = {row, col};
            bytes += line.size();
        }
        if (bytes > most_bytes) return std::nullopt;
    }
    std::string out;
    for (const auto& [colour, path] : paths) {
        // The walls of a board from a picture get an id, so that they can be drawn again over the route.
        const bool is_named = drawing.scene->is_in_pixels && colour == hex(palette::wall);
        out += formatted("<path{} stroke=\"{}\" d=\"{}\"/>\n", is_named ? " id=\"walls\"" : "", colour, path.text);
    }
    return out;
}

/// Embeds the cells as PNGs. They are cut into strips, since XML parsers limit the length of an attribute.
void write_cells_as_pictures(const Drawing& drawing, const ByteSink& sink) {
    const Size board = drawing.scene->grid.size();
    const Coord strip_rows = std::max(4'000'000 / board.cols, 1);
    std::vector<Colour> pixels(to_index(board.cols));
    for (Coord top = 0; top < board.rows; top += strip_rows) {
        const Size strip{std::min(strip_rows, board.rows - top), board.cols};
        const auto row_at = [&](Coord row) {
            for (Coord col = 0; col < board.cols; ++col) pixels[to_index(col)] = drawing.colour_of({top + row, col});
            return pixels.data();
        };
        std::string png;
        encode_png(strip, row_at, [&png](std::string_view bytes) { png += bytes; });
        // Sharp pixels suit cells that are enlarged, but make false patterns of cells that are shrunk.
        sink(formatted(
            R"(<image y="{}" width="{}" height="{}" style="image-rendering:{}" href="data:image/png;base64,{}"/>)"
            "\n",
            top, strip.cols, strip.rows, drawing.cell_side > 1 ? "pixelated" : "auto", base64(png)));
    }
}

std::string element(const Stroke& stroke) {
    std::string points;
    for (const Point point : stroke.points)
        points += formatted("{}{:.8g},{:.8g}", points.empty() ? "" : " ", point.x, point.y);
    return formatted("<polyline fill=\"none\" stroke=\"{}\" stroke-width=\"{:.4g}\" opacity=\"{}\" points=\"{}\"/>\n",
                     hex(stroke.colour), stroke.width, stroke.opacity, points);
}

std::string element(const Badge& badge) {
    return formatted(
        "<rect x=\"{0:.2f}\" y=\"{1:.2f}\" width=\"{2:.2f}\" height=\"{2:.2f}\" rx=\"{3:.2f}\" fill=\"{4}\"/>\n",
        badge.centre.x - badge.radius, badge.centre.y - badge.radius, 2 * badge.radius, badge.rounding,
        hex(badge.colour));
}

std::string element(const Label& label) {
    constexpr double digit_height_in_ems = 0.73;
    std::string text;
    for (const char byte : label.text)
        text += byte == '<' || byte == '>' || byte == '&' ? formatted("&#{};", int{byte}) : std::string{byte};
    return formatted("<text x=\"{:.2f}\" y=\"{:.2f}\" font-size=\"{:.2f}\" fill=\"{}\">{}</text>\n", label.centre.x,
                     label.centre.y + label.height / 2, label.height / digit_height_in_ems, hex(label.colour), text);
}

}  // namespace

void write_svg(const Scene& scene, const ByteSink& sink) {
    const Drawing drawing = lay_out(scene);
    sink(
        formatted("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\">\n"
                  "<title>{2} board, {3}</title>\n<rect width=\"{0}\" height=\"{1}\" fill=\"{4}\"/>\n"
                  "<g transform=\"translate({5} {6}) scale({7})\" shape-rendering=\"crispEdges\">\n",
                  drawing.size.cols, drawing.size.rows, name_of(scene.grid.size()),
                  !scene.table.empty()  ? (scene.shows_regions ? "regions" : "distances")
                  : scene.route.empty() ? "no route"
                                        : "route of " + counted(std::ssize(scene.route) - 1, "move"),
                  hex(palette::paper), drawing.corner.col, drawing.corner.row, drawing.cell_side));
    const std::optional<std::string> paths = cells_as_paths(drawing);
    if (paths) {
        sink(*paths);
    } else {
        write_cells_as_pictures(drawing, sink);
    }
    sink(
        "</g>\n<g stroke-linecap=\"round\" stroke-linejoin=\"round\" font-family=\"Helvetica,Arial,sans-serif\" "
        "text-anchor=\"middle\">\n");
    for (const Shape& shape : drawing.shapes) {
        sink(std::visit([](const auto& one) { return element(one); }, shape));
        if (const Stroke* const stroke = std::get_if<Stroke>(&shape);
            stroke != nullptr && stroke->spares_walls && paths)
            sink(
                formatted("<use href=\"#walls\" stroke-linecap=\"butt\" transform=\"translate({} {}) scale({})\" "
                          "shape-rendering=\"crispEdges\"/>\n",
                          drawing.corner.col, drawing.corner.row, drawing.cell_side));
    }
    sink("</g>\n</svg>\n");
}

}  // namespace gridsolve
