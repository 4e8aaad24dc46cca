// Whether an output is right.
#pragma once

#include <cstdint>
#include <optional>
#include <string>

namespace gridsolve {

/// Between tokens, spacing, line ends and letter case do not matter.
enum class Comparing : std::uint8_t { tokens, bytes };

/// Either text is empty if that side had nothing more.
struct Mismatch {
    std::int64_t case_number = 0;
    std::string expected;
    std::string actual;
};

/// `expected` has one line a case.
std::optional<Mismatch> first_mismatch(std::string_view expected, std::string_view actual, Comparing comparing);

}  // namespace gridsolve
