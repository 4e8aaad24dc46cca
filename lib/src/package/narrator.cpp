#include "package/narrator.hpp"

#include "problem/language_promises.hpp"

namespace gridsolve {
namespace {

using SyntaxForm = expr::Syntax::Form;

/// Unwinds to Narrator::attempt().
struct Unsayable : std::exception {};

void require_sayable(bool is_sayable) {
    if (!is_sayable) throw Unsayable();
}

bool is_call_of(const expr::Syntax& syntax, std::string_view function) {
    return syntax.form == SyntaxForm::call && syntax.parts[0].word == function && syntax.parts.size() == 2;
}

bool is_comprehension(const expr::Syntax& syntax) {
    return syntax.form == SyntaxForm::generator || syntax.form == SyntaxForm::comprehension;
}

bool is_one_clause(std::string_view words) {
    return words.find(", and ") == std::string_view::npos && words.find(", or ") == std::string_view::npos;
}

std::string blank_for(const Span& expression) {
    return latex::blank(latex::code(replaced(std::string(expression.text()), "\n", " ")) + " in words");
}

struct Relation {
    std::string_view symbol, formula, words;
};
constexpr std::array<Relation, 6> relations{{{"==", "=", "is"},
                                             {"!=", "\\ne", "is not"},
                                             {"<", "<", "is less than"},
                                             {"<=", "\\le", "is at most"},
                                             {">", ">", "is more than"},
                                             {">=", "\\ge", "is at least"}}};

/// For `x not in xs[:i] for i, x in enumerate(xs)`, the name `xs`. Otherwise empty.
std::string distinct_list_of(const expr::Syntax& generator) {
    const expr::Syntax& clause = generator.parts[0];
    if (generator.parts.size() != 2 || clause.parts[0].parts.size() != 2 || !is_call_of(clause.parts[1], "enumerate"))
        return "";
    const std::string& list = clause.parts[1].parts[1].word;
    const std::vector<expr::Syntax>& names = clause.parts[0].parts;
    return generator.parts[1].span.text() == formatted("{} not in {}[:{}]", names[1].word, list, names[0].word) ? list
                                                                                                                : "";
}

}  // namespace

std::vector<TemplateLine> split_into_lines(const Template& whole) {
    std::vector<TemplateLine> lines(1);
    for (const Template::Part& part : whole.parts()) {
        if (part.field != Field::text) lines.back().push_back(part);
        for (std::string_view rest = part.text; !rest.empty();) {
            const std::string_view piece = take_line(rest);
            if (piece != "\n") lines.back().push_back({Field::text, std::string(first_line(piece))});
            if (piece.ends_with('\n')) lines.emplace_back();
        }
    }
    return lines;
}

Narrator::Narrator(const ProblemSpec& problem)
    : problem_(&problem),
      source_((problem.language_promises ? problem.language_promises->one_case : problem).rule_source.get()) {}

template <class Say>
std::optional<std::string> Narrator::attempt(const Say& say) {
    const Scope outer = scope_;
    try {
        return say();
    } catch (const Unsayable&) {
        scope_ = outer;
        return std::nullopt;
    }
}

std::string Narrator::letter(char capital) const {
    return std::string{capital} + (input({&capital, 1}) != nullptr ? "'" : "");
}

std::string Narrator::symbol(Field field) const {
    switch (field) {
        case Field::rows: return letter(problem_->format.layout.has(Field::side) ? 'N' : 'R');
        case Field::cols: return letter(problem_->format.layout.has(Field::side) ? 'N' : 'C');
        case Field::side: return letter('N');
        case Field::levels: return letter('L');
        case Field::from: return letter('S');
        case Field::to: return letter('G');
        case Field::unused: return letter('U');
        case Field::from_row: return "r_s";
        case Field::from_col: return "c_s";
        case Field::to_row: return "r_g";
        case Field::to_col: return "c_g";
        // As the rule language names them, so that a group's limits match the problem's.
        case Field::range: return latex::variable("reach");
        case Field::breaks: return latex::variable("breaks");
        default: return latex::variable("turn");
    }
}

std::string Narrator::value(const Span& expression) {
    return attempt([&] { return said(expr::parse(expression)).prose(); }).value_or(blank_for(expression));
}

std::string Narrator::condition(const Span& expression) {
    return attempt([&] { return clause(expr::parse(expression)); }).value_or(blank_for(expression));
}

std::string Narrator::range(const std::string& subject, bool is_formula, const Span& least, const Span& most) {
    const bool is_one = least.text() == most.text();
    const auto as_formula = [&] {
        require_sayable(is_formula);
        const std::string high = formula(expr::parse(most));
        return is_one ? formatted("${} = {}$", subject, high)
                      : formatted("${} \\le {} \\le {}$", formula(expr::parse(least)), subject, high);
    };
    if (const std::optional<std::string> whole = attempt(as_formula)) return *whole;
    return latex::sentence((is_formula ? '$' + subject + '$' : subject) +
                           (is_one ? " is " : " is from " + value(least) + " to ") + value(most));
}

std::string Narrator::answer() {
    if (problem_->rule_source) {
        if (const Span* const own = definition("answer")) return value(*own);
        const SearchSource& search = source_->search.value();
        const auto has_cost = [](const MoveSource& move) { return move.cost && move.cost.text() != "1"; };
        if (search.takes_max) return "the least possible cost of a route's most costly move";
        if (search.start_cost || std::ranges::any_of(search.moves, has_cost)) return "the least total cost of a route";
        return "the least number of moves";
    }
    const bool is_priced = problem_->format.has_costs() || problem_->rules.octile || problem_->rules.turn_cost ||
                           problem_->format.layout.has(Field::turn_cost);
    const std::string least = is_priced ? "the least total cost" : "the least number of moves";
    switch (problem_->ask) {
        case Ask::area: return "the number of cells that can be reached, counting where one starts";
        case Ask::regions: return "the number of regions, which are the largest groups of cells that the moves connect";
        case Ask::distances: return least + " to reach it";
        case Ask::farthest: return least + " to reach the farthest goal";
        default:
            return least + (problem_->format.ends.visit_all ? " to visit all the goals"
                            : is_priced                     ? " of a route"
                                                            : "");
    }
}

const Span* Narrator::definition(std::string_view word) const {
    const auto found =
        std::ranges::find(source_->definitions, word, [](const Definition& each) { return each.name.text(); });
    return found == source_->definitions.end() ? nullptr : &found->value;
}

const InputName* Narrator::input(std::string_view word) const {
    const auto found = std::ranges::find(problem_->format.names, word, &InputName::name);
    return found == problem_->format.names.end() ? nullptr : &*found;
}

Narrator::Said Narrator::said(const Syntax& syntax) {
    switch (syntax.form) {
        case SyntaxForm::number: {
            const std::string figure = latex::number(syntax.number);
            return {figure, figure.find('^') == std::string::npos ? Binding::atom : Binding::product};
        }
        case SyntaxForm::text: {
            std::string plain;
            for (const char32_t character : syntax.text) append_utf8(plain, character);
            return {plain == " " ? "a space" : latex::code(plain)};
        }
        case SyntaxForm::name: return name(syntax.word);
        case SyntaxForm::tuple: return {'(' + formulas(syntax.parts) + ')', Binding::atom};
        case SyntaxForm::unary:
        case SyntaxForm::binary: return arithmetic(syntax);
        case SyntaxForm::call: return call(syntax);
        case SyntaxForm::field: {
            const Said owner = said(syntax.parts[0]);
            if (owner.is_formula() && input(syntax.word) != nullptr) return name(syntax.word);
            require_sayable(owner.text == "it" && (syntax.word == "size" || syntax.word == "perimeter"));
            return {"its " + syntax.word};
        }
        default: throw Unsayable();
    }
}

Narrator::Said Narrator::name(const std::string& word) {
    if (const auto bound = scope_.find(word); bound != scope_.end()) return bound->second;
    if (const InputName* const own = input(word)) {
        require_sayable(own->kind == InputKind::number || own->kind == InputKind::word);
        return {latex::variable(word), Binding::atom};
    }
    if (const Span* const meaning = definition(word)) {
        const Scope inner = std::exchange(scope_, {});
        Said whole = said(expr::parse(*meaning));
        scope_ = inner;
        return whole;
    }
    for (const Field field : {Field::rows, Field::cols, Field::side, Field::levels, Field::from_row, Field::from_col,
                              Field::to_row, Field::to_col}) {
        if (word == name_of(field)) return {symbol(field), Binding::atom};
    }
    if (word == "case") return {"the number of the test case, counted from $1$"};
    if (word == "answer") return {answer()};
    require_sayable((word == "first" || word == "last") && !source_->board.has_levels);
    return {word == "first" ? "the top left cell" : "the bottom right cell"};
}

Narrator::Said Narrator::arithmetic(const Syntax& syntax) {
    const std::string& sign = syntax.word;
    const Said left = said(syntax.parts[0]);
    if (syntax.form == SyntaxForm::unary) {
        require_sayable(sign == "-" && left.is_formula());
        return {'-' + left.within(Binding::product), Binding::sum};
    }
    const Said right = said(syntax.parts[1]);
    if (!left.is_formula() || !right.is_formula()) {
        const auto is_plain = [](const Said& side) {
            return side.binding == Binding::noun || side.binding == Binding::atom;
        };
        require_sayable(is_plain(left) && is_plain(right) && (sign == "+" || sign == "-" || sign == "*"));
        return {left.prose() +
                    (sign == "+"   ? ", plus "
                     : sign == "-" ? ", minus "
                                   : " times ") +
                    right.prose(),
                Binding::words};
    }
    const std::string factor = left.within(Binding::product);
    const std::string atom = right.within(Binding::atom);
    if (sign == "+" || sign == "-")
        return {formatted("{} {} {}", left.text, sign, right.within(Binding::product)), Binding::sum};
    if (sign == "*") return {factor + " \\cdot " + right.within(Binding::product), Binding::product};
    if (sign == "//") return {formatted("\\lfloor {} / {} \\rfloor", factor, atom), Binding::atom};
    if (sign == "%") return {formatted("({} \\bmod {})", factor, atom), Binding::atom};
    require_sayable(sign == "**");
    return {formatted("{}^{{{}}}", left.within(Binding::atom), right.text), Binding::product};
}

std::string Narrator::formula(const Syntax& syntax) {
    const Said whole = said(syntax);
    require_sayable(whole.is_formula());
    return whole.text;
}

std::string Narrator::formulas(std::span<const Syntax> parts) {
    std::vector<std::string> each;
    for (const Syntax& part : parts) each.push_back(formula(part));
    return joined(each, ", ");
}

Narrator::Said Narrator::call(const Syntax& syntax) {
    const std::string& function = syntax.parts[0].word;
    const std::span<const Syntax> arguments = std::span(syntax.parts).subspan(1);
    require_sayable(syntax.parts[0].form == SyntaxForm::name && definition(function) == nullptr &&
                    input(function) == nullptr);
    if (function == "count_routes")
        return {"the number of best routes" + (arguments.empty() ? "" : ", modulo $" + formulas(arguments) + '$'),
                arguments.empty() ? Binding::noun : Binding::words};
    require_sayable(!arguments.empty());
    if (is_comprehension(arguments[0])) return aggregate(syntax);
    if (function == "len") return {"the number of " + collection(arguments[0]).plural};
    if (function == "decimal") {
        // These are the units in which [rules] are written out.
        const bool is_octile = arguments[1].number == octile_straight && arguments[0].word == "answer";
        return is_octile
                   ? said(arguments[0])
                   : Said{said(arguments[0]).prose() + ", divided by $" + formula(arguments[1]) + '$', Binding::words};
    }
    if (function == "at") {
        // Paint makes the board differ from the one in the input.
        require_sayable(source_->board.paint.empty() && source_->board.is_read);
        const Said place =
            arguments.size() == 1 ? said(arguments[0]) : Said{'(' + formulas(arguments) + ')', Binding::atom};
        return place.is_formula() ? Said{"the cell " + place.prose()} : place;
    }
    if (function == "abs") return {'|' + formulas(arguments) + '|', Binding::atom};
    require_sayable(arguments.size() > 1 &&
                    (function == "min" || function == "max" || function == "gcd" || function == "lcm"));
    return {formatted("\\mathrm{{{}}}({})", function, formulas(arguments)), Binding::atom};
}

Narrator::Said Narrator::aggregate(const Syntax& syntax) {
    const std::string& function = syntax.parts[0].word;
    const Syntax& generator = syntax.parts[1];
    if (function == "sum" && generator.parts.size() == 2) {
        const std::optional<std::string> count = attempt([&] {
            const Loop each = loop(generator, true);
            require_sayable(each.element.starts_with("it is ") && is_one_clause(each.element));
            return formatted("the number of {} {} are {}", each.plural,
                             each.plural.find(" that ") == std::string::npos ? "that" : "and", each.element.substr(6));
        });
        if (count) return {*count};
    }
    const Loop each = loop(generator, false);
    require_sayable(each.element.starts_with("its ") && each.element.find(' ', 4) == std::string::npos);
    const std::string measure = each.element.substr(4);
    if (function == "sum") return {formatted("the total {} of the {}", measure, each.plural)};
    if (function == "sorted")
        return {formatted("the {}s of the {} in increasing order, separated by spaces", measure, each.plural),
                Binding::words};
    require_sayable(function == "min" || function == "max");
    const std::string extreme =
        formatted("the {} {} among the {}", function == "min" ? "smallest" : "largest", measure, each.plural);
    if (syntax.parts.size() == 2) return {extreme};
    return {formatted("{}, or ${}$ if there are none", extreme, formula(syntax.parts[2].parts.at(0))), Binding::words};
}

std::string Narrator::cells(const Syntax& syntax, bool has_ranges) {
    if (syntax.form == SyntaxForm::text) {
        std::string plain;
        for (const char32_t character : syntax.text) append_utf8(plain, character);
        const std::u32string characters = has_ranges ? CharacterSet(plain).all() : syntax.text;
        require_sayable(!characters.empty());
        return latex::any_of_cells({characters.begin(), characters.end()}, {});
    }
    if (syntax.form != SyntaxForm::list && syntax.form != SyntaxForm::tuple) {
        require_sayable(has_ranges);
        return '$' + formula(syntax) + '$';
    }
    std::vector<std::string> each;
    each.reserve(syntax.parts.size());
    for (const Syntax& part : syntax.parts) each.push_back(said(part).prose());
    require_sayable(!each.empty());
    return latex::series(each, "or");
}

Narrator::Loop Narrator::collection(const Syntax& syntax) {
    const bool is_as_read = source_->board.is_read && source_->board.paint.empty() && !source_->board.outside;
    if (is_call_of(syntax, "find") && is_as_read) {
        const std::string which = cells(syntax.parts[1], true);
        return {"cell that is " + which, "cells that are " + which};
    }
    const std::string& word = syntax.word;
    require_sayable(syntax.form == SyntaxForm::name && !scope_.contains(word));
    if (const Span* const meaning = definition(word)) {
        const Syntax defined = expr::parse(*meaning);
        require_sayable(is_call_of(defined, "find") && scope_.empty());
        return collection(defined);
    }
    const auto is_named = [&word](const RegionsSource& regions) { return regions.name.text() == word; };
    if (const InputName* const list = input(word);
        list != nullptr ? list->kind == InputKind::list : std::ranges::any_of(source_->regions, is_named))
        return {"", noun_of(word, list != nullptr ? "items" : "regions")};
    require_sayable(!source_->board.outside);
    if (word == "reached") return {"cell that can be reached", "cells that can be reached"};
    if (word == "best_places") return {"cell that lies on a best route", "cells that lie on some best route"};
    require_sayable(word == "places");
    return {"cell", "cells"};
}

Narrator::Loop Narrator::loop(const Syntax& generator, bool is_condition) {
    // One `for` and no `if`, so that `it` can only mean one thing.
    require_sayable(generator.parts.size() == 2 && scope_.empty());
    const Syntax& names = generator.parts[0].parts[0];
    const Syntax& whole = generator.parts[0].parts[1];
    Loop each = collection(whole);
    const InputName* const list = whole.form == SyntaxForm::name ? input(whole.word) : nullptr;
    std::vector<std::string> fields;
    for (const std::size_t field : list != nullptr ? list->fields : std::vector<std::size_t>{})
        fields.push_back(name(problem_->format.names[field].name).text);
    if (names.form == SyntaxForm::name) {
        scope_[names.word] = list == nullptr ? Said{"it"} : Said{'(' + joined(fields, ", ") + ')', Binding::atom};
    } else {
        require_sayable(names.parts.size() == fields.size());
        for (std::size_t at = 0; at < fields.size(); ++at) scope_[names.parts[at].word] = {fields[at], Binding::atom};
    }
    each.element = is_condition ? clause(generator.parts[1]) : said(generator.parts[1]).prose();
    scope_.clear();
    return each;
}

std::string Narrator::quantified(const Syntax& generator, std::string_view quantifier) {
    require_sayable(is_comprehension(generator));
    if (const std::string list = distinct_list_of(generator); quantifier == "each" && input(list) != nullptr)
        return formatted("the {} are all different", noun_of(list));
    const Loop each = loop(generator, true);
    const auto subject = [&each](std::string_view word) {
        if (!each.singular.empty()) return formatted("{} {}", word, each.singular);
        return formatted("{} of the {}", word == "no" ? "none" : word == "some" ? "at least one" : word, each.plural);
    };
    const std::string& rest = each.element;
    if (!rest.starts_with("it ") || !is_one_clause(rest)) return formatted("for {}, {}", subject(quantifier), rest);
    if (quantifier == "each" && rest.starts_with("it is not "))
        return formatted("{} is {}", subject("no"), rest.substr(10));
    return subject(quantifier) + rest.substr(2);
}

std::string Narrator::clause(const Syntax& syntax) {
    if (is_call_of(syntax, "all")) return quantified(syntax.parts[1], "each");
    if (is_call_of(syntax, "any")) return quantified(syntax.parts[1], "some");
    if (syntax.form == SyntaxForm::unary && syntax.word == "not" && is_call_of(syntax.parts[0], "any"))
        return quantified(syntax.parts[0].parts[1], "no");
    require_sayable(syntax.form == SyntaxForm::binary);
    const Syntax& left = syntax.parts[0];
    const Syntax& right = syntax.parts[1];
    if (syntax.word != "and" && syntax.word != "or") return comparison(syntax);
    if (syntax.word == "and" && left.word == "<=" && right.word == "<=" &&
        left.parts[1].span.text() == right.parts[0].span.text()) {
        const Said middle = said(left.parts[1]);
        const std::string least = formula(left.parts[0]);
        const std::string most = formula(right.parts[1]);
        return middle.is_formula() ? formatted("${} \\le {} \\le {}$", least, middle.text, most)
                                   : formatted("{} is from ${}$ to ${}$", middle.text, least, most);
    }
    // English has no brackets for a mix of `and` and `or`, or to end a quantifier.
    const std::string_view other = syntax.word == "and" ? "or" : "and";
    require_sayable(left.word != other && right.word != other && left.form == SyntaxForm::binary);
    return formatted("{}, {} {}", clause(left), syntax.word, clause(right));
}

std::string Narrator::comparison(const Syntax& syntax) {
    const Said left = said(syntax.parts[0]);
    if (syntax.word == "in" || syntax.word == "not in") {
        // Within a word, `in` looks for a part of it.
        require_sayable(syntax.parts[1].form != SyntaxForm::text || is_call_of(syntax.parts[0], "at"));
        return left.prose() + (syntax.word == "in" ? " is " : " is not ") + cells(syntax.parts[1], false);
    }
    const auto* const relation = std::ranges::find(relations, syntax.word, &Relation::symbol);
    // Two cells that are equal need not be the same cell.
    require_sayable(relation != relations.end() && syntax.parts[1].span.text().find("at(") == std::string_view::npos);
    constexpr std::string_view counts_cells = "the number of cells that are ";
    if (const std::int64_t count = syntax.parts[1].number;
        left.binding == Binding::noun && left.text.starts_with(counts_cells) &&
        syntax.parts[1].form == SyntaxForm::number &&
        (syntax.word == "==" || syntax.word == "<=" || syntax.word == ">="))
        return latex::cells_that_are({syntax.word == "<=" ? 0 : count, syntax.word == ">=" ? Cells::most : count},
                                     left.text.substr(counts_cells.size()));
    const Said right = said(syntax.parts[1]);
    return left.is_formula() && right.is_formula()
               ? formatted("${} {} {}$", left.text, relation->formula, right.text)
               : formatted("{} {} {}", left.prose(), relation->words, right.prose());
}

}  // namespace gridsolve
