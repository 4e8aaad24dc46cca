// Pieces of English in LaTeX. They use only commands that both LuaLaTeX and plasTeX, which makes the HTML, know.
#pragma once

#include "model/board.hpp"
#include "read/stated/format.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve::latex {

/// Anyone's text, so that each character is shown as it is.
std::string text(std::string_view plain);
/// The same in typewriter type. It may not stand in a command's argument.
std::string code(std::string_view plain);
/// A mark that the setter must replace.
std::string blank(std::string_view what);

// These two are for a formula.

std::string number(std::int64_t value);
std::string variable(std::string_view name);

/// `a`, `a and b` or `a, b and c`
std::string series(const std::vector<std::string>& phrases, std::string_view conjunction = "and");
/// `two integers`
std::string amount(std::int64_t count, std::string_view noun);
/// With a capital and a full stop.
std::string sentence(std::string clause);
std::string items(const std::vector<std::string>& entries);

/// Whole lines of text, such as `an empty line`.
std::string lines(std::string_view plain);
/// `exactly one cell`, `at most two cells` or `from $2$ to $5$ cells`
std::string count_of_cells(Range count);
/// Such as `at least two cells are WHAT`.
std::string cells_that_are(Range count, const std::string& what);
/// Any one of the cells, such as `# or a--f`. A cell in `rules.words` is written as that word.
std::string any_of_cells(std::vector<std::int64_t> cells, const CellRules& rules);

}  // namespace gridsolve::latex
