// A small process that starts someone's program, watches it and clears up after it.
//
// It is forked before gridsolve has grown, because Linux counts the memory of the process that forks a program in
// that program's peak. It also outlives gridsolve just long enough to end the program, however gridsolve ended.
#pragma once

#include <string>
#include <vector>

namespace gridsolve::app {

struct SupervisorJob {
    std::string executable;
    std::vector<std::string> command;
    /// A socket: Limits come in, and a RunReport goes out for each.
    int control;
    /// Files for the program's standard input and output.
    int input;
    int output;
};

/// Serves until the socket closes, then ends the process.
[[noreturn]] void supervise(const SupervisorJob& job);

}  // namespace gridsolve::app
