// The man page and the shell completions, made from the options' definitions.
#pragma once

#include "cli/command_line.hpp"

namespace gridsolve::app {

std::string man_page(std::span<const CommandInfo> commands);
std::string bash_completion(std::span<const CommandInfo> commands);
std::string zsh_completion(std::span<const CommandInfo> commands);
std::string fish_completion(std::span<const CommandInfo> commands);

/// The text, with each of `characters` replaced by what `replacement` makes of it.
template <class Replacement>
std::string replacing(std::string_view text, std::string_view characters, Replacement replacement) {
    std::string result;
    for (const char character : text) {
        result += characters.find(character) != std::string_view::npos ? std::string(replacement(character))
                                                                       : std::string(1, character);
    }
    return result;
}

}  // namespace gridsolve::app
