// The text of C++: literals, layout, and the runtime's headers.
#pragma once

#include <cstdint>
#include <set>
#include <string>

namespace gridsolve::cpp {

/// A string literal with just those bytes.
std::string string_literal(std::string_view bytes);
/// `'#'` for a plain character, and otherwise its code.
std::string character_literal(std::int64_t code);
/// A line of comment that quotes someone's text.
std::string comment(std::string_view label, std::string_view text);
/// `head {`, the body and `}`.
std::string block(std::string_view head, std::string_view body);
/// A lambda that is called at once, so that statements can stand in an expression.
std::string evaluated(std::string_view type, std::string_view body);
/// Indents lines by the braces at their ends.
std::string indented(std::string_view code);

/// Those headers of runtime/ and all that they include, each once, with `settings` in place of settings.hpp.
std::string runtime_text(const std::set<std::string>& headers, const std::string& settings);

}  // namespace gridsolve::cpp
