// The hunt against make-believe programs on a make-believe clock, so that no result depends on this machine's speed.
#include "testkit/hunt.hpp"
#include "support/text.hpp"

namespace gridsolve::test {
namespace {

/// What a program would use on an input.
using Appetite = std::function<Limits(const TestCases&)>;

struct Hunted {
    StressResult result;
    double seconds = 0;
};

/// Its answers are right, so only its appetite can fail it.
Hunted hunted(const ProblemSpec& problem, const HuntOptions& options, const Appetite& appetite) {
    double now = 0;
    const auto run = [&](std::string_view input, std::string_view /*expected*/, const Limits& limits) {
        const Limits wanted = appetite(cases_in(problem, input));
        // Memory grows evenly, so a tighter limit ends the run sooner.
        const double share = std::min({1.0, limits.cpu_seconds / wanted.cpu_seconds,
                                       static_cast<double>(limits.memory_kb) / static_cast<double>(wanted.memory_kb)});
        now += wanted.cpu_seconds * share;
        const Verdict verdict = wanted.memory_kb > limits.memory_kb       ? Verdict::memory_limit
                                : wanted.cpu_seconds > limits.cpu_seconds ? Verdict::time_limit
                                                                          : Verdict::accepted;
        return Judgement{verdict, wanted.cpu_seconds * share, std::min(wanted.memory_kb, limits.memory_kb)};
    };
    StressResult result =
        hunt(problem, options, {run, [&now] { return now; }, [](const std::string& /*text*/, bool /*urgent*/) {}});
    return {std::move(result), now};
}

constexpr Limits usual_limits{10, 1536 << 10};
constexpr Limits modest{0.01, 3000};

bool has_side(const TestCases& cases, Coord side) {
    return std::ranges::any_of(cases, [side](const Puzzle& puzzle) { return puzzle.map.size().rows >= side; });
}

}  // namespace

TEST_SUITE_BEGIN("testkit");

TEST_CASE("a hunt keeps to its budget, but gives every family a turn") {
    const Appetite steady = [](const TestCases& /*cases*/) { return modest; };
    const Hunted ample = hunted(problem_named("maze"), {usual_limits, 1, 5}, steady);
    CHECK_FALSE(ample.result.failure);
    CHECK(ample.seconds == doctest::Approx(5).epsilon(0.01));
    const Hunted scant = hunted(problem_named("maze"), {usual_limits, 1, 0.001}, steady);
    CHECK(scant.result.runs > 3 * std::ssize(scant.result.families));
    CHECK(scant.seconds < 1);
}

TEST_CASE("a hang is shrunk to one case of the least size that hangs") {
    const Hunted found = hunted(problem_named("maze"), {usual_limits}, [](const TestCases& cases) {
        return has_side(cases, 9) ? Limits{1000, modest.memory_kb} : modest;
    });
    REQUIRE(found.result.failure);
    CHECK(found.result.failure->judgement.verdict == Verdict::time_limit);
    CHECK(found.result.failure->size == "1 case of 9x9");
}

TEST_SUITE_END();

}  // namespace gridsolve::test
