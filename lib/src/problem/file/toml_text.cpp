// Settings as the text of a file.
#include "problem/file/tables.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve {
namespace {

std::string quoted_text(std::string_view text) {
    std::string quoted = "\"";
    for (const char32_t character : characters_of(text)) {
        if (character == '"' || character == '\\' || character == '\n') quoted += '\\';
        if (character != '\n' && is_unprintable(character)) {
            quoted += formatted("\\U{:08X}", std::uint32_t{character});
        } else {
            append_utf8(quoted, character == '\n' ? U'n' : character);
        }
    }
    return quoted + '"';
}

std::string key_text(const std::string& key) {
    const auto is_bare = [](char byte) {
        return is_ascii_letter(widen(byte)) || is_digit(widen(byte)) || byte == '_' || byte == '-';
    };
    return !key.empty() && std::ranges::all_of(key, is_bare) ? key : quoted_text(key);
}

std::string line_of_setting(const Setting& setting) {
    std::vector<std::string> values;
    for (const Setting::Value& value : setting.values) {
        std::vector<std::string> members;
        std::ranges::transform(value.members, std::back_inserter(members), line_of_setting);
        values.push_back(value.kind == Setting::Kind::text    ? quoted_text(value.text)
                         : value.kind != Setting::Kind::table ? value.text
                         : members.empty()                    ? "{}"
                                                              : "{ " + joined(members, ", ") + " }");
    }
    std::string line = joined(values, ", ");
    constexpr std::size_t longest_list = 90;
    if (setting.key == "promises" && line.size() > longest_list) line = "\n  " + joined(values, ",\n  ") + ",\n";
    return key_text(setting.key) + " = " + (setting.is_list ? '[' + line + ']' : line);
}

std::string tables_of(const Setting& setting, const std::string& header) {
    std::string text;
    for (const Setting::Value& value : setting.values) {
        text += header;
        for (const Setting& member : value.members) text += line_of_setting(member) + '\n';
    }
    return text;
}

}  // namespace

std::string toml_of(Settings settings) {
    std::string text;
    std::string lists;
    std::vector<std::string_view> tables{""};
    tables.insert(tables.end(), table_names.begin(), table_names.end());
    for (const std::string_view table : tables) {
        const bool has_subtables = table == "distances" || table == "regions";
        if (!table.empty() && !has_subtables && std::ranges::count(settings, table, &Setting::table) != 0)
            text += formatted("\n[{}]\n", table);
        std::string below;
        for (const Setting& setting : settings) {
            if (setting.table != table || setting.is_header()) continue;
            if (table.empty() && (setting.key == "samples" || setting.key == "groups")) {
                lists += tables_of(setting, formatted("\n[[{}]]\n", setting.key));
            } else if (has_subtables) {
                below += tables_of(setting, formatted("\n[{}.{}]\n", table, key_text(setting.key)));
            } else if (table == "search" && setting.key == "move") {
                below += tables_of(setting, "\n[[search.move]]\n");
            } else {
                text += line_of_setting(setting) + '\n';
            }
        }
        text += below;
    }
    return text.substr(text.starts_with('\n') ? 1 : 0) + lists;
}

}  // namespace gridsolve
