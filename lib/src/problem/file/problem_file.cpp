#include "problem/problem_file.hpp"

#include "problem/file/tables.hpp"
#include "problem/language_promises.hpp"
#include "problem/rule_args.hpp"
#include "problem/values.hpp"
#include "rules/rule_set.hpp"
#include "unicode/formatted.hpp"
#include "unicode/spelling.hpp"
#include "unicode/text.hpp"

namespace gridsolve {
namespace {

constexpr std::int64_t newest_version = 1;

/// Empty for a table whose keys are the file's own names.
std::vector<std::string_view> keys_of(std::string_view table) {
    // `alias` has no effect. Copies that users made of the built-in files of version 1 hold it.
    if (table.empty()) return {"title", "url", "topics", "version", "alias", "samples", "groups"};
    if (table == "input")
        return {"cases",   "closing",           "case", "origin", "cells", "separator", "lists", "boards",
                "between", "blank-after-level", "file", "method"};
    if (table == "board")
        return {"wall",   "floor", "marks", "values",  "rows",         "cols",
                "levels", "fill",  "paint", "outside", "outside-width"};
    if (table == "search") return {"from", "start-cost", "to", "goal", "state", "move", "total", "for"};
    if (table == "output") return {"found", "none", "found-if", "between", "any-route", "file"};
    if (table == "limits") return limit_keys();
    if (table != "rules") return {};
    std::vector<std::string_view> keys{"command"};
    for (const RuleOption& option : rule_options()) keys.push_back(option.name);
    return keys;
}

bool lists_groups(const Setting& setting) { return setting.table.empty() && setting.key == "groups"; }

const Setting* find_table(Settings settings, std::string_view table) {
    const auto header = std::ranges::find(settings, table, &Setting::table);
    return header == settings.end() ? nullptr : &*header;
}

void check_key(const Setting& setting, Settings settings, std::span<const InputName> names) {
    std::vector<std::string_view> keys = keys_of(setting.table);
    if (setting.is_header() || keys.empty()) return;
    for (const InputName& name : setting.table == "limits" ? names : names.first(0)) keys.emplace_back(name.name);
    if (std::ranges::count(keys, setting.key) != 0) return;
    const std::string key = excerpt(setting.key);
    if (setting.table.empty() && std::ranges::count(table_names, setting.key) != 0)
        setting.refuse(formatted("{} is a table; write [{}] on a line of its own", key, setting.key));
    const auto is_in = [&, has_rules = find_table(settings, "rules") != nullptr](std::string_view table) {
        const bool is_of_file = has_rules ? table != "board" && table != "search" : table != "rules";
        return is_of_file && std::ranges::count(keys_of(table), setting.key) != 0;
    };
    if (is_in("")) setting.refuse(key + " belongs at the top of the file, above the tables");
    if (setting.table == "search" && std::ranges::count(move_keys, setting.key) != 0)
        setting.refuse(formatted("{} belongs to a move, as in move = [{{ {} = ... }}]", key, setting.key));
    if (const auto* const table = std::ranges::find_if(table_names, is_in); table != table_names.end())
        setting.refuse(formatted("{} belongs under [{}]", key, *table));
    setting.refuse(formatted("unknown key {}{}{}", key, setting.table.empty() ? "" : " under [" + setting.table + "]",
                             suggestion_for(setting.key, keys)));
}

void check_board_ends(const Format& format, const Setting& layout) {
    if (format.has_open_board() || format.knows_height()) return;
    const std::vector<Template::Part>& parts = format.layout.parts();
    const auto board = std::ranges::find(parts, Field::board, &Template::Part::field);
    if (!board[1].text.starts_with("\n\n") && (board + 2 != parts.end() || board[1].text != "\n"))
        layout.refuse(
            TemplateError(board->offset, "with no {rows} or {side} above it, {board} needs a blank line below it"));
}

std::vector<Sample> samples_in(const Setting& setting) {
    constexpr std::array<std::string_view, 2> keys{"input", "output"};
    std::vector<Sample> samples;
    for (const Settings members : setting.tables(keys)) {
        const Setting* const input = find_member(members, "input");
        const Setting* const output = find_member(members, "output");
        if (input == nullptr || output == nullptr)
            (members.empty() ? setting : members.front()).refuse("a sample needs its input and its output");
        samples.push_back({input->text(), output->word(), input->line});
    }
    return samples;
}

Description description_in(Settings settings) {
    Description description;
    if (const Setting* const title = find_setting(settings, "", "title")) description.title = title->text();
    if (const Setting* const url = find_setting(settings, "", "url")) description.urls = url->words();
    if (const Setting* const topics = find_setting(settings, "", "topics")) description.topics = topics->words();
    return description;
}

/// Reads the description, the samples and [input], and checks every key.
ProblemSpec beginning_of(Settings settings, RuleSource& source) {
    if (const Setting* const version = find_setting(settings, "", "version")) {
        if (version->blamed_for([version] { return whole_number("version", version->word(), 1); }) > newest_version)
            version->refuse(formatted("this file is for a later gridsolve; this one reads version {}", newest_version));
    }
    for (const Setting& setting : settings) {
        if (setting.table != "limits") check_key(setting, settings, {});
    }
    ProblemSpec problem{.description = description_in(settings)};
    if (const Setting* const samples = find_setting(settings, "", "samples")) problem.samples = samples_in(*samples);
    read_input_table(problem, source, settings);
    problem.interface = interface_in(problem.format, settings);
    for (const Setting& setting : settings) {
        if (setting.table == "limits") check_key(setting, settings, problem.format.names);
    }
    return problem;
}

std::shared_ptr<const RuleSet> compiled(const RuleSource& source) {
    try {
        return compile(source);
    } catch (const expr::SourceError& error) {
        Diagnostic fault{error.span().place(), error.what()};
        const auto is_there = [&error](const InputSource& input) {
            return input.name.source == error.span().source && input.name.begin == error.span().begin;
        };
        if (std::ranges::any_of(source.inputs, is_there) && fault.cause.ends_with("never used")) {
            const std::string suggestion = suggestion_of_field(error.span().text());
            fault.cause +=
                suggestion.empty() ? "; write {_} for what is not needed, or {rows} {cols} for a size" : suggestion;
        }
        if (error.span() && !error.span().source->literal.empty()) fault.underlined = error.span().underlined();
        throw ReadError(std::move(fault));
    }
}

}  // namespace

ProblemSpec problem_in_language(Settings settings) {
    RuleSource source;
    ProblemSpec problem = beginning_of(settings, source);
    const Setting& layout = *find_setting(settings, "input", "case");
    for (const Field field : {Field::range, Field::breaks, Field::turn_cost}) {
        if (problem.format.layout.has(field))
            layout.refuse(TemplateError(
                problem.format.layout.offset_of(field),
                formatted("{{{}}} belongs to [rules]; give the number a name of your own", name_of(field))));
    }
    const Setting* const separator = find_setting(settings, "input", "separator");
    if (separator != nullptr && !problem.format.tokens) separator->refuse("separator goes with cells = \"tokens\"");
    read_board_table(problem, source, settings);
    check_board_ends(problem.format, layout);
    read_search_tables(source, settings);
    read_output_table(problem, &source, settings);
    read_limits_table(problem, &source, settings);
    // A name may serve only one group.
    source.must_use_names = std::ranges::none_of(settings, lists_groups);
    problem.rule_set = compiled(source);
    problem.has_choice = problem.rule_set->uses_one_of;
    if (problem.has_choice && problem.wording.has_route())
        find_setting(settings, "output", "found")->refuse("an answer may have a route or one_of, but not both");
    problem.rule_source = std::make_shared<const RuleSource>(std::move(source));
    return problem;
}

namespace {

/// Whether the setting, in a file whose answers need no rule language, can only serve a promise.
bool serves_promises(const Setting& setting) {
    if (setting.table == "limits") return setting.key == "promises" || setting.key == "repair";
    return !setting.is_header() &&
           (setting.table == "let" || setting.table == "distances" || setting.table == "regions");
}

std::shared_ptr<const LanguagePromises> language_promises_in(const ProblemSpec& problem, Settings settings) {
    if (std::ranges::none_of(settings, serves_promises)) return nullptr;
    LanguagePromises promises{{}, problem_in_language(expanded(problem, settings))};
    std::ranges::copy_if(settings, std::back_inserter(promises.settings),
                         [](const Setting& setting) { return serves_promises(setting) || lists_groups(setting); });
    promises.one_case.format.counting = Counting::one;
    promises.one_case.format.closing.clear();
    promises.one_case.format.limit(Quantity::cases).reset();
    // The reader of [rules] has seen to this.
    promises.one_case.promises.solvable = false;
    return std::make_shared<const LanguagePromises>(std::move(promises));
}

/// Whether a file with [rules] needs the rule language for more than its promises.
bool uses_language(const Format& format, Settings settings) {
    const auto is_of_language = [](const Setting& setting) {
        if (setting.is_header() || serves_promises(setting)) return false;
        if (setting.table == "limits") return is_limit_of_language(setting);
        if (setting.table == "output" && (setting.key == "found" || setting.key == "none"))
            return setting.blamed_for([&] { return Template::of_answer(setting.word()).has(Field::expression); });
        return setting.key == "between" || setting.key == "found-if";
    };
    return !format.names.empty() || format.layout.has(Field::levels) || format.board_layout == BoardLayout::list ||
           std::ranges::any_of(settings, is_of_language);
}

/// The problem's input and [rules], or nothing if it is in the rule language.
std::optional<ProblemSpec> rules_in(Settings settings) {
    const Setting* const rules = find_table(settings, "rules");
    for (const std::string_view table : {"board", "search"}) {
        if (const Setting* const other = find_table(settings, table); other != nullptr && rules != nullptr)
            other->refuse(
                formatted("[{}] cannot go with [rules]; 'gridsolve problems FILE --expand' writes [rules] out", table));
    }
    if (rules == nullptr && std::ranges::any_of(table_names, [&](std::string_view table) {
            return table != "input" && table != "limits" && find_table(settings, table) != nullptr;
        }))
        return std::nullopt;
    RuleSource unused;
    ProblemSpec problem = beginning_of(settings, unused);
    if (rules == nullptr) throw ReadError({}, "the problem has no rules: give [rules] with a command, or a [search]");
    read_rules_table(problem, settings);
    check_board_ends(problem.format, *find_setting(settings, "input", "case"));
    return problem;
}

std::vector<Setting> settings_of_file(std::string_view toml) {
    if (toml.size() > most_problem_bytes)
        throw ReadError({}, "this is over 16 KB, which is too long for a problem file");
    return settings_in(toml);
}

ProblemSpec problem_without_groups(Settings settings) {
    std::optional<ProblemSpec> problem = rules_in(settings);
    if (!problem) return problem_in_language(settings);
    if (uses_language(problem->format, settings)) return problem_in_language(expanded(*problem, settings));
    problem->language_promises = language_promises_in(*problem, settings);
    read_output_table(*problem, nullptr, settings);
    read_limits_table(*problem, nullptr, settings);
    return std::move(*problem);
}

}  // namespace

ProblemSpec problem_in(std::string_view toml) {
    const std::vector<Setting> settings = settings_of_file(toml);
    ProblemSpec problem = problem_without_groups(settings);
    for (const auto& [name, points, own] : groups_in(settings))
        problem.groups.push_back({name, points, std::make_shared<const ProblemSpec>(problem_without_groups(own))});
    // This refuses a name that nothing uses.
    if (std::ranges::any_of(settings, lists_groups)) problem_without_groups(with_all_promises(settings));
    return problem;
}

Description description_of(std::string_view toml) {
    return description_in(settings_of_file(toml.substr(0, toml.find("\n["))));
}

std::string expansion_of(std::string_view toml) {
    static_cast<void>(problem_in(toml));
    const std::vector<Setting> settings = settings_of_file(toml);
    const std::optional<ProblemSpec> problem = rules_in(settings);
    if (!problem) return std::string(toml);
    std::vector<Setting> whole = expanded(*problem, settings);
    std::size_t index = 0;
    for (const GroupSettings& group : groups_in(settings))
        restate_group(whole, index++, expanded(*problem, group.settings));
    return toml_of(whole);
}

}  // namespace gridsolve
