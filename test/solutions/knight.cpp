// A contestant's knight solution, with the mistake that its argument names: `knight_solution [MISTAKE]`.
#include <iostream>
#include <map>
#include <queue>
#include <string>

namespace {

/// `margin` is how far past the board's edge the knight may stray.
long fewest_moves(const std::string& from, const std::string& to, char margin) {
    std::map<std::string, long> moves{{from, 0}};
    for (std::queue<std::string> queue({from}); !moves.contains(to); queue.pop()) {
        for (int way = 0; way < 25; ++way) {
            const int across = way / 5 - 2;
            const int up = way % 5 - 2;
            const std::string next{static_cast<char>(queue.front()[0] + across),
                                   static_cast<char>(queue.front()[1] + up)};
            const bool inside = next[0] >= 'a' - margin && next[0] <= 'h' + margin && next[1] >= '1' - margin &&
                                next[1] <= '8' + margin;
            if (across * across + up * up == 5 && inside && moves.try_emplace(next, moves[queue.front()] + 1).second)
                queue.push(next);
        }
    }
    return moves[to];
}

}  // namespace

int main(int argc, char** argv) {
    const std::string mistake = argc > 1 ? argv[1] : "";
    for (std::string from, to; std::cin >> from >> to;) {
        long moves = fewest_moves(from, to, mistake == "infinite-board" ? 2 : 0);
        if (mistake == "one-bad-pair" && from == "c7" && to == "g2") ++moves;
        std::cout << "To get from " << from << " to " << to << " takes " << moves
                  << (moves == 1 && mistake == "singular" ? " knight move.\n" : " knight moves.\n");
    }
}
