// A queen solution that passes the sample, and is wrong.
#include <array>
#include <iostream>
#include <queue>
#include <string>
#include <vector>

int solve(std::vector<std::string> board, int rows, int cols) {
    std::queue<std::array<int, 3>> queue;
    for (int cell = 0; cell < rows * cols; ++cell) {
        if (board[cell / cols][cell % cols] == 'S') queue.push({cell / cols, cell % cols, 0});
    }
    for (; !queue.empty(); queue.pop()) {
        const auto [row, col, moves] = queue.front();
        for (int way = 0; way < 9; ++way) {
            const int down = way / 3 - 1;
            const int right = way % 3 - 1;
            for (int r = row + down, c = col + right; r >= 0 && r < rows && c >= 0 && c < cols; r += down, c += right) {
                if (board[r][c] == 'F') return moves + 1;
                if (board[r][c] != '.') break;
                board[r][c] = '*';
                queue.push({r, c, moves + 1});
            }
        }
    }
    return -1;
}

int main() {
    int cases = 0;
    std::cin >> cases;
    for (int rows = 0, cols = 0; cases > 0 && std::cin >> rows >> cols; --cases) {
        std::vector<std::string> board(rows);
        for (std::string& row : board) std::cin >> row;
        std::cout << solve(board, rows, cols) << '\n';
    }
}
