// The only unit that sees toml++.
#include "problem/file/setting.hpp"
#include "unicode/formatted.hpp"
#include "unicode/spelling.hpp"
#include "unicode/text.hpp"

// Some of its assertions fail on bad input that it then goes on to report, and NDEBUG would make them assumptions.
#undef NDEBUG
#define TOML_ASSERT(expression) static_assert(true)
#define TOML_ENABLE_FORMATTERS 0
#include <toml++/toml.h>

namespace gridsolve {
namespace {

// Outside a string, toml++ 3.3 and 3.4 reach undefined behaviour on these characters. So it is given stand-ins for
// them, from a private plane.
constexpr char32_t stand_in_plane = 0xF0000;
constexpr bool upsets_parser(char32_t character) {
    return (character > 0xA0 && character < 0x500) || (character >= 0x2C00 && character < 0x3100) ||
           (character >= 0xFB00 && character < 0xFEFF);
}

std::string with_stand_ins(std::string_view text) {
    std::string safe;
    for (const char32_t character : characters_of(text))
        append_utf8(safe, upsets_parser(character) ? stand_in_plane + character : character);
    return safe;
}

std::string as_written(std::string_view safe) {
    std::string text;
    for (const char32_t character : characters_of(safe))
        append_utf8(text, upsets_parser(character - stand_in_plane) ? character - stand_in_plane : character);
    return text;
}

class SettingMaker {
public:
    SettingMaker(std::string_view toml, TableNames names) : names_(names) {
        for (std::string_view rest = toml.substr(toml.starts_with("\xEF\xBB\xBF") ? 3 : 0); !rest.empty();
             take_line(rest))
            lines_.push_back(rest);
    }

    void add_settings(std::vector<Setting>& settings, const toml::table& table, std::string_view table_name,
                      std::size_t depth) const {
        for (const auto& [key, node] : table) {
            const Place place{key.source().begin.line, key.source().begin.column};
            Setting setting{std::string(table_name), as_written(key.str()), {}, node.is_array(), place.line,
                            node.source().end.line};
            setting.key_source = expr::Span::of({setting.key, place});
            constexpr std::size_t deepest = 8;
            if (depth > deepest) setting.refuse("no key takes tables that are nested so deeply");
            if (const toml::table* const inner = node.as_table(); inner != nullptr && depth == 0) {
                if (names_ == TableNames::of_problems && setting.key == "groups")
                    setting.refuse("each group starts with [[groups]], in double brackets");
                if (names_ == TableNames::of_problems && std::ranges::count(table_names, key.str()) == 0)
                    setting.refuse(
                        formatted("unknown table {}{}", excerpt(setting.key), suggestion_for(key.str(), table_names)));
                add_settings(settings, *inner, key.str(), 1);
                setting.table = std::exchange(setting.key, "");
            } else if (const toml::array* const list = node.as_array()) {
                for (const toml::node& item : *list) setting.values.push_back(value_of(item, setting, depth));
            } else {
                setting.values.push_back(value_of(node, setting, depth));
            }
            settings.push_back(std::move(setting));
        }
        std::ranges::stable_sort(settings, {}, [](const Setting& setting) {
            return std::pair(setting.line, setting.key_source.place().column);
        });
    }

private:
    [[nodiscard]] Setting::Value value_of(const toml::node& node, const Setting& setting, std::size_t depth) const {
        using Kind = Setting::Kind;
        const auto value = [&](Kind kind, const std::string& text, const std::string& expression) {
            const toml::source_region& region = node.source();
            return Setting::Value{
                kind, text, expr::Span::of({expression, {region.begin.line, region.begin.column}, literal_at(region)})};
        };
        if (const auto* const text = node.as_string())
            return value(Kind::text, as_written(text->get()), as_written(text->get()));
        if (const auto* const whole = node.as_integer())
            return value(Kind::whole, std::to_string(whole->get()), std::to_string(whole->get()));
        if (const auto* const fraction = node.as_floating_point())
            return {Kind::fraction, formatted("{}", fraction->get())};
        if (const auto* const flag = node.as_boolean())
            return value(Kind::flag, flag->get() ? "true" : "false", flag->get() ? "True" : "False");
        if (!node.is_table())
            setting.refuse(excerpt(setting.key) + " takes text, a number, true, false or a plain list of those");
        Setting::Value table{Kind::table, "a table"};
        add_settings(table.members, *node.as_table(), setting.key, depth + 1);
        return table;
    }

    /// The text from the start of the region to the end of its last line.
    [[nodiscard]] std::string literal_at(const toml::source_region& region) const {
        if (region.begin.line == 0 || region.end.line > lines_.size() || region.end.line < region.begin.line) return "";
        std::string_view rest = lines_[region.begin.line - 1];
        if (region.end.line < lines_.size()) rest.remove_suffix(lines_[region.end.line].size());
        for (std::size_t column = 1; column < region.begin.column && !rest.empty(); ++column) take_character(rest);
        return std::string(rest);
    }

    TableNames names_;
    /// Each runs from the start of a line to the end of the file.
    std::vector<std::string_view> lines_;
};

}  // namespace

std::vector<Setting> settings_in(std::string_view toml, TableNames names) {
    std::vector<Setting> settings;
    try {
        SettingMaker(toml, names).add_settings(settings, toml::parse(with_stand_ins(toml)), "", 0);
    } catch (const toml::parse_error& error) {
        throw ReadError({error.source().begin.line, error.source().begin.column},
                        "this is not TOML: " + printable(as_written(error.description())));
    }
    return settings;
}

}  // namespace gridsolve
