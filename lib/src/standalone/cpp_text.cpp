#include "standalone/cpp_text.hpp"

#include "model/embedded_files.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve {

EmbeddedFiles runtime_files();

namespace cpp {
namespace {

bool stands_for_itself(std::int64_t code) {
    return code >= ' ' && code <= '~' && std::string_view("\\\"'?").find(static_cast<char>(code)) == std::string::npos;
}

void append_header(std::string& text, const std::string& name, std::set<std::string>& done,
                   const std::string& settings) {
    if (!done.insert(name).second) return;
    if (name == "settings.hpp") return static_cast<void>(text += settings);
    std::string own = "\n";
    for (std::string_view rest = runtime_files().find(name).value(); !rest.empty();) {
        constexpr std::string_view include = "#include \"";
        const std::string_view line = take_line(rest);
        if (line.starts_with(include)) {
            append_header(text, std::string(trimmed(line.substr(include.size()), "\"\n")), done, settings);
        } else if (line != "#pragma once\n" && (line != "\n" || !own.ends_with("\n\n"))) {
            own += line;
        }
    }
    text += own;
}

}  // namespace

std::string string_literal(std::string_view bytes) {
    std::string literal = "\"";
    for (const char byte : bytes)
        literal += byte == '\n'                              ? "\\n"
                   : byte == '\'' || stands_for_itself(byte) ? std::string{byte}
                                                             : formatted("\\{:03o}", std::uint32_t{widen(byte)});
    literal += '"';
    // Without its length, a literal would end at a zero byte.
    return bytes.find('\0') == std::string::npos ? literal
                                                 : formatted("std::string_view({}, {})", literal, bytes.size());
}

std::string character_literal(std::int64_t code) {
    return stands_for_itself(code) ? formatted("'{}'", static_cast<char>(code)) : std::to_string(code);
}

// The closing quote keeps a backslash or a brace from ending the line.
std::string comment(std::string_view label, std::string_view text) {
    return formatted("// {} `{}`\n", label, printable(replaced(std::string(text), "\n", " ")));
}

std::string block(std::string_view head, std::string_view body) {
    return formatted("{}{}{{\n{}}}\n", head, head.empty() ? "" : " ", body);
}

std::string evaluated(std::string_view type, std::string_view body) {
    return formatted("[&]() -> {} {{\n{}}}()", type, body);
}

std::string indented(std::string_view code) {
    std::string text;
    for (std::size_t depth = 0; !code.empty();) {
        const std::string_view line = take_line(code);
        if (line.starts_with('}')) --depth;
        text.append(line == "\n" ? 0 : 4 * depth, ' ') += line;
        if (line.ends_with("{\n")) ++depth;
    }
    return text;
}

std::string runtime_text(const std::set<std::string>& headers, const std::string& settings) {
    std::string text;
    std::set<std::string> done;
    for (const std::string& header : headers) append_header(text, header, done, settings);
    return text;
}

}  // namespace cpp
}  // namespace gridsolve
