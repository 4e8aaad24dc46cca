// Reads text through the real readers, and describes the result in words that tests can compare.
#pragma once

#include "read/board_reader.hpp"
#include "read/input_buffer.hpp"
#include "read/line_reader.hpp"
#include "read/pair_reader.hpp"
#include "read/strict.hpp"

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

enum class Strictness : std::uint8_t { forgiving, strict };

/// Such as `S.X/..F`.
inline std::string described(const Board& board) {
    std::string text;
    for (Cell cell; cell.row < board.grid.size().rows; ++cell.row) {
        if (cell.row > 0) text += '/';
        for (cell.col = 0; cell.col < board.grid.size().cols; ++cell.col) {
            text += !board.grid.is_floor(cell) ? 'X' : cell == board.start ? 'S' : cell == board.goal ? 'F' : '.';
        }
    }
    return text;
}

/// Each case and then any error, parted by spaces. A case with a warning ends in `?`, and an error starts with `!`.
template <class ReadAll>
std::string reading_of(std::string_view text, const ChoppedSource::Lengths& lengths, const ReadAll& read_all) {
    std::string result;
    const auto add = [&result](const std::string& item) { result.append(result.empty() ? "" : " ").append(item); };
    ChoppedSource source(text, lengths);
    // Small, so that short texts make it move and grow.
    InputBuffer input(source, lengths ? 16 : 2048);
    try {
        read_all(input, add);
    } catch (const InputError& error) {
        add(std::string("!") + error.what());
    }
    return result;
}

inline std::string boards_in(std::string_view text, const ReadOptions& options = {},
                             const ChoppedSource::Lengths& lengths = {},
                             Strictness strictness = Strictness::forgiving) {
    return reading_of(text, lengths, [&](InputBuffer& input, const auto& add) {
        std::optional<LineReader> lines;
        const auto reader = strictness == Strictness::strict
                                ? open_strict_boards(input, options.problem)
                                : open_text_boards(lines.emplace(input, options.alphabet.all()), options);
        for (BoardCase next; reader->read(next);) add(described(next.board) + (next.warning.empty() ? "" : "?"));
    });
}

inline std::string pairs_in(std::string_view text, std::optional<Size> board = Size{8, 8},
                            const ChoppedSource::Lengths& lengths = {}, Strictness strictness = Strictness::forgiving) {
    return reading_of(text, lengths, [&](InputBuffer& input, const auto& add) {
        std::optional<LineReader> lines;
        const std::unique_ptr<PairReader> reader = strictness == Strictness::strict
                                                       ? open_strict_pairs(input)
                                                       : std::make_unique<TextPairs>(lines.emplace(input), board);
        const Coord rows = board.value_or(Size{}).rows;
        const auto add_pair = [&](SquarePair pair) {
            add(name_of(pair.from, rows).append(">").append(name_of(pair.to, rows)));
        };
        for (;;) {
            const CleanPairs clean = reader->read_clean(3);
            for (std::size_t index = 0; index < clean.size(); ++index) add_pair(clean.at(index, rows));
            if (clean.size() > 0) continue;
            const std::optional<SquarePair> pair = reader->read();
            if (!pair) break;
            add_pair(*pair);
        }
    });
}

}  // namespace gridsolve::test
