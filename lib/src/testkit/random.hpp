// Random numbers that are the same on every platform, which the standard distributions are not.
#pragma once

#include <gridsolve/grid.hpp>

namespace gridsolve {

/// SplitMix64. Draw at most once in an expression whose order of evaluation is not fixed.
class Random {
public:
    explicit Random(std::uint64_t seed) : state_(seed) {}

    std::uint64_t next() {
        std::uint64_t bits = state_ += 0x9E3779B97F4A7C15;
        bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9;
        bits = (bits ^ bits >> 27) * 0x94D049BB133111EB;
        return bits ^ bits >> 31;
    }
    /// From 0 to `bound - 1`, for a positive bound.
    Coord below(Coord bound) { return static_cast<Coord>((next() >> 32) * static_cast<std::uint64_t>(bound) >> 32); }
    Coord between(Coord least, Coord most) { return least + below(most - least + 1); }
    bool chance(Coord percent) { return below(100) < percent; }
    Cell cell_in(Size size) { return {below(size.rows), below(size.cols)}; }

private:
    std::uint64_t state_;
};

}  // namespace gridsolve
