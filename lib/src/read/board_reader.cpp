#include "read/board_reader.hpp"

#include "read/bare_boards.hpp"
#include "read/headed_boards.hpp"
#include "read/moving_ai.hpp"
#include "read/titles.hpp"

#include <istream>

namespace gridsolve {
namespace {

bool starts_with_header(LineReader& lines, const Alphabet& alphabet) {
    const std::size_t titles = count_titles(lines, alphabet);
    const Line* const first = lines.peek(titles);
    if (first == nullptr) return titles == 0;
    const std::vector<Number> numbers = numbers_in(*first);
    const std::optional<std::size_t> width = width_as_row(*first, alphabet);
    if (!width) {
        // A damaged header is refused as a header.
        const std::size_t lead = std::min(first->text.find_first_not_of(" \t"), first->text.size());
        return !numbers.empty() || (first->text[lead] >= '2' && first->text[lead] <= '9');
    }
    if (numbers.empty() || numbers.size() > 2) return false;
    // A line such as `10` is a row of digits only if the lines below it are as wide.
    if (*width == 1) return true;
    if (numbers[0].text.starts_with('0')) return numbers.size() == 2 && lines.peek(titles + 1) == nullptr;
    for (std::size_t below = 1; below <= 2; ++below) {
        const Line* const line = lines.peek(titles + below);
        if (line == nullptr) return below == 1 && !alphabet.is_terrain('1');
        if (width_as_row(*line, alphabet) != width) return true;
    }
    return false;
}

class StreamSource : public ByteSource {
public:
    explicit StreamSource(std::istream& stream) : stream_(&stream) {}

    std::size_t read(std::span<char> into) override {
        if (stream_->eof()) return 0;
        stream_->read(into.data(), static_cast<std::streamsize>(into.size()));
        if (stream_->bad() || (stream_->fail() && !stream_->eof())) throw InputError({}, "the stream cannot be read");
        return static_cast<std::size_t>(stream_->gcount());
    }

private:
    std::istream* stream_;
};

}  // namespace

std::unique_ptr<BoardReader> open_text_boards(LineReader& lines, const ReadOptions& options) {
    const Line* const first = lines.peek();
    if (first != nullptr && starts_scenario(*first)) {
        throw InputError(first->place(),
                         "this is a Moving AI scenario: give it to --queries, and its map as the input");
    }
    const Alphabet alphabet(options.problem, options.alphabet);
    // A map's own first line reads as a title too.
    for (std::size_t titles = std::max<std::size_t>(count_titles(lines, alphabet), first != nullptr ? 1 : 0);
         titles > 0; --titles) {
        if (!MovingAiMap::starts_at(*lines.peek(titles - 1))) continue;
        while (--titles > 0) lines.drop();
        return std::make_unique<MovingAiMap>(lines, options);
    }
    if (starts_with_header(lines, alphabet)) {
        return std::make_unique<HeadedBoards>(lines, options);
    }
    return std::make_unique<BareBoards>(lines, options);
}

std::vector<Board> read_boards(std::istream& text, Problem problem) {
    StreamSource source(text);
    InputBuffer input(source);
    LineReader lines(input);
    const std::unique_ptr<BoardReader> reader = open_text_boards(lines, {.problem = problem});
    std::vector<Board> boards;
    for (BoardCase next; reader->read(next);) boards.push_back(std::move(next.board));
    return boards;
}

}  // namespace gridsolve
