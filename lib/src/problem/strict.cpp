#include "model/grid_bits.hpp"
#include "problem/input.hpp"
#include "read/ends.hpp"
#include "unicode/text.hpp"

#include <fmt/ranges.h>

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

    /// Takes up to `most` bytes that have arrived and are `one` or `other`.
    std::string_view take_run(char one, char other, std::size_t most) {
        std::string_view run = input_->available().substr(0, most);
        const auto is_odd = [=](char byte) {
            return std::min(widen(byte) ^ widen(one), widen(byte) ^ widen(other)) != 0;
        };
        run = {run.begin(), std::ranges::find_if(run, is_odd)};
        input_->consume(run.size());
        place_.column += std::ssize(run);
        return run;
    }

    [[noreturn]] void refuse(std::string_view expected) {
        throw ReadError(place_, fmt::format("expected {}, but found {}", expected, describe_next()));
    }
    char take(char first, char last, std::string_view expected) {
        const std::optional<char> byte = peek();
        if (!byte || *byte < first || *byte > last) refuse(fmt::format("{} from {} to {}", expected, first, last));
        advance();
        return *byte;
    }
    void take_text(std::string_view text) {
        for (const char byte : text) {
            if (peek() != byte)
                refuse(byte == ' ' ? "one space" : byte == '\n' ? "the end of the line (LF)" : excerpt(widen(byte)));
            advance();
        }
    }

    std::int64_t take_number(std::string_view what, Range limits) {
        const std::int64_t least = limits.least;
        const std::int64_t most = limits.most;
        const Place start = place_;
        const auto range = [&] { return fmt::format("{} from {} to {}", what, least, most); };
        if (const char32_t first = widen(peek().value_or(0)); !is_digit(first) || first == '0') refuse(range());
        std::int64_t value = 0;
        while (value <= most && is_digit(widen(peek().value_or(0)))) value = value * 10 + (take('0', '9', what) - '0');
        if (value < least || value > most) {
            throw ReadError(start,
                            fmt::format("expected {}, but this is too {}", range(), value < least ? "small" : "large"));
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

class StrictCases : public CaseReader {
public:
    StrictCases(InputBuffer& input, const ProblemSpec& problem) : cursor_(input), problem_(&problem) {
        if (problem.counting != Counting::counted) return;
        count_ = cursor_.take_number("a count of cases", problem.cases);
        cursor_.take_text("\n");
    }

    bool read(Case& next) override {
        const Range cases = count_ ? Range{*count_, *count_} : problem_->cases;
        if (seen_ >= cases.least && !cursor_.peek()) return false;
        if (seen_ == cases.most) cursor_.refuse("the end of the input after " + counted(seen_, "case"));
        try {
            ++seen_;
            next.notations = notations_;
            read_case(next.puzzle);
        } catch (const ReadError& error) {
            throw error.within_case(seen_);
        }
        return true;
    }

private:
    void read_case(Puzzle& puzzle) {
        const Place first = cursor_.place();
        puzzle.map.open = problem_->open_board;
        for (const End end : both_ends) puzzle.ends[end].clear();
        Size size = puzzle.map.size();
        const auto side = [this](std::string_view what) {
            return static_cast<Coord>(cursor_.take_number(what, problem_->sides));
        };
        for (const auto& [field, text] : problem_->layout.parts()) {
            switch (field) {
                case Field::text: cursor_.take_text(text); break;
                case Field::rows: size.rows = side("a number of rows"); break;
                case Field::cols: size.cols = side("a number of columns"); break;
                case Field::side: size.rows = size.cols = side("a side"); break;
                case Field::board: read_board(puzzle, size); break;
                case Field::from: puzzle.ends.starts.push_back(take_square(size)); break;
                case Field::to: puzzle.ends.goals.push_back(take_square(size)); break;
                case Field::answer:
                case Field::table: break;
            }
        }
        for (const End end : both_ends) {
            if (puzzle.ends[end].empty())
                throw ReadError(first, fmt::format("the board has no '{}'", legend().mark(end)));
        }
    }

    [[nodiscard]] const Legend& legend() const { return problem_->conventions.legend; }

    Cell take_square(Size size) {
        const auto last_file = static_cast<char>('a' + size.cols - 1);
        const auto last_rank = static_cast<char>('0' + size.rows);
        const Coord file = cursor_.take('a', last_file, "a file") - 'a';
        return {size.rows - (cursor_.take('1', last_rank, "a rank") - '0'), file};
    }

    void read_board(Puzzle& puzzle, Size size) {
        Grid& grid = puzzle.map.grid = Grid(size);
        const char wall = legend().wall[0];
        PerEnd<Place> marked;
        for (Cell cell; cell.row < size.rows; ++cell.row) {
            if (cell.row > 0) cursor_.take_text("\n");
            Word* const words = GridBits::room_for_rows(grid, cell.row, 1);
            const auto put = [&](char glyph) {
                words[to_index(cell.col) / word_bits] ^= static_cast<Word>(glyph == wall) << (cell.col & 63);
                ++cell.col;
            };
            for (cell.col = 0; cell.col < size.cols;) {
                put(take_cell(puzzle.ends, cell, size, marked));
                // The last cell is left for take_cell, as the first was, since either may be a corner.
                if (cell.col + 1 < size.cols)
                    std::ranges::for_each(cursor_.take_run(legend().floor[0], wall, to_index(size.cols - cell.col - 1)),
                                          put);
            }
        }
    }

    char take_cell(Ends& ends, Cell cell, Size size, PerEnd<Place>& marked) {
        const char glyph = cursor_.peek().value_or(0);
        const bool is_corner = cell == Cell{} || cell == corner_of(End::goal, size);
        if ((glyph != legend().floor[0] && glyph != legend().wall[0]) || (is_corner && problem_->has_corner_ends())) {
            const End end = mark_at(cell, size, glyph);
            if (!ends[end].empty())
                throw ReadError(cursor_.place(),
                                fmt::format("a second '{}'; the first is at {}", glyph, name_of(marked[end])));
            ends[end].push_back(cell);
            marked[end] = cursor_.place();
        }
        cursor_.advance();
        return glyph;
    }

    /// Refuses the glyph unless it is a mark that may stand in the cell.
    End mark_at(Cell cell, Size size, char glyph) {
        for (const End end : both_ends) {
            const bool is_place = !problem_->has_corner_ends() || cell == corner_of(end, size);
            if (is_place && glyph == legend().mark(end)[0]) return end;
            if (is_place && problem_->has_corner_ends())
                cursor_.refuse(fmt::format("'{}' in the {} corner", legend().mark(end),
                                           end == End::start ? "top left" : "bottom right"));
        }
        const std::string glyphs = problem_->has_corner_ends() ? legend().floor + legend().wall : legend().all();
        cursor_.refuse(fmt::format("one of {}", fmt::join(glyphs, " ")));
    }

    ByteCursor cursor_;
    const ProblemSpec* problem_;
    PerEnd<Notation> notations_ = problem_->notations();
    std::optional<std::int64_t> count_;
    std::int64_t seen_ = 0;
};

}  // namespace

std::unique_ptr<CaseReader> open_strict(InputBuffer& input, const ProblemSpec& problem) {
    return std::make_unique<StrictCases>(input, problem);
}

}  // namespace gridsolve
