#include "testkit/mutants/expression_edits.hpp"

#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve {
namespace {

using expr::Syntax;
using Form = Syntax::Form;

/// Each comparison, what people write for it, and whether that is the slip of `<` for `<=`.
struct ComparisonSlip {
    std::string_view right;
    std::string_view wrong;
    enum class Effect : std::uint8_t { allows, requires_more, other } effect;
};
using Effect = ComparisonSlip::Effect;
constexpr std::array<ComparisonSlip, 14> comparison_slips{{{"<", "<=", Effect::allows},
                                                           {">", ">=", Effect::allows},
                                                           {"<=", "<", Effect::requires_more},
                                                           {">=", ">", Effect::requires_more},
                                                           {"<=", "==", Effect::other},
                                                           {">=", "==", Effect::other},
                                                           {"==", "<=", Effect::other},
                                                           {"==", ">=", Effect::other},
                                                           {"==", "!=", Effect::other},
                                                           {"!=", "==", Effect::other},
                                                           {"<", ">", Effect::other},
                                                           {">", "<", Effect::other},
                                                           {"<=", ">=", Effect::other},
                                                           {">=", "<=", Effect::other}}};

/// The names of where a move comes from and where it lands.
constexpr std::array<std::array<std::string_view, 2>, 5> move_ends{
    {{"here", "there"}, {"place", "target"}, {"r", "nr"}, {"c", "nc"}, {"z", "nz"}}};
constexpr std::array<std::array<std::string_view, 2>, 5> confused_functions{
    {{"min", "max"}, {"all", "any"}, {"sum", "max"}, {"four", "eight"}, {"rows", "cols"}}};

std::string_view partner_of(std::string_view name, std::span<const std::array<std::string_view, 2>> pairs) {
    const auto pair =
        std::ranges::find_if(pairs, [name](const auto& names) { return names[0] == name || names[1] == name; });
    return pair == pairs.end() ? "" : (*pair)[0] == name ? (*pair)[1] : (*pair)[0];
}

bool is_comparison(const Syntax& node) {
    return node.form == Form::binary && (node.word == "in" || node.word == "not in" ||
                                         std::ranges::count(comparison_slips, node.word, &ComparisonSlip::right) != 0);
}

/// Its text, in brackets unless it binds as tightly as anything.
std::string operand(const Syntax& node) {
    const bool is_loose = node.form == Form::binary || node.form == Form::unary || node.form == Form::conditional ||
                          (node.form == Form::tuple && !node.span.text().starts_with('('));
    return is_loose ? formatted("({})", node.span.text()) : std::string(node.span.text());
}

class ExpressionEditor {
public:
    ExpressionEditor(const RuleSite& site, const RuleSource& source)
        : site_(&site), source_(&source), root_(syntax_of(site)) {}

    std::vector<ExpressionEdit> edit() && {
        const Syntax& body = root_.form == Form::lambda ? root_.parts.back() : root_;
        const bool is_several = body.form == Form::binary && body.word == "and";
        if (site_->is_condition() && body.form != Form::boolean)
            edits_.push_back({MistakeKind::rule_left_out, "", std::string(body.span.text()), "",
                              formatted("it leaves out the condition{} {}{}", is_several ? "s" : "",
                                        in_backquotes(body.span.text()), site_->where)});
        visit(body, body);
        return std::move(edits_);
    }

private:
    /// A part of the text, and what takes its place.
    using Changes = std::vector<std::pair<Span, std::string>>;

    static std::string changed(const Span& whole, const Changes& changes) {
        std::string text(whole.text());
        for (std::size_t left = changes.size(); left-- > 0;) {
            const auto& [part, other] = changes[left];
            text.replace(part.begin - whole.begin, part.end - part.begin, other);
        }
        return text;
    }

    /// `quoted` holds all the changes, which are in order.
    ExpressionEdit& add(MistakeKind kind, const Syntax& quoted, const Changes& changes) {
        const std::string wrong = changed(quoted.span, changes);
        return edits_.emplace_back(ExpressionEdit{kind, changed(site_->text, changes), std::string(quoted.span.text()),
                                                  wrong,
                                                  formatted("it has {}{}, where the rule is {}", in_backquotes(wrong),
                                                            site_->where, in_backquotes(quoted.span.text()))});
    }
    void replace(MistakeKind kind, const Syntax& quoted, const Syntax& node, const std::string& text) {
        add(kind, quoted, {{node.span, text}});
    }
    void keep_only(const Syntax& quoted, const Syntax& node, const Syntax& part) {
        replace(MistakeKind::term_left_out, quoted, node,
                &quoted == &node || (node.word == "-" && &part == node.parts.data()) ? std::string(part.span.text())
                                                                                     : operand(part));
    }
    static Span operator_of(const Syntax& node) {
        const std::size_t begin = node.span.source->text.find(node.word, node.parts[0].span.end);
        return {node.span.source, begin, begin + node.word.size()};
    }

