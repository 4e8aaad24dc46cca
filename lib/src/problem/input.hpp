// From a problem's input to the reader that it calls for.
#pragma once

#include "problem/spec.hpp"

namespace gridsolve {

struct InputOptions {
    /// As in ReadOptions.
    Legend chosen{};
    Ends ends{};
    bool needs_ends = true;
    PerEnd<MarkUse> marks{};
    /// Take the problem's layout and limits as they are stated, and stop at the first byte that departs from them.
    bool strict = false;
    /// A problem on an open board takes a grid too, unless this is set.
    bool needs_pairs = false;
};

/// The problem and the input must outlive the reader. Throws as open_text does.
Reader open_input(InputBuffer& input, const ProblemSpec& problem, const InputOptions& options);

/// A validator: it accepts exactly the problem's layout and limits.
std::unique_ptr<CaseReader> open_strict(InputBuffer& input, const ProblemSpec& problem);

}  // namespace gridsolve
