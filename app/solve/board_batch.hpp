// Cases that each bring their own board.
#pragma once

#include "solve/case_filter.hpp"
#include "solve/reporter.hpp"

namespace gridsolve::app {

class BoardBatch : public Batch {
public:
    /// What the threads share.
    struct Input {
        std::string path;
        BoardReader* reader;
        const Reporter* reporter;
        CaseFilter filter;
    };

    explicit BoardBatch(Input& input) : input_(&input), solver_(input.reporter->settings().movement) {}

    void clear() override;
    Progress read_more() override;
    std::int64_t answer(Printed& out) override;

private:
    Input* input_;
    Solver solver_;
    /// The first `count_` are this batch's. The rest keep their memory for the next.
    std::vector<BoardCase> cases_;
    std::size_t count_ = 0;
    std::size_t answered_ = 0;
    std::int64_t first_number_ = 0;
    std::int64_t cells_ = 0;
};

}  // namespace gridsolve::app
