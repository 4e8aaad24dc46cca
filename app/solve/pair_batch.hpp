// Cases that are pairs of squares, all on one board.
#pragma once

#include "read/pair_reader.hpp"
#include "search/regions.hpp"
#include "solve/case_filter.hpp"
#include "solve/reporter.hpp"

namespace gridsolve::app {

class PairBatch : public Batch {
public:
    /// What the threads share.
    struct Input {
        std::string path;
        PairReader* reader;
        const Reporter* reporter;
        CaseFilter filter;
    };

    void clear() final;
    Progress read_more() final;
    std::int64_t answer(Printed& out) final;

protected:
    PairBatch(Input& input, std::size_t capacity) : input_(&input), capacity_(capacity) {}

    [[nodiscard]] const Input& input() const { return *input_; }
    /// The pairs have consecutive numbers, and stood on consecutive lines.
    virtual void answer_pairs(Printed& out, std::span<const SquarePair> pairs, std::int64_t first_number,
                              std::int64_t first_line) = 0;

private:
    struct Stretch {
        std::size_t first;
        std::size_t count;
        std::int64_t first_number;
        std::int64_t first_line;
    };

    Input* input_;
    std::size_t capacity_;
    std::vector<SquarePair> pairs_;
    std::vector<Stretch> unanswered_;
};

/// A knight on a board without walls.
class KnightBatch : public PairBatch {
public:
    explicit KnightBatch(Input& input);

private:
    using KnownLine = std::array<char, 48>;

    void answer_pairs(Printed& out, std::span<const SquarePair> pairs, std::int64_t first_number,
                      std::int64_t first_line) override;
    std::size_t copy_known_lines(std::string& text, std::span<const SquarePair> pairs) const;

    /// A chessboard has few pairs, so a long input mostly repeats lines.
    std::vector<KnownLine> known_;
    /// 0 for a line that has not been worked out.
    std::vector<std::uint8_t> known_lengths_;
    bool can_repeat_;
};

/// Queries on a board with walls.
class QueryBatch : public PairBatch {
public:
    /// `regions` is null unless they alone give the answers.
    QueryBatch(Input& input, const Grid& grid, const Regions* regions);

private:
    void answer_pairs(Printed& out, std::span<const SquarePair> pairs, std::int64_t first_number,
                      std::int64_t first_line) override;

    const Grid* grid_;
    const Regions* regions_;
    std::optional<Solver> solver_;
};

}  // namespace gridsolve::app
