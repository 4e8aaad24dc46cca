// [[groups]]. A group is the problem's own file with narrower limits, so it is read as any file is.
#include "problem/file/made_settings.hpp"
#include "problem/file/tables.hpp"
#include "problem/values.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve {
namespace {

/// Whether a group adds to the problem's list, and does not replace it.
bool is_cumulative(const Setting& limit) { return limit.key == "promises" || limit.key == "repair"; }

std::string written_limit(const Setting& limit) {
    const std::string& least = limit.values.front().text;
    return limit.is_list ? formatted("[{}, {}]", least, limit.values.back().text) : least;
}

[[noreturn]] void refuse_wider(const Setting& own, const Setting& whole) {
    own.refuse(formatted("a group's limits must be within the problem's, but {} = {} goes beyond {} = {} on line {}",
                         own.key, printable(written_limit(own)), whole.key, printable(written_limit(whole)),
                         whole.line));
}

/// An expression cannot be compared with another before there is a case, so then both hold.
Setting::Value tighter_end(const Setting& own, const Setting& whole, bool is_most) {
    const Setting::Value& end = is_most ? own.values.back() : own.values.front();
    const Setting::Value& bound = is_most ? whole.values.back() : whole.values.front();
    if (end.text == bound.text || end.kind > Setting::Kind::whole) return end;
    if (end.kind == Setting::Kind::whole && bound.kind == Setting::Kind::whole) {
        if ((std::stoll(end.text) > std::stoll(bound.text)) == is_most) refuse_wider(own, whole);
        return end;
    }
    const std::string both = formatted("{}({}, {})", is_most ? "min" : "max", end.text, bound.text);
    return {Setting::Kind::text, both, Span::of({both, {own.line, 0}})};
}

/// What `own` leaves of the problem's limit. One of the wrong form stays as it is, for its reader to refuse.
Setting narrowed_limit(Setting own, const Setting& whole) {
    if (is_cumulative(own)) {
        own.values.insert(own.values.begin(), whole.values.begin(), whole.values.end());
        own.is_list = true;
    } else if (whole.values.at(0).kind == Setting::Kind::flag) {
        // All but one of the flags are promises.
        if (own.flag() != whole.flag() && own.flag() == (own.key == "ends-on-walls")) refuse_wider(own, whole);
    } else if (whole.values[0].kind == Setting::Kind::table) {
        std::vector<Setting> members(own.members().begin(), own.members().end());
        for (const Setting& bound : whole.members()) {
            const auto member = std::ranges::find(members, bound.key, &Setting::key);
            member == members.end() ? members.push_back(bound) : void(*member = narrowed_limit(*member, bound));
        }
        own.values = {table_value(members)};
    } else if (own.key == "letters" && whole.table != "limits") {
        if (CharacterSet(own.text()).all().find_first_not_of(CharacterSet(whole.text()).all()) != std::u32string::npos)
            refuse_wider(own, whole);
    } else if (own.values.size() == (own.is_list ? 2 : 1)) {
        const Setting::Value most = tighter_end(own, whole, true);
        if (own.key == "total-cells") return own;
        own.values = {tighter_end(own, whole, false), most};
        own.is_list = true;
    }
    return own;
}

void add_limit(std::vector<Setting>& settings, Setting own, Settings whole) {
    own.table = "limits";
    for (const std::string_view key : {"seconds", "megabytes", "python", "java", "cpp", "route"}) {
        if (own.key == key) own.refuse(own.key + " is the same for all the groups, so it belongs under [limits]");
    }
    if (own.key == "ends-on-walls" && own.flag() && find_setting(whole, "limits", own.key) == nullptr)
        own.refuse("a group's limits must be within the problem's, which has no ends on walls");
    const auto is_side = [](const Setting& limit) { return limit.key == "rows" || limit.key == "cols"; };
    for (const Setting& limit : whole) {
        const bool overlaps =
            limit.key == own.key || (limit.key == "side" && is_side(own)) || (own.key == "side" && is_side(limit));
        if (limit.table == "limits" && !limit.is_header() && overlaps) own = narrowed_limit(own, limit);
    }
    std::erase_if(settings, [&own](const Setting& limit) { return limit.table == "limits" && limit.key == own.key; });
    settings.push_back(std::move(own));
}

std::string group_name_in(const Setting& setting) {
    // It becomes part of a folder's name, and a validator's argument.
    const std::string& name = setting.text();
    if (name.empty() || name.size() > 40 || name[0] == '-' ||
        lower_case(name).find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-") != std::string::npos)
        setting.refuse("a group's name is up to 40 letters, digits, _ and -, and does not start with -");
    return name;
}

Settings limits_of_group(Settings members) {
    const Setting* const limits = find_member(members, "limits");
    return limits != nullptr ? limits->members() : Settings();
}

/// Whether both have the same text in a file.
bool are_alike(const Setting& one, const Setting& other) { return toml_of({&one, 1}) == toml_of({&other, 1}); }

}  // namespace

std::vector<GroupSettings> groups_in(Settings settings) {
    const Setting* const listed = find_setting(settings, "", "groups");
    if (listed == nullptr) return {};
    constexpr std::array<std::string_view, 3> keys{"name", "points", "limits"};
    std::vector<GroupSettings> groups;
    for (const Settings members : listed->tables(keys)) {
        const Setting* const name = find_member(members, "name");
        const Setting* const points = find_member(members, "points");
        if (name == nullptr || points == nullptr)
            (members.empty() ? *listed : members.front()).refuse("a group needs its name and its points");
        if (std::ranges::count(groups, name->text(), &GroupSettings::name) != 0)
            name->refuse("two groups are named " + excerpt(name->text()));
        GroupSettings group{group_name_in(*name),
                            points->blamed_for([&] { return whole_number("points", points->word(), 1, 1'000'000); }),
                            {settings.begin(), settings.end()}};
        for (const Setting& limit : limits_of_group(members)) add_limit(group.settings, limit, settings);
        groups.push_back(std::move(group));
    }
    return groups;
}

std::vector<Setting> with_all_promises(Settings settings) {
    std::vector<Setting> all(settings.begin(), settings.end());
    for (const Settings members : find_setting(settings, "", "groups")->tables({})) {
        for (const Setting& limit : limits_of_group(members)) {
            if (is_cumulative(limit)) add_limit(all, limit, std::vector(all));
        }
    }
    std::erase_if(all, [](const Setting& setting) { return setting.table.empty() && setting.key == "groups"; });
    return all;
}

void restate_group(std::vector<Setting>& whole, std::size_t index, Settings own) {
    std::vector<Setting> limits;
    for (Setting setting : own) {
        const Setting* const shared = find_setting(whole, setting.table, setting.key);
        if (setting.table == "let" && shared == nullptr) whole.push_back(setting);
        if (setting.table != "limits" || setting.is_header() || (shared != nullptr && are_alike(setting, *shared)))
            continue;
        if (shared != nullptr && is_cumulative(setting))
            std::erase_if(setting.values, [shared](const Setting::Value& value) {
                return std::ranges::any_of(shared->values, [&value](const Setting::Value& other) {
                    return are_alike(made_setting("", "value", {value}), made_setting("", "value", {other}));
                });
            });
        limits.push_back(std::move(setting));
    }
    const auto groups = whole.begin() + (find_setting(whole, "", "groups") - whole.data());
    for (Setting& member : groups->values.at(index).members) {
        if (member.key == "limits") member.values = {table_value(limits)};
    }
}

}  // namespace gridsolve
