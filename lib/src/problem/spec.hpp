// A judge's problem as a value. The strict reader, the test writer, the shrinker and the answer line all follow it.
#pragma once

#include "model/answer.hpp"
#include "model/rules.hpp"
#include "read/readers.hpp"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace gridsolve {

enum class Field : std::uint8_t {
    text,  ///< No field, but the text between them.
    rows,
    cols,
    side,   ///< Of a square board.
    board,  ///< Its rows, without the last one's line end.
    from,
    to,
    answer,
    table
};

/// Text with fields in braces: how a case is laid out, and how an answer is worded.
class Template {
public:
    struct Part {
        Field field;
        std::string text{};
    };

    /// Such as `{rows} {cols}\n{board}\n`. Throws std::invalid_argument for an unknown field.
    explicit Template(std::string_view text);

    [[nodiscard]] const std::vector<Part>& parts() const { return parts_; }
    [[nodiscard]] bool has(Field field) const;

private:
    std::vector<Part> parts_;
};

/// With both ends.
struct Range {
    std::int64_t least;
    std::int64_t most;
};

inline constexpr std::int64_t most_cases = 999'999'999;

enum class Counting : std::uint8_t { counted, until_end };

/// The line of an answer, without its line end.
struct Wording {
    Template found{"{answer}"};
    Template none{"-1"};

    void append(std::string& out, const Solved& solved) const;
};

struct ProblemSpec {
    std::string name;
    Counting counting;
    /// One case.
    Template layout;
    /// The legend has one ASCII character of each kind. If unmarked ends are corners, the judge's ends are too.
    Conventions conventions;
    /// Where the cases lie, if the layout has no board.
    std::optional<OpenBoard> open_board;
    Rules rules;
    Ask ask;
    Wording wording;
    Range cases;
    Range sides;
    /// Inputs: the statement's sample, and cases that expose well-known mistakes.
    std::string sample;
    std::string traps;

    [[nodiscard]] bool is_square() const { return layout.has(Field::side); }
    [[nodiscard]] bool has_corner_ends() const { return conventions.unmarked == UnmarkedEnd::is_corner; }
    /// How the layout names the ends.
    [[nodiscard]] PerEnd<Notation> notations() const;
    /// The sentence of a problem on an open board does not fit a grid, which gets the bare number.
    [[nodiscard]] const Wording& wording_for(const Solved& solved) const;
};

/// The built-in problems.
std::vector<std::string_view> problem_names();
/// Throws std::out_of_range unless it is one of problem_names().
ProblemSpec problem_named(std::string_view name);

}  // namespace gridsolve
