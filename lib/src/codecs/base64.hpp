// Bytes as text, for a file that holds them inline.
#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

namespace gridsolve {

inline std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t at = 0; at < bytes.size(); at += 3) {
        const std::size_t count = std::min(bytes.size() - at, std::size_t{3});
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < count; ++i)
            group |= std::uint32_t{static_cast<unsigned char>(bytes[at + i])} << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i) text += i <= count ? digits[group >> (18 - 6 * i) & 63] : '=';
    }
    return text;
}

}  // namespace gridsolve
