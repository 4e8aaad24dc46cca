#include "testkit/mutants/derivation.hpp"

#include "rules/shorthands.hpp"
#include "search/language/rule_solver.hpp"
#include "testkit/mutants/expression_edits.hpp"
#include "unicode/formatted.hpp"

namespace gridsolve {
namespace {

std::vector<std::string_view> own_names(const RuleSource& source) {
    std::vector<std::string_view> names;
    const auto add = [&names](const auto& all) {
        for (const auto& one : all) names.push_back(one.name.text());
    };
    add(source.inputs);
    add(source.definitions);
    add(source.distances);
    add(source.regions);
    for (const SearchSite site : searches_of(source)) add(site.in(source).state);
    return names;
}

RuleSource without_limits(RuleSource source) {
    source.must_use_names = false;
    source.promises.clear();
    source.repairs.clear();
    source.ranges.clear();
    for (InputSource& input : source.inputs) input.least = input.most = {};
    return source;
}

/// Whether the name is of something that only the limits use, and that no solution therefore has.
bool is_for_limits(const RuleSource& source, std::string_view name) {
    RuleSource fewer = without_limits(source);
    const auto has_name = [name](const auto& one) { return one.name.text() == name; };
    if (name == "answer" || std::erase_if(fewer.definitions, has_name) + std::erase_if(fewer.distances, has_name) +
                                    std::erase_if(fewer.regions, has_name) ==
                                0)
        return false;
    try {
        return compile(fewer) != nullptr;
    } catch (const expr::SourceError&) {
        return false;
    }
}

void add_expression_mutants(Derivation& derivation) {
    for (const RuleSite& site : sites_of(derivation.source)) {
        for (ExpressionEdit& edit : edits_of(site, derivation.source)) {
            if (edit.text == site.text.text()) continue;
            Mistake mistake = derivation.about(edit.kind, edit.right, edit.wrong, edit.words);
            // No one who writes a solution sees how a shorthand is written out, so only its well-known slips are
            // likely.
            const bool is_rare = derivation.problem.is_shorthand()
                                     ? mistake.words == edit.words
                                     : edit.kind == MistakeKind::expression && site.use == RuleSite::Use::definition;
            if (is_rare && mistake.kind == MistakeKind::rule_left_out) mistake.kind = MistakeKind::expression;
            Mutant* const mutant = derivation.add(std::move(mistake), [&](RuleSource& source) {
                site.in(source) = written(edit.text.empty() && site.use == RuleSite::Use::slide ? "True" : edit.text);
            });
            if (mutant != nullptr) mutant->is_rare = is_rare;
        }
    }
}

}  // namespace

Mutant* Derivation::add(Mistake mistake, const Change& change) {
    if (derived_ == Derived::omissions && mistake.kind != MistakeKind::rule_left_out) return nullptr;
    const auto is_known = [&mistake](const Mutant& other) {
        return other.mistake.words == mistake.words && other.mistake.kind == MistakeKind::steps;
    };
    // A vast file could have more than any search could get through.
    constexpr std::size_t most_mutants = 1500;
    if (mutants.size() >= most_mutants || std::ranges::any_of(mutants, is_known)) return nullptr;
    RuleSource changed = without_limits(source);
    change(changed);
    for (const SearchSite site : searches_of(source)) {
        const SearchSource& leader = site.twins(source)[0].in(changed);
        site.in(changed).moves = std::vector(leader.moves);
        site.in(changed).takes_max = leader.takes_max;
    }
    const auto wrong = std::make_shared<ProblemSpec>(problem.model);
    try {
        wrong->rule_set = compile(changed);
    } catch (const expr::SourceError&) {
        return nullptr;
    }
    return &mutants.emplace_back(Mutant{std::move(mistake), wrong});
}

Mutant& Derivation::add(Mistake mistake) { return mutants.emplace_back(Mutant{std::move(mistake)}); }

Mistake Derivation::about(MistakeKind kind, std::string_view right, std::string_view wrong, std::string words) const {
    const std::string_view own = problem.is_shorthand() ? words_for_slip(right, wrong) : "";
    Mistake mistake{kind, own.empty() ? std::move(words) : std::string(own)};
    const std::vector<std::string_view> names = own_names(source);
    // The words name the definition or the variable that the text belongs to.
    const std::string text = formatted("{} {}", right, own.empty() ? mistake.words : "");
    for (const std::string_view name : names) {
        bool is_quoted = true;
        for (std::size_t at = 0; at < text.size() && std::ranges::count(mistake.names, name) == 0;) {
            const std::size_t end = std::min(text.find_first_of(" `'\"()[],.:+-*/%<>=!&|^~\n", at), text.size());
            if (is_quoted && std::string_view(text).substr(at, end - at) == name) mistake.names.emplace_back(name);
            if (end == right.size() || (end < text.size() && text[end] == '`')) is_quoted = !is_quoted;
            at = end + 1;
        }
    }
    return mistake;
}

std::string Derivation::opening_for(SearchSite site) const {
    if (site.where(source).empty()) return "";
    return problem.is_shorthand() ? "in spreading the fire, " : site.where(source).substr(1) + ", ";
}

Span Derivation::plain_cell() const {
    const std::int64_t plain = problem.cells.plain();
    return written(source.board.has_numbers ? std::to_string(plain) : formatted("chr({})", plain));
}

bool Derivation::may_have_several(SearchSite site, End end) const {
    const Term* places = end == End::start ? &rules_of(site).from : &rules_of(site).to;
    while (places->definition) places = places->definition.get();
    if (places->is_absent() || places->type.kind != expr::Type::Kind::list) return false;
    if (places->op == expr::Op::list) return places->parts.size() > 1;
    const std::vector<std::int64_t>& marks = problem.cells.ends[end];
    return site.distances || places->op != expr::Op::host || marks.size() != 1 ||
           problem.cells.thing(marks[0])->count.most > 1;
}

std::vector<Position> Derivation::steps_in(const Term& steps) const {
    std::vector<Position> all;
    RuleSolver world(problem.model.rule_set);
    try {
        if (steps.reads == 0)
            world.each(steps, [&](const expr::Value& step) { return all.push_back(world.step_of(step, steps)), true; });
    } catch (const std::logic_error&) {
        return {};
    }
    return all;
}

MoveSource& move_in(RuleSource& source, SearchSite site, std::size_t move) {
    std::vector<MoveSource>& moves = site.in(source).moves;
    return moves.empty() ? moves.emplace_back() : moves[move];
}

void require_too(Span& condition, const std::string& further) {
    condition = written(condition ? formatted("{} and ({})", further, condition.text()) : further);
}

std::vector<Mutant> mutants_of(const TestedProblem& problem, Derived derived) {
    if (!problem.is_exact) return {};
    Derivation derivation(problem, derived);
    add_rule_mutants(derivation);
    if (derived == Derived::all) {
        add_output_mutants(derivation);
        add_search_mutants(derivation);
        add_end_mutants(derivation);
        add_step_mutants(derivation);
    }
    add_expression_mutants(derivation);
    for (const std::string_view name : own_names(derivation.source)) {
        if (is_for_limits(derivation.source, name))
            std::erase_if(derivation.mutants,
                          [name](const Mutant& mutant) { return std::ranges::count(mutant.mistake.names, name) != 0; });
    }
    std::ranges::stable_sort(derivation.mutants, {}, [](const Mutant& mutant) {
        return std::pair(mutant.is_rare && mutant.mistake.kind > MistakeKind::steps, mutant.mistake.kind);
    });
    return std::move(derivation.mutants);
}

}  // namespace gridsolve
