// Turns UTF-16 into UTF-8 on the way in.
#pragma once

#include "read/source/input_buffer.hpp"

#include <bit>
#include <string>

namespace gridsolve {

/// A broken character becomes U+FFFD, which the readers then refuse at its place.
class Utf16Source : public ByteSource {
public:
    /// `first_bytes` were already taken from `rest`, which is null if they were its last.
    Utf16Source(std::string_view first_bytes, ByteSource* rest, std::endian order);

    std::size_t read(std::span<char> into) override;
    bool is_ready(std::chrono::milliseconds patience) override;

private:
    void fetch();
    void decode();

    ByteSource* rest_;
    std::endian order_;
    std::string raw_;
    std::string decoded_;
    std::size_t delivered_ = 0;
};

}  // namespace gridsolve
