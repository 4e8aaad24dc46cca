#include "package/expectations.hpp"

#include "unicode/text.hpp"

namespace gridsolve {
namespace {

bool is_among_verdicts(Verdict verdict, std::string_view names) {
    // The format has only four verdicts for a run.
    const std::string_view name = is_crash(verdict)                  ? "RTE"
                                  : verdict == Verdict::output_limit ? "WA"
                                                                     : name_of(verdict);
    return names.find(name) != std::string_view::npos;
}

}  // namespace

PackageVersion version_of_package(std::string_view problem_yaml) {
    while (!problem_yaml.empty()) {
        const std::string_view line = take_line(problem_yaml);
        if (line.starts_with("problem_format_version") &&
            line.substr(0, line.find('#')).find("legacy") == std::string_view::npos)
            return PackageVersion::later;
    }
    return PackageVersion::legacy;
}

bool Expectation::permits(Verdict verdict) const { return is_among_verdicts(verdict, permitted); }
bool Expectation::is_met_by(Verdict verdict) const { return required.empty() || is_among_verdicts(verdict, required); }

const Expectation* expectation_of(std::string_view folder, PackageVersion version) {
    static constexpr Expectation legacy_too_slow{"time_limit_exceeded", "AC WA TLE", "TLE"};
    static constexpr Expectation legacy_crash{"run_time_error", "AC WA TLE RTE", "RTE"};
    static constexpr std::array<Expectation, 7> all{{{"accepted", "AC"},
                                                     {"partially_accepted", "AC WA TLE RTE", "", true},
                                                     {"wrong_answer", "AC WA", "WA"},
                                                     {"time_limit_exceeded", "AC TLE", "TLE"},
                                                     {"run_time_error", "AC RTE", "RTE"},
                                                     {"rejected", "AC WA TLE RTE", "WA TLE RTE"},
                                                     {"brute_force", "AC TLE RTE", "TLE RTE"}}};
    for (const Expectation* const looser : {&legacy_too_slow, &legacy_crash}) {
        if (version == PackageVersion::legacy && folder == looser->folder) return looser;
    }
    const auto* const found = std::ranges::find(all, folder, &Expectation::folder);
    return found == all.end() ? nullptr : found;
}

}  // namespace gridsolve