    /// `quoted` is the nearest comparison round the node, or else the whole expression.
    void visit(const Syntax& node, const Syntax& quoted) {
        const Syntax& within = is_comparison(node) && &quoted != &node && !is_comparison(quoted) ? node : quoted;
        if (is_comparison(node)) edit_comparison(node, within);
        if (node.form == Form::binary && (node.word == "and" || node.word == "or")) leave_out_side(node);
        if (node.form == Form::binary) edit_arithmetic(node, within);
        if (node.form == Form::call) edit_call(node, within);
        if (node.form == Form::name) edit_name(node, within);
        if (node.form == Form::text) edit_letter(node, within);
        edit_other(node, within);
        for (const Syntax& part : node.parts) {
            const bool is_pattern = node.form == Form::for_clause && &part == node.parts.data();
            if (part.span && !is_pattern) visit(part, within);
        }
    }

    void leave_out_side(const Syntax& node) {
        for (const std::size_t gone : {0U, 1U}) {
            const std::string side(node.parts[gone].span.text());
            edits_.push_back({MistakeKind::rule_left_out,
                              changed(site_->text, {{node.span, operand(node.parts[1 - gone])}}), side, "",
                              node.word == "and"
                                  ? formatted("it leaves out the condition {}{}", in_backquotes(side), site_->where)
                                  : formatted("it leaves out the case {} of {}{}", in_backquotes(side),
                                              in_backquotes(node.span.text()), site_->where)});
        }
    }

    static void swap_ends(const Syntax& node, Changes& changes) {
        if (const std::string_view other = node.form == Form::name ? partner_of(node.word, move_ends) : "";
            !other.empty())
            changes.emplace_back(node.span, other);
        for (const Syntax& part : node.parts) swap_ends(part, changes);
    }

    void edit_comparison(const Syntax& node, const Syntax& quoted) {
        for (const auto& [right, wrong, effect] : comparison_slips) {
            const bool is_of_letters = node.parts[1].form == Form::text;
            if (right != node.word || (is_of_letters && right == "==" && wrong != "!=")) continue;
            ExpressionEdit& edit = add(effect == Effect::other ? MistakeKind::expression : MistakeKind::comparison,
                                       quoted, {{operator_of(node), std::string(wrong)}});
            if (effect != Effect::other && site_->is_condition())
                edit.words =
                    formatted("it {} {}{}, where the rule is `{}`", effect == Effect::allows ? "allows" : "requires",
                              in_backquotes(edit.wrong), site_->where, right);
        }
        Changes swaps;
        swap_ends(node, swaps);
        std::ranges::sort(swaps, {}, [](const auto& change) { return change.first.begin; });
        if (swaps.size() > 1 && node.word != "==" && node.word != "!=") {
            add(MistakeKind::wrong_cell, quoted, swaps);
            add(MistakeKind::wrong_cell, quoted,
                {{node.span, formatted("({} and {})", node.span.text(), changed(node.span, swaps))}})
                .words = formatted("it requires {}{} both ways round, where the rule is only that way",
                                   in_backquotes(node.span.text()), site_->where);
        }
        // A range of letters is often taken one too short.
        const Syntax& sought = node.parts[1];
        if (node.word.ends_with("in") && sought.form == Form::text && sought.text.size() > 1 &&
            sought.span.text().size() == sought.text.size() + 2) {
            const std::string_view text = sought.span.text();
            for (const std::size_t gone : {text.size() - 2, std::size_t{1}}) {
                add(MistakeKind::term_left_out, quoted, {{sought.span, std::string(text).erase(gone, 1)}}).words =
                    formatted("it leaves {} out of {}{}", excerpt(text.substr(gone, 1)), in_backquotes(text),
                              site_->where);
            }
        }
    }

