// Cases that are pairs of squares, all on one board.
#pragma once

#include "read/pair_reader.hpp"
#include "report/chessboard_lines.hpp"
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
    PairBatch(Input& input, Coord board_rows, std::size_t capacity)
        : input_(&input), board_rows_(board_rows), capacity_(capacity) {}

    [[nodiscard]] const Input& input() const { return *input_; }
    virtual void answer_pair(Printed& out, SquarePair pair, std::int64_t number, std::int64_t line) = 0;
    /// False if they are left to answer_pair.
    virtual bool answer_at_once(Printed& /*out*/, CleanPairs /*pairs*/, std::int64_t /*first_number*/) { return false; }

private:
    /// One pair, or else `count` lines of `clean_text_`, with consecutive numbers.
    struct Stretch {
        std::optional<SquarePair> pair;
        std::size_t first_byte;
        std::size_t line_length;
        std::int64_t count;
        std::int64_t first_number;
        std::int64_t first_line;
    };

    Input* input_;
    Coord board_rows_;
    std::size_t capacity_;
    std::size_t count_ = 0;
    std::string clean_text_;
    std::vector<Stretch> stretches_;
    std::size_t answered_ = 0;
};

/// A knight on a board without walls.
class KnightBatch : public PairBatch {
public:
    explicit KnightBatch(Input& input);

private:
    void answer_pair(Printed& out, SquarePair pair, std::int64_t number, std::int64_t line) override;
    bool answer_at_once(Printed& out, CleanPairs pairs, std::int64_t first_number) override;

    std::optional<ChessboardLines> ready_lines_;
};

/// Queries on a board with walls.
class QueryBatch : public PairBatch {
public:
    /// `regions` is null unless they alone give the answers.
    QueryBatch(Input& input, const Grid& grid, const Regions* regions);

private:
    void answer_pair(Printed& out, SquarePair pair, std::int64_t number, std::int64_t line) override;

    const Grid* grid_;
    const Regions* regions_;
    std::optional<Solver> solver_;
};

}  // namespace gridsolve::app
