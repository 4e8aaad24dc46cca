#include "picture/picture_board.hpp"
#include "support/pictures.hpp"
#include "support/reading.hpp"
#include "support/text.hpp"

#include <png.h>

namespace gridsolve::test {
namespace {

std::string board_in_png(const std::string& bytes, const ReadOptions& options = {}) {
    return reading_of(
        bytes, [] { return 37; }, [&](InputBuffer& input) { return Reader{open_picture(input, options)}; });
}

const Rows picture_maze{"X.XXX", "X...X", "XXX.X"};

}  // namespace

TEST_SUITE_BEGIN("pictures");

TEST_CASE("every depth, colour type and interlacing gives the same board") {
    std::vector<PngKind> kinds;
    for (const int depth : {1, 2, 4, 8, 16}) kinds.push_back({PNG_COLOR_TYPE_GRAY, depth});
    for (const bool clear : {false, true}) {
        for (const int depth : {1, 2, 4, 8}) kinds.push_back({PNG_COLOR_TYPE_PALETTE, depth, false, clear});
        for (const int type : {PNG_COLOR_TYPE_RGB, PNG_COLOR_TYPE_RGB_ALPHA, PNG_COLOR_TYPE_GRAY_ALPHA}) {
            kinds.insert(kinds.end(), {{type, 8, false, clear}, {type, 16, false, clear}});
        }
    }
    Dice dice(9);
    for (PngKind kind : kinds) {
        for (const bool interlaced : {false, true, true, true}) {
            kind.interlaced = interlaced;
            Rows rows =
                dice.rows({dice.between(1, 12), dice.chance(50) ? dice.between(2, 6) : dice.between(60, 70)}, 40);
            const Cell last{size_of(rows).rows - 1, size_of(rows).cols - 1};
            // With walls in two corners there is no margin.
            at(rows, {0, 0}) = at(rows, last) = 'X';
            INFO("type " << kind.colour_type << ", depth " << kind.depth);
            CHECK(board_in_png(png_of(rows, kind), {.needs_ends = false}) ==
                  described({{{grid_of(rows)}, {}}, {}, {}}));
        }
    }
}

TEST_CASE("grey is cut at one half") {
    CHECK(board_in_png(png_of({"dlXXd", "Xl.lX", "XXdlX"})) == "XSXXX/X...X/XXXFX");
}

TEST_CASE("the ends are the openings") {
    CHECK(board_in_png(png_of(picture_maze)) == "XSXXX/X...X/XXXFX");
    CHECK(board_in_png(png_of({"X...XXX", "X.....X", "XXXX..X"})) == "X.S.XXX/X.....X/XXXX.FX");
    CHECK(board_in_png(png_of({"XXXXX", "X....", "X...X", "....X", "XXXXX"})) == "XXXXX/X...F/X...X/S...X/XXXXX");
    CHECK(board_in_png(png_of({"X.XXX", ".....", "XXX.X"})) == "XSXXX/...../XXXFX");
    CHECK(board_in_png(png_of(picture_maze), {.ends = {.goals = {Cell{1, 2}}}}) == "XSXXX/X.F.X/XXX.X");
    CHECK(board_in_png(png_of(picture_maze), {.ends = {.starts = {Cell{2, 3}}}}) == "XFXXX/X...X/XXXSX");
    CHECK(board_in_png(png_of({"X.X.X", "X...X", "XXX.X"})) == Like{"!*3 openings*"});
    CHECK(board_in_png(png_of({"XXX", "X.X", "XXX"})) == Like{"!*0 openings*"});
    CHECK(board_in_png(png_of({"...", "..."})) == Like{"!*no outer wall*"});
    CHECK(board_in_png(png_of(picture_maze), {.ends = {.starts = {Cell{0, 0}}}}) == Like{"!the start 1,1 is a wall*"});
}

TEST_CASE("a margin is not floor, but an open board's edge is") {
    const std::string framed = png_of({".......", ".X.XXX.", ".X.X.X.", ".XXX.X.", "......."});
    CHECK(board_in_png(framed) == "XXXXXXX/XXSXXXX/XX.X.XX/XXXXFXX/XXXXXXX");
    CHECK(board_in_png(framed, {.ends = {.starts = {Cell{0, 2}}}}) == Like{"!the start 1,3 is in the blank margin*"});
    CHECK(board_in_png(png_of({"X.....", "..XXX.", "..X.X.", "..XXX.", "......"}), {.needs_ends = false}) ==
          Like{"*?"});
    CHECK(board_in_png(png_of({"X.XXX.", "X.X.X.", "XXX.X."})) == "XSXXXX/X.X.XX/XXXFXX");
    CHECK(board_in_png(png_of({"....", "XXX.", "....", ".XXX", "...."}), {.ends = {{Cell{0, 0}}, {Cell{4, 3}}}}) ==
          "S.../XXX./..../.XXX/...F");
    CHECK(board_in_png(png_of({"...", ".X.", "..."}), {.ends = {{Cell{0, 0}}, {Cell{2, 2}}}}) == "S../.X./..F?");
}

TEST_CASE("a PNG that is cut short, damaged or too large is refused") {
    const std::string whole = png_of(picture_maze, {PNG_COLOR_TYPE_PALETTE, 1, false, true});
    for (std::size_t at = 0; at < whole.size(); ++at) {
        CHECK(board_in_png(whole.substr(0, at)) == "!the PNG is truncated");
        std::string damaged = whole;
        damaged[at] = static_cast<char>(damaged[at] ^ 4);
        CHECK(board_in_png(damaged) == Like{"!the PNG is *"});
    }
    CHECK(board_in_png(png_of({std::string(Grid::max_side + 1, 'X')})) == Like{"!*too large*"});
}

TEST_SUITE_END();

}  // namespace gridsolve::test
