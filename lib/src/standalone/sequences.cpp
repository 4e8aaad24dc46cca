// Loops, and what is made of them: sums, lists and text.
#include "standalone/translator.hpp"

#include "standalone/cpp_text.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve::cpp {

using expr::Op;

/// Something that has a size and an index.
std::string Translator::indexable(const Term& term) {
    const std::vector<Term>& parts = term.parts;
    if (term.op == Op::reversed) return formatted("Reversed({})", indexable(parts[0]));
    const Term& defined = term.op == Op::cached ? *term.definition : term;
    if (defined.op == Op::host && function_of(defined) == HostFunction::places) return "Places()";
    if (term.op != Op::range) return value(term);
    return formatted("Range({}, {}, {})", parts.size() > 1 ? number(parts[0]) : "0",
                     number(parts[parts.size() > 1 ? 1 : 0]), parts.size() > 2 ? number(parts[2]) : "1");
}

// A variable is named where it is declared, so each declaration is translated before what uses it.
std::string Translator::each(const Term& term, const Body& body) {
    const std::vector<Term>& parts = term.parts;
    switch (term.op) {
        case Op::absent: return body("");
        case Op::yield: return body(value(parts[0]));
        case Op::filter: return block(formatted("if ({})", condition(parts[0])), each(parts[1], body));
        case Op::loop:
            return each(parts[1], [&](const std::string& item) {
                const std::string names = store(parts[0], item);
                return names + each(parts[2], body);
            });
        case Op::bind: {
            const std::string names = bindings(term);
            return block("", names + each(parts.back(), body));
        }
        case Op::enumerate: {
            const std::string count = new_name("count");
            const auto counted = [&](const std::string& item) {
                return body(formatted("tuple({0} = add({0}, 1), {1})", count, item));
            };
            return block("",
                         formatted("Int {} = subtract({}, 1);\n", count, parts.size() > 1 ? number(parts[1]) : "0") +
                             each(parts[0], counted));
        }
        case Op::zip: return each_zipped(term, body);
        default: break;
    }
    const std::string item = new_name("item");
    return block(formatted("for (const Value& {} : Each({}))", item, indexable(term)), body(item));
}

std::string Translator::each_zipped(const Term& term, const Body& body) {
    const std::string others = new_name("others");
    const std::string done = new_name("done");
    const std::string row = new_name("row");
    const std::string end = new_name("end");
    const std::string loop = each(term.parts[0], [&](const std::string& item) {
        const std::string rest =
            formatted("if ({0} == other.size()) goto {1};\n{2}.push_back(other[{0}]);\n", done, end, row);
        return formatted("std::vector<Value> {}{{{}}};\n", row, item) +
               block(formatted("for (const Value& other : {})", others), rest) + formatted("++{};\n", done) +
               body(formatted("tuple({})", row));
    });
    return block("", formatted("const std::vector<Value> {}{{{}}};\nInt {} = 0;\n", others,
                               values(std::span(term.parts).subspan(1)), done) +
                         loop) +
           end + ":;\n";
}

std::string Translator::gathered(const Term& items, std::string_view finish) {
    const std::string all = new_name("all");
    const std::string loop =
        each(items, [&all](const std::string& item) { return formatted("{}.push_back({});\n", all, item); });
    return evaluated("Value",
                     formatted("std::vector<Value> {0};\n{1}return {2}(std::move({0}));\n", all, loop, finish));
}

