// One run of someone's program: what it may use, and what it did.
#pragma once

#include <array>
#include <cstdint>

namespace gridsolve::app {

struct Limits {
    double cpu_seconds = 10;
    double wall_seconds = 21;
    std::int64_t memory_kb = 0;
    std::int64_t output_bytes = 0;
};

/// Why the supervisor ended the program, if it did.
enum class Stop : std::uint8_t { none, cpu, wall, memory, output };

/// Plain data, since it crosses a socket.
struct RunReport {
    /// An errno, if the program could not be started, or its output could not be kept.
    int start_error = 0;
    int wait_status = 0;
    Stop stop = Stop::none;
    double cpu_seconds = 0;
    std::int64_t memory_kb = 0;
    /// The end of its standard error.
    std::array<char, 1024> error_tail{};
    std::size_t error_length = 0;
};

}  // namespace gridsolve::app