    void edit_arithmetic(const Syntax& node, const Syntax& quoted) {
        const auto swap_operator = [&](const char* other) {
            add(MistakeKind::expression, quoted, {{operator_of(node), other}});
        };
        const std::string& word = node.word;
        if (word == "+" || word == "-" || word == "*" || word == "|" || word == "%" || word == "//")
            keep_only(quoted, node, node.parts[0]);
        if (word == "+" || word == "*" || word == "|") keep_only(quoted, node, node.parts[1]);
        if (word == "+" || word == "-") swap_operator(word == "+" ? "-" : "+");
        const bool is_chain = node.parts[0].span.end > node.parts[1].span.begin;
        if ((word == "and" && !is_chain) || word == "or") swap_operator(word == "and" ? "or" : "and");
        if (word == "+" && site_->use == RuleSite::Use::cost)
            replace(MistakeKind::expression, quoted, node,
                    formatted("max({}, {})", node.parts[0].span.text(), node.parts[1].span.text()));
        if (word != "|") return;
        swap_operator("^");
        replace(MistakeKind::expression, quoted, node,
                formatted("({} + {})", operand(node.parts[0]), operand(node.parts[1])));
        replace(MistakeKind::expression, quoted, node,
                formatted("({} or {})", operand(node.parts[1]), operand(node.parts[0])));
    }

    /// All the calls that are written as that one is, if it is the first of them.
    [[nodiscard]] std::vector<Span> calls_like(const Syntax& call) const {
        std::vector<Span> spans;
        const auto find = [&](const auto& self, const Syntax& node) -> void {
            if (node.form == Form::call && node.span.text() == call.span.text()) return spans.push_back(node.span);
            for (const Syntax& part : node.parts) self(self, part);
        };
        find(find, root_);
        std::ranges::sort(spans, {}, &Span::begin);
        spans.erase(std::ranges::unique(spans, {}, &Span::begin).begin(), spans.end());
        return spans[0].begin == call.span.begin ? spans : std::vector<Span>{};
    }

    void edit_call(const Syntax& node, const Syntax& quoted) {
        const std::string& function = node.parts[0].word;
        const std::string text(node.span.text());
        if (node.parts.size() == 2 && (function == "abs" || function == "sorted" || function == "reversed")) {
            const Syntax& argument = node.parts[1];
            function == "abs" ? keep_only(quoted, node, argument)
                              : replace(MistakeKind::expression, quoted, node.parts[0], "list");
        }
        if (node.parts.size() == 2 && function == "sorted") {
            replace(MistakeKind::expression, quoted, node, text + "[::-1]");
            // They stay numbers, so that the list fits wherever it did. Anything else fails to compile.
            const std::string as_text = formatted("[int(x_) for x_ in sorted(str(x_ + 0) for x_ in {})]", text);
            add(MistakeKind::expression, quoted, {{node.span, as_text}}).words =
                formatted("it sorts the numbers as text in {}, so that 10 comes before 2", in_backquotes(text));
        }
        if (std::ranges::count(source_->distances, function,
                               [](const SearchSource& search) { return search.name.text(); }) != 0) {
            ExpressionEdit& edit = add(MistakeKind::term_left_out, quoted,
                                       {{node.span, formatted("({0} if {0} < inf or not inside{1} else -1)", text,
                                                              text.substr(function.size()))}});
            edit.words = formatted("it takes {} to be less than any distance where there is no way, and not `inf`",
                                   in_backquotes(text));
            edit.wrong = "unreached";
        }
        if (node.parts.size() == 2 && function == "range")
            replace(MistakeKind::number, quoted, node.parts[1], formatted("1, {}", node.parts[1].span.text()));
        if (node.parts.size() == 3 && (function == "min" || function == "max")) {
            for (const std::size_t kept : {1U, 2U}) {
                keep_only(quoted, node, node.parts[kept]);
                if (node.parts[3 - kept].span.text() == "0")
                    replace(MistakeKind::expression, quoted, node, formatted("abs({})", node.parts[kept].span.text()));
            }
        }
        if (node.parts.size() == 2 && function == "near")
            replace(MistakeKind::steps, quoted, node.parts[1], operand(node.parts[1]) + ", eight");
        if (function == "int" || function == "len") edit_figure(node, quoted);
    }

    /// A figure that is worked out in several places is one variable in a solution.
    void edit_figure(const Syntax& node, const Syntax& quoted) {
        const std::string& function = node.parts[0].word;
        const std::string text(node.span.text());
        const std::vector<Span> alike = calls_like(node);
        for (const std::string& other :
             {'(' + text + " + 1)", '(' + text + " - 1)", "ord" + text.substr(function.size())}) {
            Changes changes;
            for (const Span& span : alike) changes.emplace_back(span, other);
            if (!alike.empty())
                add(MistakeKind::number, alike.size() > 1 && root_.form != Form::comprehension ? root_ : quoted,
                    changes);
        }
    }

