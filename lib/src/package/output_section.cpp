#include "package/narrator.hpp"
#include "package/statement.hpp"

namespace gridsolve {
namespace {

class OutputSection {
public:
    explicit OutputSection(const ProblemSpec& problem)
        : problem_(&problem), source_(problem.rule_source.get()), narrator_(problem) {}

    std::string text() {
        const Wording& wording = problem_->wording;
        std::string text = problem_->format.counting == Counting::one ? "" : "for each test case, ";
        if (source_ != nullptr && source_->search && source_->search->items)
            text += (text.empty() ? "for " : "and for ") + each_query(source_->search->items) + ", in order, ";
        const std::string condition = condition_of_found();
        const std::string found = printed(wording.found);
        if (condition.empty()) {
            text = latex::sentence(text + "print " + found);
        } else {
            text = latex::sentence(formatted("{}if {}, print {}", text, condition, found)) + '\n' +
                   latex::sentence("otherwise, print " + printed(wording.none));
        }
        std::vector<std::string> notes;
        if (!wording.between.empty())
            notes.push_back("Print " + latex::lines(wording.between) + " between the answers of two test cases.");
        if (wording.has_route()) notes.push_back(choice_of_routes());
        if (problem_->has_choice) notes.emplace_back("If there are several right answers, any of them is accepted.");
        if (has_tolerance(*problem_))
            notes.emplace_back("A number is accepted if its absolute or relative error is at most $10^{-6}$.");
        return formatted("{}\n{}", trimmed(text, "\n"), notes.empty() ? "" : '\n' + joined(notes, " ") + '\n');
    }

private:
    [[nodiscard]] std::string each_query(const Span& items) const {
        const std::vector<expr::Syntax> clauses = expr::parse_clauses(items);
        const std::string& list = clauses[0].parts[1].word;
        const bool is_plain = clauses.size() == 1 && clauses[0].parts[1].form == expr::Syntax::Form::name &&
                              std::ranges::count(problem_->format.names, list, &InputName::name) != 0;
        return is_plain ? "each of the " + noun_of(list) : latex::blank("each " + latex::code(items.text()));
    }

    /// Empty if every valid case has an answer.
    std::string condition_of_found() {
        if (problem_->promises.solvable) return "";
        const Format& format = problem_->format;
        const bool has_many_goals = format.marks.goal == MarkUse::any || format.ends.goals.size() > 1;
        std::vector<std::string> conditions;
        if (source_ != nullptr ? source_->has_goal() : seeks_goal(problem_->ask))
            conditions.emplace_back(format.ends.visit_all ? "all the goals can be visited"
                                    : has_many_goals      ? "a goal can be reached"
                                                          : "the goal can be reached");
        if (problem_->ask == Ask::farthest) conditions.emplace_back("every goal can be reached");
        if (source_ != nullptr && source_->found_if) conditions.push_back(narrator_.condition(source_->found_if));
        return joined(conditions, " and ");
    }

    [[nodiscard]] std::string choice_of_routes() const {
        if (!problem_->any_route) return "If there are several best routes, any of them is accepted.";
        return formatted("Any valid route{} is accepted, even if it is not the best.",
                         problem_->limits_route_to_cells ? " that has no more moves than the grid has cells" : "");
    }

    std::string meaning_of(const Template::Part& part) {
        const auto code = latex::code;
        std::string inside = part.inside;
        std::erase_if(inside, parts_tokens);
        const std::string place = source_ != nullptr && source_->board.has_levels ? "the row, the column and the level"
                                                                                  : "the row and the column";
        if (part.field == Field::directions)
            return formatted(
                "the route, as a string with a letter for each move: {} (up), {} (down), {} (left) or {} (right)",
                code("U"), code("D"), code("L"), code("R"));
        if (inside == "route" || inside == "lines(route)")
            return formatted("{} of each cell of the route from its start to its end, {}", place,
                             inside == "route" ? "all separated by spaces" : "with one cell on each line");
        if (inside == "said")
            return "the route, with this for each move in order: " + latex::blank(sayings() + " in words");
        switch (part.field) {
            case Field::case_number: return "the number of the test case, counted from $1$";
            case Field::from:
            case Field::to: {
                const End end = part.field == Field::from ? End::start : End::goal;
                return formatted("the {}, {}", name_of(end),
                                 problem_->format.layout.has(part.field)
                                     ? "written as in the input"
                                     : "written as its row, a comma and its column");
            }
            case Field::table:
                return formatted(
                    "a table with a line for each row of the grid. Each line has a number for each cell, separated by "
                    "spaces: {}, or {} if it is a wall or cannot be reached",
                    source_ != nullptr ? "the least total cost to reach it" : narrator_.answer(), code("-1"));
            case Field::answer: return figure(part.addend);
            default: return narrator_.value(Span::of({part.inside}));
        }
    }

    /// The templates in which the moves are worded.
    [[nodiscard]] std::string sayings() const {
        std::vector<std::string> each;
        for (const MoveSource& move : source_->search->moves) {
            std::string text;
            for (const auto& [words, field] : move.say)
                text += replaced(words, "\n", "\\n") + (field ? formatted("{{{}}}", field.text()) : "");
            each.push_back(latex::code(text));
        }
        return latex::series(each, "or");
    }

    std::string figure(Cost addend) {
        std::string words = narrator_.answer();
        if (problem_->any_route)
            words = words.find("moves") != std::string::npos ? "the number of moves in your route"
                                                             : "the cost of your route";
        if (problem_->ask == Ask::farthest && !problem_->format.ends.to_edge &&
            problem_->format.sources.goal != EndSource::fields && problem_->format.sources.goal != EndSource::fixed)
            words += ". In a grid that marks no goal, every open cell is one";
        return addend == 0
                   ? words
                   : formatted("${}$ {} than {}", latex::number(std::abs(addend)), addend > 0 ? "more" : "less", words);
    }

    /// The words that follow `print`.
    std::string printed(const Template& wording) {
        const std::vector<TemplateLine> lines = split_into_lines(wording);
        if (lines.size() == 1) return printed_line(lines[0]);
        std::vector<std::string> each;
        each.reserve(lines.size());
        for (const TemplateLine& line : lines) each.push_back(latex::sentence(printed_line(line)));
        return "these lines:\n" + latex::items(each);
    }

    std::string printed_line(const TemplateLine& line) {
        if (line.empty()) return "an empty line";
        if (line.size() == 1 && line[0].field != Field::text) return meaning_of(line[0]);
        std::string pattern;
        std::vector<std::string> glosses;
        for (const Template::Part& part : line) {
            if (part.field == Field::text) {
                pattern += latex::code(part.text);
                continue;
            }
            const std::string symbol = glosses.size() < 3
                                           ? '$' + narrator_.letter(static_cast<char>('X' + glosses.size())) + '$'
                                           : formatted("$Z_{{{}}}$", glosses.size() - 1);
            pattern += symbol;
            glosses.push_back(symbol + " is " + meaning_of(part));
        }
        if (glosses.size() > 1) glosses.back().insert(0, "and ");
        return formatted("``{}''{}", pattern, glosses.empty() ? "" : ", where " + joined(glosses, ", "));
    }

    const ProblemSpec* problem_;
    const RuleSource* source_;
    Narrator narrator_;
};

}  // namespace

std::string output_section(const ProblemSpec& problem) { return OutputSection(problem).text(); }

}  // namespace gridsolve
