// A contestant's maze solution, with the mistake that its argument names: `maze_solution [MISTAKE]`.
#include "solutions/step_limit.hpp"

#include <iostream>
#include <string>
#include <vector>

namespace {

struct Walker {
    std::string mistake;
    std::vector<std::string> rows;
    bool found = false;
    StepLimit steps{100'000};

    void walk(std::size_t row, std::size_t col) {
        if (found || row >= rows.size() || col >= rows.size() || rows[row][col] == '#') return;
        steps.count();
        found = rows[row][col] == 'e';
        rows[row][col] = '#';
        walk(row + 1, col);
        walk(row, col + 1);
        if (mistake != "only-down-and-right") {
            if (mistake != "never-up") walk(row - 1, col);
            walk(row, col - 1);
        }
        if (mistake == "cuts-corners") walk(row + 1, col + 1);
        if (mistake == "backtracks") rows[row][col] = '.';
    }
};

}  // namespace

int main(int argc, char** argv) {
    Walker walker{argc > 1 ? argv[1] : "", {}};
    std::size_t cases = 0;
    std::cin >> cases;
    for (std::size_t side = 0; cases > 0 && std::cin >> side; --cases) {
        walker.rows.resize(side);
        for (std::string& row : walker.rows) std::cin >> row;
        if (walker.mistake != "flag-never-reset") walker.found = false;
        walker.steps.restart();
        walker.walk(0, 0);
        std::cout << (walker.found ? "YES\n" : "NO\n");
    }
}
