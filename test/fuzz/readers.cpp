// Any bytes, through every reader. Besides crashes, it looks for a reading that depends on where the input was cut,
// since the fast and the forgiving routes must agree, and for a message that a terminal would act on.
#include "board/text.hpp"
#include "read/picture_board.hpp"
#include "support/reading.hpp"

#include <cstdio>
#include <cstdlib>

namespace gridsolve::test {
namespace {

void require_same(const std::string& one, const std::string& other) {
    if (one == other) return;
    std::fprintf(stderr, "readings differ:\n%s\n%s\n", printable(one).c_str(), printable(other).c_str());
    std::abort();
}

ReadOptions options_for(std::uint8_t choice) {
    const std::array<AlphabetOptions, 4> alphabets{{{}, {.wall = "1"}, {.floor = ". "}, {"#█", "_", "2", "*"}}};
    ReadOptions options{(choice & 1) != 0 ? Problem::maze : Problem::queen, alphabets.at(choice >> 1 & 3)};
    if ((choice & 8) != 0) options.from = options.to = Cell{0, 1};
    return options;
}

void fuzz(std::uint8_t choice, std::string_view text) {
    const ReadOptions options = options_for(choice);
    const auto in_pieces = [choice] { return std::size_t{1} + (choice >> 4); };
    const std::string boards = boards_in(text, options);
    require_same(boards, boards_in(text, options, in_pieces));
    require_same(boards, printable(boards));
    const std::string strict = boards_in(text, options, {}, Strictness::strict);
    if (strict.find('!') == std::string::npos) require_same(strict, boards_in(text, {.problem = options.problem}));

    const std::optional<Size> board = (choice & 1) != 0 ? std::optional(Size{8, 8}) : std::nullopt;
    const std::string pairs = pairs_in(text, board);
    require_same(pairs, pairs_in(text, board, in_pieces));
    require_same(pairs, printable(pairs));
    const std::string strict_pairs = pairs_in(text, Size{8, 8}, {}, Strictness::strict);
    if (strict_pairs.find('!') == std::string::npos) require_same(strict_pairs, pairs_in(text));

    reading_of(text, {}, [&](InputBuffer& input, const auto& /*add*/) {
        if (BoardCase next; text.starts_with(png_signature)) PictureBoard(input, options).read(next);
        LineReader lines(input);
        holds_boards(lines);
    });
}

}  // namespace
}  // namespace gridsolve::test

// The last byte picks the options, so that an ordinary file is a good seed.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (size > 0)
        gridsolve::test::fuzz(data[size - 1], {static_cast<const char*>(static_cast<const void*>(data)), size - 1});
    return 0;
}
