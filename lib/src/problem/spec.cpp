#include "problem/spec.hpp"

#include "unicode/text.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <stdexcept>

namespace gridsolve {
namespace {

void append_number(std::string& out, Moves number) {
    std::array<char, 20> digits;
    const char* const end = std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr;
    for (const char* digit = digits.data(); digit != end; ++digit) out += *digit;
}

}  // namespace

Template::Template(std::string_view text) {
    constexpr std::array<std::string_view, 8> names{"",        "{rows}", "{cols}", "{side}",
                                                    "{board}", "{from}", "{to}",   "{answer}"};
    while (!text.empty()) {
        const bool is_field = text.front() == '{';
        const std::string_view part =
            text.substr(0, is_field ? std::min(text.find('}'), text.size()) + 1 : text.find('{'));
        const auto* const name = std::ranges::find(names, part);
        if (is_field && name == names.end()) throw std::invalid_argument("unknown field " + excerpt(part));
        parts_.push_back(is_field ? Part{static_cast<Field>(name - names.begin())}
                                  : Part{Field::text, std::string(part)});
        text.remove_prefix(part.size());
    }
}

bool Template::has(Field field) const { return std::ranges::count(parts_, field, &Part::field) != 0; }

void Wording::append(std::string& out, const Solved& solved) const {
    for (const auto& [field, text] : (solved.answer.found ? found : none).parts()) {
        if (field == Field::text) out += text;
        if (field == Field::answer) append_number(out, solved.answer.moves);
        if (field == Field::from || field == Field::to)
            append_name(out, solved.square_at(field == Field::from ? End::start : End::goal), solved.map.size().rows);
    }
}

PerEnd<Notation> ProblemSpec::notations() const {
    const Notation notation = layout.has(Field::from) ? Notation::chess : Notation::row_col;
    return {notation, notation};
}

const Wording& ProblemSpec::wording_on(const Map& map) const {
    if (map.open || !open_board) return wording;
    static const Wording bare_number;
    return bare_number;
}

}  // namespace gridsolve