    void edit_name(const Syntax& node, const Syntax& quoted) {
        const auto is_number = [&node](const InputSource& input) {
            return input.kind == InputKind::number && input.name.text() == node.word;
        };
        for (const char sign : std::ranges::any_of(source_->inputs, is_number) ? std::string_view("+-") : "")
            replace(MistakeKind::number, quoted, node, formatted("({} {} 1)", node.word, sign));
        if (const std::string_view other = partner_of(node.word, move_ends); !other.empty())
            replace(MistakeKind::wrong_cell, quoted, node, std::string(other));
        if (const std::string_view other = partner_of(node.word, confused_functions); !other.empty())
            replace(MistakeKind::expression, quoted, node, std::string(other));
    }

    void edit_conditional(const Syntax& node, const Syntax& quoted) {
        keep_only(quoted, node, node.parts[2]);
        edits_.back().words = formatted(
            "it leaves out the case {}{}",
            in_backquotes(formatted("{} if {}", node.parts[1].span.text(), node.parts[0].span.text())), site_->where);
        keep_only(quoted, node, node.parts[1]);
        // A variable that should be reset may be left as it was.
        for (const std::size_t branch :
             site_->variable.empty() ? std::vector<std::size_t>{} : std::vector<std::size_t>{1, 2}) {
            if (node.parts[branch].span.text() != site_->variable)
                replace(MistakeKind::term_left_out, quoted, node.parts[branch], site_->variable);
        }
    }

    void edit_letter(const Syntax& node, const Syntax& quoted) {
        const bool is_ordered = site_->use != RuleSite::Use::ends &&
                                (!is_comparison(quoted) || quoted.word[0] == '<' || quoted.word[0] == '>');
        if (node.text.size() != 1 || !is_ascii_letter(node.text[0]) || !is_ordered) return;
        for (const char32_t other : {node.text[0] - 1, node.text[0] + 1}) {
            add(MistakeKind::number, quoted, {{node.span, formatted("'{}'", static_cast<char>(other))}}).words =
                formatted("it has the character {} {} for that letter in {}{}",
                          other < node.text[0] ? "before" : "after", node.span.text(),
                          in_backquotes(quoted.span.text()), site_->where);
        }
    }

    void edit_other(const Syntax& node, const Syntax& quoted) {
        if (node.form == Form::number && node.number < expr::infinity) {
            for (const std::int64_t by : {-1, 1})
                replace(MistakeKind::number, quoted, node,
                        node.number + by < 0 && &node != &quoted ? "(-1)" : std::to_string(node.number + by));
        } else if (node.form == Form::conditional) {
            edit_conditional(node, quoted);
        } else if (node.form == Form::index && node.parts[0].word == "four") {
            for (const char* const sides : {"(0, -1), (0, 1)", "(0, 1), (0, -1)"}) {
                add(MistakeKind::steps, quoted, {{node.parts[0].span, formatted("[(-1, 0), (1, 0), {}]", sides)}})
                    .words =
                    formatted("its table of directions has down after up, where {} needs them in clockwise order",
                              in_backquotes(node.span.text()));
            }
        } else if (node.form == Form::list && node.parts.size() == 2) {
            for (const Syntax& kept : node.parts)
                replace(MistakeKind::term_left_out, quoted, node, formatted("[{}]", operand(kept)));
        } else if (node.form == Form::slice) {
            keep_only(quoted, node, node.parts[0]);
        } else if (node.form == Form::if_clause) {
            edits_.push_back({MistakeKind::rule_left_out, changed(site_->text, {{node.parts[0].span, "True"}}),
                              std::string(node.parts[0].span.text()), "",
                              formatted("it leaves out the condition {}{}", in_backquotes(node.parts[0].span.text()),
                                        site_->where)});
        } else if (node.form == Form::tuple && node.parts.size() == 2) {
            add(MistakeKind::expression, quoted,
                {{node.parts[0].span, std::string(node.parts[1].span.text())},
                 {node.parts[1].span, std::string(node.parts[0].span.text())}});
        }
    }

    const RuleSite* site_;
    const RuleSource* source_;
    Syntax root_;
    std::vector<ExpressionEdit> edits_;
};

}  // namespace

std::vector<ExpressionEdit> edits_of(const RuleSite& site, const RuleSource& source) {
    return ExpressionEditor(site, source).edit();
}

}  // namespace gridsolve
