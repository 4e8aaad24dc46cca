// A problem's names and expressions, in English and formulas.
#pragma once

#include "expr/syntax.hpp"
#include "package/latex.hpp"
#include "problem/spec.hpp"
#include "rules/rule_source.hpp"

namespace gridsolve {

/// It knows the usual shapes of limits, promises and answers. Any other expression is quoted in a blank.
class Narrator {
public:
    /// `problem` must outlive the narrator.
    explicit Narrator(const ProblemSpec& problem);

    // These two are for a formula.

    /// A capital that the statement uses, with a prime if the input has a name like it.
    [[nodiscard]] std::string letter(char capital) const;
    /// For a field of the case, but not Field::named.
    [[nodiscard]] std::string symbol(Field field) const;

    /// Such as `the number of islands` or `$R \cdot C$`.
    std::string value(const Span& expression);
    /// A clause, such as `the top left cell is a dot`.
    std::string condition(const Span& expression);
    /// That a formula or a noun is within the two ends.
    std::string range(const std::string& subject, bool is_formula, const Span& least, const Span& most);
    /// What `answer` stands for.
    std::string answer();

private:
    using Syntax = expr::Syntax;
    enum class Binding : std::uint8_t { words, noun, sum, product, atom };
    /// A formula, unless it is a noun, or nouns with `words` such as `plus` between them.
    struct Said {
        std::string text;
        Binding binding = Binding::noun;

        [[nodiscard]] bool is_formula() const { return binding > Binding::noun; }
        [[nodiscard]] std::string prose() const { return is_formula() ? '$' + text + '$' : text; }
        [[nodiscard]] std::string within(Binding least) const { return binding < least ? '(' + text + ')' : text; }
    };
    /// What a comprehension runs over, and the words for its element.
    struct Loop {
        /// Empty if the file gives only the plural.
        std::string singular;
        std::string plural;
        std::string element{};
    };
    using Scope = std::map<std::string, Said, std::less<>>;

    Said said(const Syntax& syntax);
    Said name(const std::string& word);
    Said arithmetic(const Syntax& syntax);
    Said call(const Syntax& syntax);
    Said aggregate(const Syntax& syntax);
    std::string formula(const Syntax& syntax);
    std::string formulas(std::span<const Syntax> parts);
    std::string cells(const Syntax& syntax, bool has_ranges);
    std::string clause(const Syntax& syntax);
    std::string comparison(const Syntax& syntax);
    std::string quantified(const Syntax& generator, std::string_view quantifier);
    Loop collection(const Syntax& syntax);
    Loop loop(const Syntax& generator, bool is_condition);
    [[nodiscard]] const Span* definition(std::string_view word) const;
    [[nodiscard]] const InputName* input(std::string_view word) const;
    /// Nothing if the narrator cannot say some part of it.
    template <class Say>
    std::optional<std::string> attempt(const Say& say);

    const ProblemSpec* problem_;
    /// Null for a problem that has no expressions.
    const RuleSource* source_;
    /// The variables of the comprehension at hand.
    Scope scope_;
};

using TemplateLine = std::vector<Template::Part>;
/// A template's parts, line by line. After a final line end there is one more line, which is empty.
std::vector<TemplateLine> split_into_lines(const Template& whole);

/// The name of a list or of regions as a plural, such as `fire cells`. One that is no plural goes before the `kind`.
inline std::string noun_of(const std::string& name, std::string_view kind = "items") {
    const std::string words = latex::text(replaced(name, "_", " "));
    return name.ends_with('s') ? words : formatted("``{}'' {}", words, kind);
}

}  // namespace gridsolve
