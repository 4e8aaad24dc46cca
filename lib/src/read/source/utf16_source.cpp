#include "read/source/utf16_source.hpp"

#include "unicode/text.hpp"

#include <array>

namespace gridsolve {
namespace {

constexpr char32_t replacement = 0xFFFD;
constexpr bool is_high_surrogate(char32_t unit) { return (unit & 0xFC00) == 0xD800; }
constexpr bool is_low_surrogate(char32_t unit) { return (unit & 0xFC00) == 0xDC00; }

}  // namespace

Utf16Source::Utf16Source(std::string_view first_bytes, ByteSource* rest, std::endian order)
    : rest_(rest), order_(order), raw_(first_bytes) {
    decode();
}

void Utf16Source::decode() {
    decoded_.clear();
    delivered_ = 0;
    const std::size_t low = order_ == std::endian::little ? 0 : 1;
    const auto unit_at = [&](std::size_t at) { return widen(raw_[at + low]) | widen(raw_[at + 1 - low]) << 8; };
    std::size_t at = 0;
    for (; at + 2 <= raw_.size(); at += 2) {
        char32_t character = unit_at(at);
        if (is_high_surrogate(character)) {
            if (at + 4 > raw_.size()) break;
            if (is_low_surrogate(unit_at(at + 2))) {
                at += 2;
                character = 0x10000 + ((character & 0x3FF) << 10 | (unit_at(at) & 0x3FF));
            }
        }
        append_utf8(decoded_, is_high_surrogate(character) || is_low_surrogate(character) ? replacement : character);
    }
    raw_.erase(0, at);
    // DOS tools append their Ctrl-Z as one byte, whatever the encoding.
    if (rest_ == nullptr && !raw_.empty()) append_utf8(decoded_, raw_ == "\x1A" ? U'\x1A' : replacement);
}

void Utf16Source::fetch() {
    std::array<char, std::size_t{1} << 15> chunk;
    const std::size_t count = rest_->read(chunk);
    if (count == 0) rest_ = nullptr;
    raw_.append(chunk.data(), count);
    decode();
}

std::size_t Utf16Source::read(std::span<char> into) {
    while (delivered_ == decoded_.size() && rest_ != nullptr) fetch();
    const std::size_t count = decoded_.copy(into.data(), into.size(), delivered_);
    delivered_ += count;
    return count;
}

bool Utf16Source::is_ready(std::chrono::milliseconds patience) {
    while (delivered_ == decoded_.size() && rest_ != nullptr) {
        if (!rest_->is_ready(patience)) return false;
        fetch();
    }
    return true;
}

}  // namespace gridsolve
