// Values to and from UTF-8.
#pragma once

#include "values.hpp"

#include <charconv>
#include <cmath>
#include <cstdio>

inline void append_character(std::string& out, Int code) {
    const int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
    out += char(more == 0 ? code : 0xFF80 >> more | code >> 6 * more);
    for (int at = more - 1; at >= 0; --at) out += char(0x80 | (code >> 6 * at & 0x3F));
}

/// Removes the first character from `bytes`, which is not empty.
inline Int take_character(std::string_view& bytes) {
    Int code = static_cast<unsigned char>(bytes[0]);
    const std::size_t length = code < 0x80 ? 1 : code < 0xE0 ? 2 : code < 0xF0 ? 3 : 4;
    if (length > 1) {
        code &= 0x7F >> length;
        for (const char byte : bytes.substr(1, length - 1)) code = code << 6 | (byte & 0x3F);
        std::string again;
        append_character(again, code);
        require(again == bytes.substr(0, length), "the text is not UTF-8");
    }
    bytes.remove_prefix(length);
    return code;
}

inline Value text_of(std::string_view bytes) {
    std::vector<Value> characters;
    while (!bytes.empty()) characters.push_back(character(take_character(bytes)));
    return text(std::move(characters));
}

inline Value chr(Int code) {
    require(code >= 0 && code <= 0x10FFFF && (code & ~0x7FF) != 0xD800, "a number is no character");
    return character(code);
}

/// Refuses `inf`, and what a sum with it has become.
inline Int finite_number(Int number) {
    constexpr Int margin = 1'000'000'000'000;
    const Int rest = absolute(number % inf);
    require(rest <= inf - margin && (number / inf == 0 || rest >= margin), "inf cannot be printed");
    return number;
}

/// Items have spaces between them, and a boolean is 0 or 1.
inline void append(std::string& out, const Value& value) {
    if (value.is_numeric()) {
        out += std::to_string(finite_number(value.number()));
        return;
    }
    for (Int at = 0; at < value.size(); ++at)
        value.is_text() ? append_character(out, value[at].number()) : append(at == 0 ? out : out += ' ', value[at]);
}

inline void append_str(std::string& out, const Value& value) {
    value.kind() == Kind::boolean ? void(out += value.is_true() ? "True" : "False") : append(out, value);
}

inline void append_json_character(std::string& out, Int code) {
    const auto append_unit = [&out](Int unit) {
        out += "\\u";
        for (int shift = 12; shift >= 0; shift -= 4) out += "0123456789abcdef"[unit >> shift & 15];
    };
    if (const std::size_t at = std::u32string_view(U"\"\\\n\r\t\b\f").find(char32_t(code)); at != std::string::npos) {
        (out += '\\') += "\"\\nrtbf"[at];
    } else if (code >= ' ' && code < 0x7F) {
        out += char(code);
    } else {
        if (code >= 0x10000) append_unit(0xD7C0 + (code >> 10));
        append_unit(code < 0x10000 ? code : 0xDC00 + (code & 0x3FF));
    }
}

inline void append_json(std::string& out, const Value& value) {
    if (value.is_numeric())
        return value.kind() == Kind::boolean ? void(out += value.is_true() ? "true" : "false") : append(out, value);
    out += value.is_text() ? '"' : '[';
    for (Int at = 0; at < value.size(); ++at)
        value.is_text() ? append_json_character(out, value[at].number())
                        : append_json(at == 0 ? out : out += ',', value[at]);
    out += value.is_text() ? '"' : ']';
}

/// `amount / unit` to 8 places.
inline void append_decimal(std::string& out, Int amount, Int unit) {
    require(amount >= 0 && amount != inf && unit >= 1, "decimal needs a total from 0, and a unit from 1");
    constexpr Int scale = 100'000'000;
    const Int decimals = std::llround(static_cast<long double>(amount % unit) * scale / unit);
    out += std::to_string(amount / unit + decimals / scale);
    if (unit != 1) out += '.' + std::to_string(scale + decimals % scale).substr(1);
}

/// Nothing unless all of the text is a whole number.
inline std::optional<Int> number_in(std::string_view digits) {
    Int number = 0;
    const auto [end, error] = std::from_chars(digits.data(), digits.data() + digits.size(), number);
    return error == std::errc() && end == digits.data() + digits.size() ? std::optional(number) : std::nullopt;
}

[[gnu::noinline]] inline Int parsed(const Value& value) {
    std::string digits;
    append(digits, value);
    digits.erase(digits.find_last_not_of(" \t\n") + 1).erase(0, digits.find_first_not_of(" \t\n"));
    const std::optional<Int> number = number_in(digits.substr(digits[0] == '+' && digits[1] != '-' ? 1 : 0));
    return require(number.has_value(), "a string is not a whole number"), *number;
}

inline Int to_int(const Value& value) {
    if (value.is_numeric()) return value.number();
    return value.is_scalar() && value.number() >= '0' && value.number() <= '9' ? value.number() - '0' : parsed(value);
}

constexpr bool is_space(char byte) { return byte == ' ' || (byte >= '\t' && byte <= '\r'); }

inline void skip_spaces(std::string_view& rest) {
    while (!rest.empty() && is_space(rest[0])) rest.remove_prefix(1);
}

/// Removes the first word from `rest`, and any spaces before it. Empty at the end.
inline std::string_view take_token(std::string_view& rest) {
    skip_spaces(rest);
    const std::string_view token = rest.substr(0, std::find_if(rest.begin(), rest.end(), is_space) - rest.begin());
    rest.remove_prefix(token.size());
    return token;
}

/// For a message: the start of the text, with nothing that a terminal would act on.
inline std::string excerpt(std::string_view bytes) {
    std::string shown;
    for (const char byte : bytes.substr(0, 30)) append_json_character(shown, static_cast<unsigned char>(byte));
    return bytes.empty() ? "nothing" : '\'' + shown + (bytes.size() > 30 ? "...'" : "'");
}

inline std::string contents_of(std::FILE* file) {
    require(file != nullptr, "a file cannot be opened");
    std::string bytes;
    std::array<char, 1 << 16> block{};
    while (const std::size_t count = std::fread(block.data(), 1, block.size(), file)) bytes.append(block.data(), count);
    return bytes;
}
