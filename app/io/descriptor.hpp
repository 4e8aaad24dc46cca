// File descriptors that close themselves.
#pragma once

#include <unistd.h>

#include <string>
#include <string_view>
#include <utility>

namespace gridsolve::app {

class Descriptor {
public:
    explicit Descriptor(int number = -1) : number_(number) {}
    Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
    Descriptor& operator=(Descriptor&& other) noexcept {
        std::swap(number_, other.number_);
        return *this;
    }
    ~Descriptor() { close(); }

    [[nodiscard]] int number() const { return number_; }
    [[nodiscard]] bool is_open() const { return number_ >= 0; }
    /// False, with errno set, if a write that was put off has failed.
    bool close() { return !is_open() || ::close(std::exchange(number_, -1)) == 0; }

private:
    int number_;
};

/// Fills the number of each closed standard stream, which the next file opened would otherwise take, with something
/// that fails when it is used.
void reserve_standard_streams();

/// False, with errno set, if it could not.
bool write_all(int descriptor, std::string_view bytes);
/// From the present position to the end, or to the first error.
std::string read_all(int descriptor);
/// Throws std::runtime_error: `what`, a colon, and the meaning of errno.
[[noreturn]] void throw_system_error(const std::string& what);

}  // namespace gridsolve::app
