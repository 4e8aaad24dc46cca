// Where input comes from.
#pragma once

#include <chrono>
#include <span>
#include <string_view>

namespace gridsolve {

class ByteSource {
public:
    ByteSource() = default;
    ByteSource(const ByteSource&) = delete;
    ByteSource& operator=(const ByteSource&) = delete;
    virtual ~ByteSource() = default;

    /// Waits for at least one byte, and returns how many it stored: 0 only at the end.
    virtual std::size_t read(std::span<char> into) = 0;
    /// Whether read() would return without waiting, now or within `patience`.
    virtual bool is_ready(std::chrono::milliseconds /*patience*/) { return true; }
};

/// The text must outlive it.
class MemorySource : public ByteSource {
public:
    explicit MemorySource(std::string_view text) : rest_(text) {}

    std::size_t read(std::span<char> into) override {
        const std::size_t count = rest_.copy(into.data(), into.size());
        rest_.remove_prefix(count);
        return count;
    }

private:
    std::string_view rest_;
};

}  // namespace gridsolve