std::string Translator::literal(const Term& term) {
    const std::vector<Term>& parts = term.parts;
    const auto bound = [&](std::size_t at) { return parts[at].is_absent() ? "std::nullopt" : number(parts[at]); };
    switch (term.op) {
        case Op::concatenate: return formatted("concatenated({})", values(parts));
        case Op::slice: return formatted("slice({}, {}, {}, {})", value(parts[0]), bound(1), bound(2), bound(3));
        case Op::sorted: return gathered(parts[0], "sorted");
        case Op::to_list: return gathered(parts[0], "list");
        case Op::list: return formatted("list({{{}}})", values(parts));
        case Op::tuple:
            if (parts.size() == 2 || parts.size() == 3) return formatted("tuple({})", values(parts));
            return formatted("tuple({{{}}})", values(parts));
        default: break;
    }
    std::string bytes;
    for (const Term& character : parts) append_utf8(bytes, static_cast<char32_t>(character.number));
    return formatted("text_of({})", string_literal(bytes));
}

std::string Translator::extreme(const Term& term) {
    const std::vector<Term>& parts = term.parts;
    const std::string_view function = term.op == Op::min ? "min" : "max";
    if (term.number == 1) return formatted("std::{}({{{}}})", function, values(parts));
    const std::string best = new_name("best");
    const std::string loop = each(parts[0], [&](const std::string& item) {
        if (term.op == Op::next) return formatted("return {};\n", item);
        return formatted("if (Value next = {1}; !{0} || next {2} *{0}) {0} = next;\n", best, item,
                         term.op == Op::min ? '<' : '>');
    });
    const std::string otherwise = parts.size() > 1 ? "return " + value(parts[1]) : "fail(\"there are no items\")";
    return evaluated("Value",
                     formatted("std::optional<Value> {0};\n{1}if ({0}) return *{0};\n{2};\n", best, loop, otherwise));
}

std::string Translator::fold(const Term& term) {
    const bool starts_at_one = term.op == Op::prod || term.op == Op::lcm;
    std::string total = starts_at_one ? "1" : "0";
    if (term.op >= Op::gcd) {
        for (const Term& part : term.parts)
            total = formatted("{}({}, {})", starts_at_one ? "lcm_of" : "gcd_of", total, number(part));
        return total;
    }
    const std::string name = new_name("total");
    const std::string loop = each(term.parts[0], [&](const std::string& item) {
        return formatted("{0} = {1}({0}, {2}.number());\n", name, starts_at_one ? "multiply" : "add", item);
    });
    return evaluated("Int", formatted("Int {0} = {1};\n{2}return {0};\n", name, total, loop));
}

/// `stops_at` as soon as the test of an item gives that, and otherwise its opposite.
std::string Translator::quantified(const Term& items, bool stops_at, const Body& test) {
    const std::string loop = each(items, [&](const std::string& item) {
        return formatted("if ({}{}) return {};\n", stops_at ? "" : "!", test(item), stops_at);
    });
    return evaluated("bool", loop + formatted("return {};\n", !stops_at));
}

// Text goes straight to `out`, since a Value would take 16 bytes for each of its characters.
std::string Translator::print(const Term& term) {
    const Term& whole = term.op == Op::cached ? *term.definition : term;
    const std::vector<Term>& parts = whole.parts;
    if (whole.op == Op::host && function_of(whole) == HostFunction::said) return result() + ".append_said(out);\n";
    switch (whole.op) {
        case Op::str: return formatted("append_str(out, {});\n", value(parts[0]));
        case Op::json: return formatted("append_json(out, {});\n", value(parts[0]));
        case Op::decimal: return formatted("append_decimal(out, {}, {});\n", number(parts[0]), number(parts[1]));
        case Op::lines:
        case Op::join: break;
        default: return formatted("append(out, {});\n", value(term));
    }
    const std::string between = new_name("between");
    const std::string has_begun = new_name("has_begun");
    const std::string loop = each(parts.back(), [&](const std::string& item) {
        return formatted("if (std::exchange({}, true)) append(out, {});\nappend(out, {});\n", has_begun, between, item);
    });
    return block("", formatted("const Value {} = {};\nbool {} = false;\n{}", between,
                               whole.op == Op::join ? value(parts[0]) : "character('\\n')", has_begun, loop));
}

}  // namespace gridsolve::cpp
