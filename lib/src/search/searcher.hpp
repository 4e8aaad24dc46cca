// The one way from a question about a puzzle to its answer.
#pragma once

#include "model/answer.hpp"
#include "model/rules.hpp"

#include <memory>

namespace gridsolve {

/// How many questions a map is loaded for. With many, it pays to work some things out for the whole map.
enum class Queries : std::uint8_t { few, many };

/// It keeps the engines' memory from one puzzle to the next, and serves one thread at a time.
class Searcher {
public:
    Searcher();
    Searcher(const Searcher&) = delete;
    Searcher& operator=(const Searcher&) = delete;
    ~Searcher();

    /// The map must stay as it is while questions are asked about it. Only a knight moves on an open board.
    void load(const Map& map, const Rules& rules, Queries queries = Queries::few);
    /// Throws std::length_error for a route that is too long to list.
    [[nodiscard]] Answer answer(const Ends& ends, const Question& question);

    [[nodiscard]] Answer answer(const Puzzle& puzzle, const Rules& rules, const Question& question) {
        load(puzzle.map, rules);
        return answer(puzzle.ends, question);
    }

    /// Whether, of many such questions, each takes constant time.
    static bool is_quick(const Map& map, const Rules& rules, const Question& question);

private:
    class Engines;
    std::unique_ptr<Engines> engines_;
};

}  // namespace gridsolve
