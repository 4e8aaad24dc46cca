// Names, numbers and conditions. sequences.cpp and searches.cpp have the rest of the Translator.
#include "standalone/translator.hpp"

#include "expr/tokens.hpp"
#include "standalone/cpp_text.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve::cpp {

using expr::Op;

namespace {

bool is_boolean(const Term& term) { return term.type.kind == expr::Type::Kind::boolean; }

std::string_view sign_of(Op op) {
    constexpr std::array signs{"<", "<=", ">", ">=", "==", "!="};
    if (op >= Op::bit_and) return op == Op::bit_and ? "&" : op == Op::bit_or ? "|" : "^";
    return signs.at(static_cast<std::size_t>(op) - static_cast<std::size_t>(Op::less));
}

}  // namespace

Translator::Translator(const RuleSet& rules) : rules_(&rules) {
    const RuleSet::CaseSlots& slots = rules.case_slots;
    names_ = {{slots.number, "Value(case_number)"},    {slots.rows, "Value(board.inner.rows)"},
              {slots.cols, "Value(board.inner.cols)"}, {slots.levels, "Value(board.inner.levels)"},
              {slots.first, "first_place()"},          {slots.last, "last_place()"},
              {slots.ends.start, "given_ends[0]"},     {slots.ends.goal, "given_ends[1]"}};
    for (const InputRules& input : rules.inputs) {
        if (input.kind == InputKind::board) {
            definitions_ += formatted("std::vector<Cell> {};\n", name_of(input.slot, input.name));
        } else {
            global(input.slot, input.name);
        }
    }
    // The names of the search's own `for` are seen by definitions too.
    const std::function<void(const Term&)> add_items = [&](const Term& term) {
        if (term.op == Op::pattern && term.parts.empty()) global(term.slot(), term.span.text());
        for (const Term& part : term.parts) {
            if (part.op == Op::pattern || (term.op != Op::yield && &part == &term.parts.back())) add_items(part);
        }
    };
    if (rules.search) add_items(rules.search->items);
}

// No keyword, and no name of the runtime, ends with an underscore outside a class.
std::string Translator::new_name(std::string_view wanted) {
    const std::string_view word = trimmed(wanted, "_");
    const std::string stem(expr::is_name(word) ? word : "value");
    std::string name = stem + '_';
    for (std::size_t count = 2; !taken_.insert(name).second; ++count) name = formatted("{}{}_", stem, count);
    return name;
}

const std::string& Translator::name_of(Slot slot, std::string_view wanted) {
    const auto [known, is_new] = names_.try_emplace(slot);
    if (is_new) known->second = new_name(wanted);
    return known->second;
}

const std::string& Translator::global(Slot slot, std::string_view wanted) {
    if (globals_.insert(slot).second) definitions_ += formatted("Value {};\n", name_of(slot, wanted));
    return names_.at(slot);
}

std::string Translator::input(std::size_t index) { return names_.at(rules_->inputs[index].slot); }

std::string Translator::declaration(Slot slot, std::string_view wanted, std::string_view initial) {
    return formatted("{}{} = {};\n", globals_.contains(slot) ? "" : "const Value ", name_of(slot, wanted), initial);
}

std::string Translator::store(const Term& pattern, const std::string& item) {
    if (pattern.parts.empty()) return declaration(pattern.slot(), pattern.span.text(), item);
    const std::string whole = new_name("whole");
    std::string code = formatted("const Value {} = unpacked({}, {});\n", whole, item, pattern.parts.size());
    for (std::size_t at = 0; at < pattern.parts.size(); ++at)
        code += store(pattern.parts[at], formatted("{}[{}]", whole, at));
    return code;
}

std::string Translator::bindings(const Term& call) {
    std::string code;
    for (std::size_t at = 0; at + 1 < call.parts.size(); at += 2)
        code += store(call.parts[at], value(call.parts[at + 1]));
    return code;
}

std::string Translator::kept(const Term& term) {
    if (const auto known = names_.find(term.slot()); known != names_.end()) return known->second;
    const Term& defined = *term.definition;
    const std::string definition = value(defined);
    // The compiler works out a simple constant by itself.
    const bool is_simple = defined.reads == 0 && defined.op <= Op::ord && defined.depth <= 2;
    const auto [known, is_new] = kept_.try_emplace(definition, definition);
    if (is_new && !is_simple) {
        const std::string name = new_name(term.span.text());
        known->second = name + "()";
        definitions_ +=
            '\n' + comment("Keeps", defined.span.text()) + formatted("Kept {}kept({});\n", name, term.reads);
        definitions_ += block(formatted("const Value& {}()", name),
                              formatted("return {}kept.result([]() -> Value {{ return {}; }});\n", name, definition));
    }
    return names_[term.slot()] = known->second;
}

std::string Translator::values(std::span<const Term> terms) {
    std::vector<std::string> all;
    for (const Term& term : terms) all.push_back(value(term));
    return joined(all, ", ");
}

