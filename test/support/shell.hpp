// Runs bash in an empty folder of its own, with gridsolve and the test solutions on its PATH.
#pragma once

#include "support/text.hpp"

namespace gridsolve::test {

struct Outcome {
    int code = 0;
    std::string out;
    std::string err;
};

class Shell {
public:
    Shell();
    Shell(const Shell&) = delete;
    Shell& operator=(const Shell&) = delete;
    ~Shell();

    /// $SOURCE is the project's root. A pipeline fails if any part of it does.
    Outcome run(const std::string& script, const std::string& input = "");
    /// Standard output. It must succeed, and leave standard error empty.
    std::string output(const std::string& script, const std::string& input = "");
    /// Its one line of standard error. It must exit with 2, and print no answer.
    std::string refusal(const std::string& script, const std::string& input = "");

    void write(const std::string& name, const std::string& bytes) const;
    [[nodiscard]] std::string read(const std::string& name) const;

private:
    std::string root_;
};

/// False under a sanitizer or an emulator, where memory limits and measurements do not mean what they say.
inline constexpr bool runs_natively = GRIDSOLVE_RUNS_NATIVELY;

}  // namespace gridsolve::test
