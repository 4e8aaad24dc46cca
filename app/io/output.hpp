// Standard output and standard error. Nothing is held back, so there is nothing to flush.
#pragma once

#include <exception>
#include <string>

namespace gridsolve::app {

/// The reader of standard output has gone.
struct OutputClosed : std::exception {};

/// Throws OutputClosed, or std::system_error.
void write_output(std::string_view text);
void write_diagnostic(std::string_view text);
/// `gridsolve: MESSAGE` and a newline, made safe for a terminal.
std::string message_line(std::string_view message);

struct Printed {
    std::string text;
    /// For standard error.
    std::string warnings;
};

void print_for_user(const Printed& printed);

}  // namespace gridsolve::app