std::string Translator::value(const Term& term) {
    const std::vector<Term>& parts = term.parts;
    switch (term.op) {
        case Op::slot:
            if (rules_->search && term.slot() == rules_->case_slots.answer)
                return formatted("Value({}.total)", result());
            return names_.at(term.slot());
        case Op::cached: return kept(term);
        case Op::character: return formatted("character({})", character_literal(term.number));
        case Op::host: return call(term);
        case Op::bind: {
            const std::string code = bindings(term);
            return code.empty() ? value(parts[0])
                                : evaluated("Value", code + formatted("return {};\n", value(parts.back())));
        }
        case Op::conditional: return formatted("({} ? {} : {})", condition(parts[0]), value(parts[1]), value(parts[2]));
        case Op::logical_and:
        case Op::logical_or:
            if (is_boolean(term)) return formatted("boolean({})", condition(term));
            return evaluated(
                "Value", formatted("if (Value left = {}; {}left.is_true()) return left;\nreturn {};\n", value(parts[0]),
                                   term.op == Op::logical_or ? "" : "!", value(parts[1])));
        case Op::bit_and:
        case Op::bit_or:
        case Op::bit_xor:
            return evaluated("Value",
                             formatted("const std::array<Value, 2> sides{{{}}};\nreturn {{sides[0].number() {} "
                                       "sides[1].number(), std::min(sides[0].kind(), sides[1].kind())}};\n",
                                       values(parts), sign_of(term.op)));
        case Op::index: return formatted("item_of({}, {})", value(parts[0]), number(parts[1]));
        case Op::chr: return formatted("chr({})", number(parts[0]));
        case Op::min:
        case Op::max:
        case Op::next: return extreme(term);
        default: break;
    }
    if (term.op <= Op::lcm || term.op == Op::coordinate) return formatted("Value({})", number(term));
    if (term.op <= Op::any) return formatted("boolean({})", condition(term));
    if (term.op <= Op::reversed) return gathered(term, "list");
    if (term.op < Op::str) return literal(term);
    return evaluated("Value", "std::string out;\n" + print(term) + "return text_of(out);\n");
}

std::string Translator::arithmetic(const Term& term) {
    constexpr std::array functions{"add",    "subtract", "multiply",   "divide",
                                   "modulo", "power",    "shift_left", "shift_right"};
    std::string left = number(term.parts[0]);
    // The checker marks a division whose result is printed.
    if (term.number != 0) left = formatted("finite_number({})", left);
    return formatted("{}({}, {})", functions.at(static_cast<std::size_t>(term.op) - static_cast<std::size_t>(Op::add)),
                     left, number(term.parts[1]));
}

std::string Translator::number(const Term& term) {
    const std::vector<Term>& parts = term.parts;
    if (term.op >= Op::add && term.op <= Op::shift_right) return arithmetic(term);
    switch (term.op) {
        case Op::number: return std::to_string(term.number);
        case Op::coordinate: return formatted("{}.coordinate({})", value(parts[0]), term.number);
        case Op::negate: return formatted("subtract(0, {})", number(parts[0]));
        case Op::invert: return formatted("~Int({})", number(parts[0]));
        case Op::abs: return formatted("absolute({})", number(parts[0]));
        case Op::len: return (parts[0].op == Op::range ? indexable(parts[0]) : value(parts[0])) + ".size()";
        case Op::ord: return formatted("scalar({})", value(parts[0]));
        case Op::to_int: return formatted("to_int({})", value(parts[0]));
        case Op::sum:
        case Op::prod:
        case Op::gcd:
        case Op::lcm: return fold(term);
        case Op::bit_and:
        case Op::bit_or:
        case Op::bit_xor: return formatted("({} {} {})", number(parts[0]), sign_of(term.op), number(parts[1]));
        case Op::conditional:
            return formatted("({} ? {} : {})", condition(parts[0]), number(parts[1]), number(parts[2]));
        case Op::bind:
            if (parts.size() == 1) return number(parts[0]);
            break;
        default: break;
    }
    return term.op >= Op::boolean && term.op <= Op::any ? formatted("Int({})", condition(term))
                                                        : value(term) + ".number()";
}

std::string Translator::scalar(const Term& term) {
    return term.type.is_numeric() ? number(term) : formatted("scalar({})", value(term));
}

std::string Translator::comparison(const Term& term) {
    const Term& left = term.parts[0];
    const Term& right = term.parts[1];
    if (term.op <= Op::not_equal) {
        const bool are_numbers = left.type.is_numeric() && right.type.is_numeric();
        return formatted("({} {} {})", are_numbers ? number(left) : value(left), sign_of(term.op),
                         are_numbers ? number(right) : value(right));
    }
    const std::string sign = term.op == Op::in ? "" : "!";
    if (right.type.kind != expr::Type::Kind::iterator)
        return formatted("{}contains({}, {})", sign, value(right), value(left));
    const std::string wanted = new_name("wanted");
    const auto is_wanted = [&wanted](const std::string& item) { return formatted("({} == {})", item, wanted); };
    return sign + evaluated("bool", formatted("const Value {} = {};\nreturn {};\n", wanted, value(left),
                                              quantified(right, true, is_wanted)));
}

std::string Translator::condition(const Term& term) {
    const std::vector<Term>& parts = term.parts;
    switch (term.op) {
        case Op::absent: return "true";
        case Op::boolean: return term.number != 0 ? "true" : "false";
        case Op::logical_not: return '!' + condition(parts[0]);
        case Op::logical_and: return formatted("({} && {})", condition(parts[0]), condition(parts[1]));
        case Op::logical_or: return formatted("({} || {})", condition(parts[0]), condition(parts[1]));
        case Op::all:
        case Op::any:
            return quantified(parts[0], term.op == Op::any,
                              [](const std::string& item) { return item + ".is_true()"; });
        case Op::bind:
            if (parts.size() == 1) return condition(parts[0]);
            break;
        default: break;
    }
    if (term.op >= Op::less && term.op <= Op::not_in) return comparison(term);
    return term.type.is_numeric() ? formatted("({} != 0)", number(term)) : value(term) + ".is_true()";
}

}  // namespace gridsolve::cpp
