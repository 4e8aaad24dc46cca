// Numbers the cases of one input, and applies --case.
#pragma once

#include <gridsolve/read.hpp>

#include "board/text.hpp"

#include <optional>

namespace gridsolve::app {

class CaseFilter {
public:
    explicit CaseFilter(std::optional<std::int64_t> only) : only_(only) {}

    /// The number of the last case read.
    [[nodiscard]] std::int64_t last() const { return last_; }
    /// How many cases to read next, so that they are all wanted or all unwanted.
    [[nodiscard]] std::size_t stride(std::size_t most) const {
        if (!only_) return most;
        return std::min(most, static_cast<std::size_t>(std::max(*only_ - last_ - 1, std::int64_t{1})));
    }
    /// Counts cases that were just read, and says whether they are wanted.
    bool admit(std::size_t cases) {
        last_ += static_cast<std::int64_t>(cases);
        return !only_ || is_satisfied();
    }
    [[nodiscard]] bool is_satisfied() const { return only_ == last_; }

    /// Throws InputError if the input, which has ended, lacked the case.
    void check_end() const {
        if (only_)
            throw InputError(
                {}, "there is no case " + std::to_string(*only_) + ": the input has " + counted(last_, "case"));
    }

private:
    std::optional<std::int64_t> only_;
    std::int64_t last_ = 0;
};

}  // namespace gridsolve::app
