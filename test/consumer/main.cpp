#include <gridsolve/solver.hpp>
#include <iostream>

int main() {
    gridsolve::Grid grid({3, 3});
    grid.set({1, 1}, gridsolve::Terrain::wall);
    gridsolve::Solver solver(gridsolve::Movement::queen, grid);
    const auto moves = solver.moves({0, 0}, {2, 2});
    std::cout << moves.value_or(-1) << '\n';  // 2
}
