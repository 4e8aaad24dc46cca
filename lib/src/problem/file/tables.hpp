// The tables of a problem file.
//
// toml.cpp turns the file into Settings (setting.hpp). problem_file.cpp then hands each table's settings to its
// function here, which fills in its part of the ProblemSpec, or of the RuleSource that is compiled for it. A file with
// [rules] that also uses the rule language is first written out in that language, by expansion.cpp. So is any
// problem with [rules] whose tests are to be made, by restatement.cpp. groups.cpp makes a whole file of each group.
#pragma once

#include "problem/file/setting.hpp"
#include "problem/spec.hpp"
#include "rules/rule_source.hpp"

namespace gridsolve {

void read_input_table(ProblemSpec& problem, RuleSource& source, Settings settings);
SolutionInterface interface_in(const Format& format, Settings settings);
/// Returns false for a key of [limits] that is about the input.
bool read_solution_limit(ProblemSpec& problem, const Setting& setting);
void read_rules_table(ProblemSpec& problem, Settings settings);
void read_board_table(ProblemSpec& problem, RuleSource& source, Settings settings);
std::vector<PaintSource> paint_in(const Setting& setting);
/// [let], [distances], [regions] and [search].
void read_search_tables(RuleSource& source, Settings settings);
/// For these two, `source` is null unless the problem is in the rule language.
void read_output_table(ProblemSpec& problem, RuleSource* source, Settings settings);
void read_limits_table(ProblemSpec& problem, RuleSource* source, Settings settings);

inline constexpr std::array<std::string_view, 10> move_keys{"steps", "for",  "to",   "slide", "through",
                                                            "walls", "when", "cost", "set",   "say"};
std::vector<std::string_view> limit_keys();
/// Whether a setting of [limits] is one that only the rule language can check.
bool is_limit_of_language(const Setting& setting);

struct GroupSettings {
    std::string name;
    std::int64_t points;
    /// The whole file, with the group's limits under [limits].
    std::vector<Setting> settings;
};

/// The settings must be those of a sound problem. Throws ReadError for a limit that is not within the problem's.
std::vector<GroupSettings> groups_in(Settings settings);
/// For a file with groups: the same file without them, but with the promises of them all.
std::vector<Setting> with_all_promises(Settings settings);
/// Sets the limits of a group of `whole` to those in which `own`, the group's whole file, differs from it.
void restate_group(std::vector<Setting>& whole, std::size_t index, Settings own);

/// For settings that have no [rules].
ProblemSpec problem_in_language(Settings settings);
/// The settings of the same problem with no [rules]. `problem` has its input and its rules, which the language must be
/// able to say. Cells that are words become numbers.
std::vector<Setting> written_out(const ProblemSpec& problem, Settings settings);
/// The same for a file. Throws ReadError for the few things that the rule language cannot say.
std::vector<Setting> expanded(const ProblemSpec& problem, Settings settings);
/// The settings as a file.
std::string toml_of(Settings settings);

}  // namespace gridsolve
