// The statements that read, check and answer a case of a problem in the rule language.
#pragma once

#include "problem/spec.hpp"
#include "standalone/translator.hpp"

namespace gridsolve::cpp {

/// The initialiser of the runtime's Format.
std::string format_code(const Format& format);
/// These read a case from `input`, and make its board unless it `needs_no_cells`.
std::string reading_code(const ProblemSpec& problem, Translator& translator, bool needs_no_cells);
/// These fail unless that case keeps the limits and the promises. They may call `each_item`, `solve` and `is_found`.
std::string checking_code(const ProblemSpec& problem, Translator& translator);
/// Whether they do call the last two.
bool checks_answers(const ProblemSpec& problem);
/// These append one answer to `out`, and note in `route_offset` where its route begins.
std::string printing_code(const ProblemSpec& problem, bool is_restated, Translator& translator);

}  // namespace gridsolve::cpp
