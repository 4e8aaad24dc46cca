// What the package format demands of the solutions in each folder of `submissions`.
#pragma once

#include "testkit/judgement.hpp"

namespace gridsolve {

enum class PackageVersion : std::uint8_t { legacy, later };

PackageVersion version_of_package(std::string_view problem_yaml);

struct Expectation {
    std::string_view folder;
    /// Among `AC WA TLE RTE`: the verdicts that every test must have, and those of which some test must have one.
    std::string_view permitted;
    std::string_view required{};
    /// It must pass all the tests of some group, but not of every group.
    bool is_partial = false;

    [[nodiscard]] bool permits(Verdict verdict) const;
    [[nodiscard]] bool is_met_by(Verdict verdict) const;
};

/// Null for a folder that the format does not define.
const Expectation* expectation_of(std::string_view folder, PackageVersion version);

}  // namespace gridsolve
