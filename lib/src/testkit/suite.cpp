#include "testkit/suite.hpp"

#include <fmt/format.h>

namespace gridsolve {

std::vector<SuiteEntry> suite_entries(Problem problem, std::uint64_t seed) {
    std::vector<SuiteEntry> entries{{"sample/01-sample", [problem] { return sample_trial(problem); }},
                                    {"secret/01-edges", [problem] { return edge_trial(problem); }}};
    const auto add = [&](Scale scale, std::size_t index) {
        entries.push_back({fmt::format("secret/{:02}-{}-{}", entries.size(), name_of(scale),
                                       trial_family_name(problem, scale, index)),
                           [=] { return make_trial(problem, scale, index, seed); }});
    };
    // Odd numbers are the trials that mix the families.
    const std::size_t mixed_turns = problem == Problem::knight ? 1 : 4;
    for (const Scale scale : {Scale::tiny, Scale::small, Scale::medium}) {
        add(scale, 0);
        for (std::size_t turn = 0; turn < mixed_turns; ++turn) add(scale, 2 * turn + 1);
    }
    add(Scale::extreme, 0);
    for (std::size_t index = 0; index < round_length(problem, Scale::full); ++index) add(Scale::full, index);
    // The queen's are 30 MB each, so there are two: one that is slow to search, and one that is slow to read and reset.
    if (problem == Problem::queen) {
        add(Scale::heavy, 0);
        add(Scale::heavy, round_length(problem, Scale::heavy) - 2);
    }
    return entries;
}

}  // namespace gridsolve
