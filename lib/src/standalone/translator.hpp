// Translates a RuleSet's terms to C++ that calls the runtime. It has a function for each of those of the Evaluator.
#pragma once

#include "rules/rule_set.hpp"

#include <functional>
#include <map>
#include <set>

namespace gridsolve::cpp {

class Translator {
public:
    /// Gives the statements for one item, whose expression they must use just once.
    using Body = std::function<std::string(const std::string& item)>;

    /// `rules` must outlive it.
    explicit Translator(const RuleSet& rules);

    /// Expressions of the types Value, Int and bool. An absent condition holds.
    std::string value(const Term& term);
    std::string number(const Term& term);
    std::string condition(const Term& term);
    /// The Int of a number or a character.
    std::string scalar(const Term& term);
    /// Statements that run through a sequence or an iterator. For an absent term they run `body` once.
    std::string each(const Term& term, const Body& body);
    /// Statements that append the value to `out`, in the style of an output.
    std::string print(const Term& term);

    /// The variable that holds an input's value, or a further board's cells.
    std::string input(std::size_t index);
    /// The variable that holds the Result of the problem's own search.
    std::string result();
    /// Declares the slots among `place` and `here` that `reads` has, for the position `at`.
    std::string standing(const Stance& stance, Reads reads, std::string_view at);

    /// All that the code so far refers to, in an order in which it compiles.
    [[nodiscard]] const std::string& definitions() const { return definitions_; }
    /// The headers of the runtime that it needs.
    std::set<std::string> headers;

private:
    // In expressions.cpp.
    std::string new_name(std::string_view wanted);
    const std::string& name_of(Slot slot, std::string_view wanted);
    const std::string& global(Slot slot, std::string_view wanted);
    std::string declaration(Slot slot, std::string_view wanted, std::string_view initial);
    std::string store(const Term& pattern, const std::string& item);
    std::string bindings(const Term& call);
    std::string kept(const Term& term);
    std::string values(std::span<const Term> terms);
    std::string arithmetic(const Term& term);
    std::string comparison(const Term& term);

    // In sequences.cpp.
    std::string indexable(const Term& term);
    std::string each_zipped(const Term& term, const Body& body);
    std::string gathered(const Term& items, std::string_view finish);
    std::string literal(const Term& term);
    std::string extreme(const Term& term);
    std::string fold(const Term& term);
    std::string quantified(const Term& items, bool stops_at, const Body& test);

    // In searches.cpp.
    std::string call(const Term& term);
    std::string table_call(const Term& term, std::span<const Slot> given, Reads reads,
                           const std::function<std::string()>& make);
    std::string search_rules(const SearchRules& search, const std::string& name);
    std::string region_rules(const RegionRules& regions);
    std::string seeing_state(const SearchRules& search, Reads reads);
    std::string variables_after(const SearchRules& search, std::span<const Term> changes);
    std::string landing(const SearchRules& search, const MoveRules& move);
    std::string moves(const SearchRules& search, std::size_t index);

    const RuleSet* rules_;
    std::string definitions_;
    /// The expression for each slot that has one so far.
    std::map<Slot, std::string> names_;
    /// The call for each definition's code.
    std::map<std::string, std::string> kept_;
    std::set<Slot> globals_;
    std::set<std::string> taken_;
    /// The function behind each of [distances] and [regions], by the number of its calls.
    std::map<std::int64_t, std::string> tables_;
    bool has_result_ = false;
};

}  // namespace gridsolve::cpp
