// The definitions of the subcommands and their options.
#pragma once

#include "cli/options.hpp"

#include <span>

namespace gridsolve::app {

/// `arguments` starts with the program's name. Throws std::invalid_argument for bad usage.
Invocation parse_command_line(std::span<const char* const> arguments);

struct OptionInfo {
    /// Without dashes. A positional argument has neither name.
    std::string short_name;
    std::string long_name;
    /// Such as FILE or `auto|always|never`. Empty for a flag.
    std::string value;
    std::string description;
};

struct CommandInfo {
    std::string name;
    std::string description;
    std::string examples;
    std::vector<OptionInfo> options;
};

/// Read from the real definitions, for the man page and the completions.
std::vector<CommandInfo> describe_commands();

inline constexpr std::string_view program_summary = "find the fewest moves on a grid";

}  // namespace gridsolve::app
