// A queen solution that passes the sample, and is wrong.
#include <array>
#include <iostream>
#include <string>
#include <vector>

using Cells = std::vector<std::array<int, 2>>;

// Marks the cells that one move reaches. True if F is among them.
bool move_from(std::vector<std::string>& board, int row, int col, Cells& reached) {
    const auto rows = std::ssize(board);
    const auto cols = std::ssize(board[0]);
    for (int way = 0; way < 9; ++way) {
        const int down = way / 3 - 1;
        const int right = way % 3 - 1;
        for (int r = row + down, c = col + right; r >= 0 && r < rows && c >= 0 && c < cols; r += down, c += right) {
            if (board[r][c] == 'F') return true;
            if (board[r][c] != '.') break;
            board[r][c] = '*';
            reached.push_back({r, c});
        }
    }
    return false;
}

int solve(std::vector<std::string> board) {
    Cells level;
    for (int row = 0; row < std::ssize(board); ++row) {
        if (const auto col = board[row].find('S'); col != std::string::npos)
            level.push_back({row, static_cast<int>(col)});
    }
    for (int moves = 1; !level.empty(); ++moves) {
        Cells next;
        for (; !level.empty(); level.pop_back()) {
            if (move_from(board, level.back()[0], level.back()[1], next)) return moves;
        }
        level = next;
    }
    return -1;
}

int main() {
    int cases = 0;
    std::cin >> cases;
    for (int rows = 0, cols = 0; cases > 0 && std::cin >> rows >> cols; --cases) {
        std::vector<std::string> board(rows);
        for (std::string& row : board) std::cin >> row;
        std::cout << solve(board) << '\n';
    }
}
