// Someone's program, ready to be run on one input after another.
#pragma once

#include "io/descriptor.hpp"
#include "judge/results.hpp"
#include "judge/run.hpp"
#include "options.hpp"

namespace gridsolve::app {

/// The options that `stress` and `judge` share, resolved.
struct Rules {
    Problem problem;
    Limits limits;
    bool exact;
};

Rules rules_from(const ProgramOptions& options);
/// The same limits, with this much CPU time and a wall-clock time to match.
Limits with_cpu_seconds(Limits limits, double seconds);

class Program {
public:
    static constexpr std::size_t most_at_once = 256;

    /// Make every one before any thread starts, and before much memory is in use: see supervisor.hpp.
    explicit Program(const std::vector<std::string>& command);
    Program(const Program&) = delete;
    Program& operator=(const Program&) = delete;
    ~Program();

    /// Throws std::system_error if the program cannot be started.
    Judgement judge(std::string_view input, std::string_view expected, const Rules& rules);

private:
    std::string name_;
    /// Files without names, so that none can be left behind.
    Descriptor input_;
    Descriptor output_;
    Descriptor control_;
    std::size_t slot_ = 0;
};

}  // namespace gridsolve::app
