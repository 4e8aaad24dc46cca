#include <gridsolve/knight.hpp>

#include "support/oracle.hpp"
#include "support/text.hpp"

namespace gridsolve::test {
namespace {

/// Every pair's distance, and a sample of the routes.
std::size_t disagreements_on(Size size) {
    const Rows rows = Dice(0).rows(size, 0);
    const KnightBoard board(size);
    const std::vector<Cell> cells = cells_of(size);
    std::size_t wrong = 0;
    std::size_t pair = 0;
    for (const Cell from : cells) {
        const auto distances = distances_from(rows, from, Movement::knight);
        for (const Cell to : cells) {
            const Moves expected = at(distances, to);
            wrong += static_cast<std::size_t>(board.moves(from, to).value_or(-1) != expected);
            if (++pair % 101 != 0 && size != Size{8, 8}) continue;
            const Route route = board.route(from, to).value_or(Route{});
            wrong +=
                static_cast<std::size_t>(std::ssize(route) != expected + 1 ||
                                         (expected >= 0 && !is_legal_route(rows, route, from, to, Movement::knight)));
        }
    }
    return wrong;
}

}  // namespace

TEST_SUITE_BEGIN("knight-board");

TEST_CASE("all pairs on every board up to 12x12") {
    for (const Cell corner : cells_of({12, 12})) {
        INFO((corner.row + 1) << "x" << (corner.col + 1));
        CHECK(disagreements_on({corner.row + 1, corner.col + 1}) == 0);
    }
}

TEST_CASE("all pairs on long thin boards") {
    for (Coord width = 1; width <= 6; ++width) {
        for (const Coord length : {35, 36, 37, 40, 41, 62, 63}) {
            INFO(width << "x" << length);
            CHECK(disagreements_on(length % 2 == 0 ? Size{width, length} : Size{length, width}) == 0);
        }
    }
}

TEST_CASE("the infinite board matches the middle of a large one") {
    const Rows rows = Dice(0).rows({101, 101}, 0);
    const auto distances = distances_from(rows, {50, 50}, Movement::knight);
    std::size_t wrong = 0;
    for (const Cell cell : cells_of({81, 81})) {
        const Moves expected = at(distances, {cell.row + 10, cell.col + 10});
        wrong += static_cast<std::size_t>(KnightBoard::infinite().moves({-7, 3}, {cell.row - 47, cell.col - 37}) !=
                                          expected);
    }
    CHECK(wrong == 0);
}

TEST_CASE("the largest boards and the longest routes") {
    constexpr Coord far = KnightBoard::max_side;
    CHECK(KnightBoard::infinite().moves({-far, -far}, {far, far}) == 1'333'333'334);
    CHECK(KnightBoard({far, far}).moves({far - 1, far - 1}, {far - 2, far - 2}) == 4);
    CHECK(KnightBoard({2, far}).moves({0, 0}, {1, far - 2}) == 499'999'999);
    CHECK(KnightBoard({2, far}).moves({0, 0}, {0, far - 2}) == std::nullopt);
    CHECK(KnightBoard({far, 3}).route({0, 0}, {40'000, 0}).value_or(Route{}).size() == 20'001);
    CHECK(KnightBoard::infinite().route({far, far}, {far - 1, far - 1}).value_or(Route{}).size() == 3);
    CHECK_THROWS_AS((void)KnightBoard::infinite().route({0, 0}, {far, far}), std::length_error);
    CHECK_THROWS_AS((void)KnightBoard::infinite().moves({0, 0}, {far + 1, 0}), std::invalid_argument);
    CHECK_THROWS_AS((void)KnightBoard({8, 8}).moves({8, 0}, {0, 0}), std::invalid_argument);
    CHECK_THROWS_AS(KnightBoard({0, 8}), std::invalid_argument);
}

TEST_SUITE_END();

}  // namespace gridsolve::test
