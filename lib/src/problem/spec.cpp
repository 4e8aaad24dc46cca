#include "problem/spec.hpp"

#include "model/grid_bits.hpp"
#include "unicode/text.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <stdexcept>

namespace gridsolve {
namespace {

/// A line a row, without the last line end.
void append_table(std::string& out, const Answer& answer, Coord cols) {
    // Most numbers come ready-made: with a space after them, and their length in the last byte.
    using Ready = std::array<char, 8>;
    const Cost most = answer.unit == 1
                          ? std::min({std::ranges::max(answer.table), std::ssize(answer.table), Cost{99'999}})
                          : Answer::none;
    std::vector<Ready> ready;
    std::string text;
    for (Cost number = Answer::none; number <= most; ++number, text.clear()) {
        append_cost(text, number, 1);
        text += ' ';
        ready.emplace_back().back() = static_cast<char>(text.size());
        text.copy(ready.back().data(), text.size());
    }

    // Growing by doubling would touch twice the memory, which takes longer than the search.
    if (const std::size_t room = out.size() + answer.table.size() * (to_index(ready.back().back()) + 1);
        room > out.capacity())
        out.reserve(std::max(room, 2 * out.capacity()));
    std::vector<char> line(to_index(cols) * 24 + sizeof(Ready));
    for (std::span<const Cost> rest = answer.table; !rest.empty(); rest = rest.subspan(to_index(cols))) {
        char* end = line.data();
        for (const Cost number : rest.first(to_index(cols))) {
            if (number > most) [[unlikely]] {
                append_cost(text, number, answer.unit);
                end = std::ranges::copy(text += ' ', end).out;
                text.clear();
                continue;
            }
            const Ready& digits = ready[static_cast<std::size_t>(number + 1)];
            std::memcpy(end, digits.data(), digits.size());
            end += digits.back();
        }
        out.append(line.data(), end).back() = '\n';
    }
    out.pop_back();
}

}  // namespace

Template::Template(std::string_view text) {
    constexpr std::array<std::string_view, 9> names{"",       "{rows}", "{cols}",   "{side}", "{board}",
                                                    "{from}", "{to}",   "{answer}", "{table}"};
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
        if (field == Field::answer) append_cost(out, solved.answer.value, solved.answer.unit);
        if (field == Field::table) append_table(out, solved.answer, solved.map.size().cols);
        if (field == Field::from || field == Field::to)
            append_name(out, solved.square_at(field == Field::from ? End::start : End::goal).value(),
                        solved.map.size().rows);
    }
}

PerEnd<Notation> ProblemSpec::notations() const {
    const Notation notation = layout.has(Field::from) ? Notation::chess : Notation::row_col;
    return {notation, notation};
}

const Wording& ProblemSpec::wording_for(const Solved& solved) const {
    if (!open_board || !wording.found.has(Field::from)) return wording;
    if (solved.map.open && solved.has_one(End::start) && solved.has_one(End::goal)) return wording;
    static const Wording bare_number;
    return bare_number;
}

}  // namespace gridsolve
