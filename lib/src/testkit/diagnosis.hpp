// From an input that fails to the smallest that fails in the same way, and the case at fault.
#pragma once

#include "testkit/hunt.hpp"
#include "testkit/trials.hpp"

namespace gridsolve {

/// Someone's program on one problem.
struct Subject {
    const ProblemSpec& problem;
    const HuntOptions& options;
    const Harness& harness;

    [[nodiscard]] Judgement judge(const TestCases& cases, const Limits& limits) const {
        return harness.run(input_text(problem, cases), output_text(problem, cases), limits);
    }
};

StressFailure diagnose(const Subject& subject, const Trial& trial, const Judgement& first);

}  // namespace gridsolve
