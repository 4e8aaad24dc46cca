#include "page/playable.hpp"

#include "rules/rule_set.hpp"

namespace gridsolve {
namespace {

class UseFinder {
public:
    explicit UseFinder(const RuleSet& rules) : rules_(&rules) {}

    Playable find() && {
        if (rules_->search) add(*rules_->search);
        add_all(rules_->found);
        add_all(rules_->none);
        add(rules_->found_if);
        std::erase_if(used_.distances, [this](std::size_t index) { return !rules_->distances[index].given.empty(); });
        std::erase_if(used_.regions, [this](std::size_t index) { return !rules_->regions[index].given.empty(); });
        return std::move(used_);
    }

private:
    template <class... Terms>
    void add_each(const Terms&... terms) {
        (add(terms), ...);
    }
    void add_all(std::span<const Term> terms) {
        for (const Term& term : terms) add(term);
    }

    void add(const SearchRules& search) {
        add_each(search.items, search.from, search.start_cost, search.to, search.goal);
        for (const Variable& variable : search.variables) add(variable.first);
        for (const MoveRules& move : search.moves) {
            add_each(move.steps, move.choices, move.to, move.slide, move.through, move.when, move.cost);
            add_all(move.set);
        }
    }

    void add(const Term& term) {
        add_all(term.parts);
        if (term.definition && definitions_.insert(term.definition.get()).second) add(*term.definition);
        if (term.op != expr::Op::host) return;
        const std::size_t index = definition_of(term);
        if (function_of(term) == HostFunction::distances && used_.distances.insert(index).second)
            add(rules_->distances[index]);
        if (function_of(term) == HostFunction::regions && used_.regions.insert(index).second)
            add_each(rules_->regions[index].of, rules_->regions[index].join);
    }

    const RuleSet* rules_;
    std::set<const Term*> definitions_;
    Playable used_;
};

}  // namespace

Playable playable_in(const ProblemSpec& problem) {
    if (!problem.rule_set) return {};
    Playable playable = UseFinder(*problem.rule_set).find();
    if (!problem.rule_set->search && playable.distances.empty() && playable.regions.empty())
        throw std::invalid_argument(
            "this problem has nothing for a page to play: that takes a [search], or [distances] or [regions] without "
            "parameters");
    return playable;
}

}  // namespace gridsolve
