// Reads text through the real readers, and describes the result in words that tests can compare.
#pragma once

#include "problem/input.hpp"

#include <functional>

namespace gridsolve::test {

/// Hands out its text in pieces of the lengths that `next_length` gives.
class ChoppedSource : public MemorySource {
public:
    using Lengths = std::function<std::size_t()>;
    ChoppedSource(std::string_view text, Lengths next_length)
        : MemorySource(text), next_length_(std::move(next_length)) {}

    std::size_t read(std::span<char> into) override {
        return MemorySource::read(next_length_ ? into.first(std::min(into.size(), next_length_())) : into);
    }

private:
    Lengths next_length_;
};

/// The options of a reader of mazes. Those of a queen's boards are the default.
inline ReadOptions for_maze(Legend chosen = {}) { return {conventions_of(Problem::maze), std::move(chosen)}; }

/// Such as `S.X/..F`, or `e2>e4`.
inline std::string described(const Case& read) {
    const auto& [map, ends] = read.puzzle;
    if (map.open) {
        return name_of({ends.starts.at(0), read.notations.start}, map.size().rows) + ">" +
               name_of({ends.goals.at(0), read.notations.goal}, map.size().rows);
    }
    std::string text;
    for (Cell cell; cell.row < map.size().rows; ++cell.row) {
        if (cell.row > 0) text += '/';
        for (cell.col = 0; cell.col < map.size().cols; ++cell.col) {
            const bool is_start = std::ranges::count(ends.starts, cell) != 0;
            text += !map.grid.is_floor(cell) ? 'X' : is_start ? 'S' : ends.contains(cell) ? 'F' : '.';
        }
    }
    return read.warnings.empty() ? text : text + '?';
}

/// Each case and then any error, parted by spaces. A case with a warning ends in `?`, and an error starts with `!`.
template <class Open>
std::string reading_of(std::string_view text, const ChoppedSource::Lengths& lengths, const Open& open, Coord rows = 0) {
    std::string result;
    const auto add = [&result](const std::string& item) { result.append(result.empty() ? "" : " ").append(item); };
    const auto add_pair = [&](SquarePair pair) {
        add(name_of(pair.start, rows).append(">").append(name_of(pair.goal, rows)));
    };
    ChoppedSource source(text, lengths);
    // Small, so that short texts make it move and grow.
    InputBuffer input(source, lengths ? 16 : 2048);
    try {
        const Reader reader = open(input);
        for (Case next; reader.cases && reader.cases->read(next);) add(described(next));
        while (reader.pairs) {
            const CleanPairs clean = reader.pairs->read_clean(3);
            for (std::size_t index = 0; index < clean.size(); ++index) add_pair(clean.at(index, rows));
            if (clean.size() > 0) continue;
            const std::optional<SquarePair> pair = reader.pairs->read();
            if (!pair) break;
            add_pair(*pair);
        }
    } catch (const InputError& error) {
        add(std::string("!") + error.what());
    }
    return result;
}

inline std::string boards_in(std::string_view text, const ReadOptions& options = {},
                             const ChoppedSource::Lengths& lengths = {}) {
    return reading_of(text, lengths, [&](InputBuffer& input) { return open_text(input, options); });
}

inline std::string pairs_in(std::string_view text, std::optional<Size> board = chessboard,
                            const ChoppedSource::Lengths& lengths = {}) {
    const auto open = [&](InputBuffer& input) { return open_text(input, {}, Expected::pairs, board); };
    return reading_of(text, lengths, open, board.value_or(Size{}).rows);
}

/// As the command of that name reads it.
inline std::string input_of(const ProblemSpec& problem, std::string_view text, const InputOptions& options = {},
                            const ChoppedSource::Lengths& lengths = {}) {
    return reading_of(
        text, lengths, [&](InputBuffer& input) { return open_input(input, problem, options); }, chessboard.rows);
}

}  // namespace gridsolve::test
