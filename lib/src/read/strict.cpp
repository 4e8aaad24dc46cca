#include "read/strict.hpp"

#include "board/text.hpp"
#include "read/input_error.hpp"
#include "read/judge_format.hpp"

#include <fmt/format.h>

namespace gridsolve {
namespace {

class ByteCursor {
public:
    explicit ByteCursor(InputBuffer& input) : input_(&input) {}

    [[nodiscard]] Place place() const { return place_; }
    std::optional<char> peek() {
        if (input_->available().empty() && !input_->refill()) return std::nullopt;
        return input_->available().front();
    }
    void advance() {
        place_ =
            input_->available().front() == '\n' ? Place{place_.line + 1, 1} : Place{place_.line, place_.column + 1};
        input_->consume(1);
    }

    [[noreturn]] void refuse(std::string_view expected) {
        throw InputError(place_, fmt::format("expected {}, but found {}", expected, describe_next()));
    }
    char take(char first, char last, std::string_view expected) {
        const std::optional<char> byte = peek();
        if (!byte || *byte < first || *byte > last) refuse(expected);
        advance();
        return *byte;
    }
    void take_space() { take(' ', ' ', "one space"); }
    void take_line_end() { take('\n', '\n', "the end of the line (LF)"); }

    std::int64_t take_number(std::string_view what, std::int64_t least, std::int64_t most) {
        const Place start = place_;
        const auto range = [&] { return fmt::format("{} from {} to {}", what, least, most); };
        if (const char32_t first = widen(peek().value_or(0)); !is_digit(first) || first == '0') refuse(range());
        std::int64_t value = 0;
        while (value <= most && is_digit(widen(peek().value_or(0)))) value = value * 10 + (take('0', '9', what) - '0');
        if (value < least || value > most) {
            throw InputError(
                start, fmt::format("expected {}, but this is too {}", range(), value < least ? "small" : "large"));
        }
        return value;
    }

private:
    std::string describe_next() {
        const std::optional<char> byte = peek();
        if (!byte) return "the end of the input";
        if (*byte == '\n') return "the end of the line";
        if (*byte == '\r') return "a carriage return";
        if (*byte == ' ') return "a space";
        return excerpt(std::string(1, *byte));
    }

    InputBuffer* input_;
    Place place_{1, 1};
};

class StrictBoards : public BoardReader {
public:
    StrictBoards(InputBuffer& input, Problem problem) : cursor_(input), format_(format_of(problem)) {
        count_ = cursor_.take_number("a count of cases", 1, format_.max_cases);
        cursor_.take_line_end();
    }

    bool read(BoardCase& next) override {
        if (seen_ == count_) {
            if (cursor_.peek()) cursor_.refuse("the end of the input after " + counted(count_, "case"));
            return false;
        }
        try {
            ++seen_;
            read_board(next.board);
        } catch (const InputError& error) {
            throw within_case(error, seen_);
        }
        next.warning.clear();
        return true;
    }

private:
    Size read_size() {
        const auto side = [this](std::string_view what) {
            return static_cast<Coord>(cursor_.take_number(what, format_.min_side, format_.max_side));
        };
        Size size;
        size.rows = size.cols = side(format_.is_maze ? "a side" : "a number of rows");
        if (!format_.is_maze) {
            cursor_.take_space();
            size.cols = side("a number of columns");
        }
        cursor_.take_line_end();
        return size;
    }

    void read_board(Board& board) {
        const Place header = cursor_.place();
        const Size size = read_size();
        const RowGlyphs glyphs = format_.glyphs;
        board.grid = Grid(size);
        std::optional<Place> start;
        std::optional<Place> goal;
        for (Cell cell; cell.row < size.rows; ++cell.row) {
            for (cell.col = 0; cell.col < size.cols; ++cell.col) {
                const char glyph = cursor_.peek().value_or(0);
                check_glyph(glyph, cell, size);
                if (glyph == glyphs.wall) board.grid.set(cell, Terrain::wall);
                if (glyph == glyphs.start) note_mark(start, glyph), board.start = cell;
                if (glyph == glyphs.goal) note_mark(goal, glyph), board.goal = cell;
                cursor_.advance();
            }
            cursor_.take_line_end();
        }
        if (!start || !goal)
            throw InputError(header, fmt::format("the board has no '{}'", start ? glyphs.goal : glyphs.start));
    }

    void check_glyph(char glyph, Cell cell, Size size) {
        const RowGlyphs glyphs = format_.glyphs;
        const bool is_terrain = glyph == glyphs.floor || glyph == glyphs.wall;
        if (!format_.is_maze) {
            if (!is_terrain && glyph != glyphs.start && glyph != glyphs.goal) cursor_.refuse("one of . X S F");
        } else if (cell == Cell{0, 0}) {
            if (glyph != glyphs.start) cursor_.refuse("'s' in the top left corner");
        } else if (cell == Cell{size.rows - 1, size.cols - 1}) {
            if (glyph != glyphs.goal) cursor_.refuse("'e' in the bottom right corner");
        } else if (!is_terrain) {
            cursor_.refuse("'.' or '#'");
        }
    }

    void note_mark(std::optional<Place>& first, char glyph) const {
        if (first)
            throw InputError(cursor_.place(), fmt::format("a second '{}'; the first is at {}", glyph, name_of(*first)));
        first = cursor_.place();
    }

    ByteCursor cursor_;
    JudgeFormat format_;
    std::int64_t count_ = 0;
    std::int64_t seen_ = 0;
};

class StrictPairs : public PairReader {
public:
    explicit StrictPairs(InputBuffer& input) : cursor_(input) {}

    std::optional<SquarePair> read() override {
        if (line() > 0 && !cursor_.peek()) return std::nullopt;
        try {
            const Square from = take_square();
            cursor_.take_space();
            const Square to = take_square();
            cursor_.take_line_end();
            return SquarePair{from, to};
        } catch (const InputError& error) {
            throw within_case(error, line() + 1);
        }
    }

    [[nodiscard]] std::int64_t line() const override { return cursor_.place().line - 1; }

private:
    Square take_square() {
        const Coord file = cursor_.take('a', 'h', "a file from a to h") - 'a';
        const Coord rank = cursor_.take('1', '8', "a rank from 1 to 8") - '0';
        return {{chessboard.rows - rank, file}, Notation::chess};
    }

    ByteCursor cursor_;
};

}  // namespace

std::unique_ptr<BoardReader> open_strict_boards(InputBuffer& input, Problem problem) {
    return std::make_unique<StrictBoards>(input, problem);
}

std::unique_ptr<PairReader> open_strict_pairs(InputBuffer& input) { return std::make_unique<StrictPairs>(input); }

}  // namespace gridsolve
