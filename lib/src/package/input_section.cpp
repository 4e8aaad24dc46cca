#include "package/narrator.hpp"
#include "package/statement.hpp"
#include "problem/file/rule_cells.hpp"

namespace gridsolve {
namespace {

std::string separator_in_words(const std::string& separator) {
    if (separator == " ") return "spaces";
    if (separator == "\t") return "tabs";
    return separator == "," ? "commas" : "``" + latex::code(separator) + "''";
}

std::string_view meaning_in_case(Field field) {
    switch (field) {
        case Field::rows: return "the number of rows";
        case Field::cols: return "the number of columns";
        case Field::side: return "the number of rows and of columns";
        case Field::levels: return "the number of levels";
        case Field::from_row: return "the start's row";
        case Field::from_col: return "the start's column";
        case Field::to_row: return "the goal's row";
        case Field::to_col: return "the goal's column";
        case Field::from: return "the start";
        case Field::to: return "the goal";
        case Field::range: return "the most cells that one move may cover";
        case Field::breaks: return "the most moves that may land on walls";
        case Field::turn_cost: return "the cost of a quarter turn";
        default: return "of no importance";
    }
}

class InputSection {
public:
    explicit InputSection(const TestedProblem& problem)
        : problem_(&problem), stated_(&problem.stated), format_(&problem.stated.format), narrator_(problem.stated) {}

    std::string text() {
        const std::vector<std::string> lines = lines_of(format_->layout);
        std::string text = counting();
        text += lines.size() == 1 ? ' ' + lines[0] + (lines[0].ends_with('\n') ? "" : ".\n") : ":\n" + in_items(lines);
        for (const std::string& paragraph :
             {between_cases(), cells(), open_size() + names_of_places() + fixed_end(End::start) + fixed_end(End::goal)})
            text += paragraph.empty() ? "" : formatted("\n{}\n", trimmed(paragraph, " \n"));
        return text;
    }

private:
    /// One field, or one list or board within a line.
    struct Entry {
        std::string symbol;
        /// `integer`, `word` or `square`. It is empty if the meaning says all.
        std::string_view kind;
        std::string meaning;
    };

    static std::string in_items(std::vector<std::string> lines) {
        std::ranges::transform(lines, lines.begin(), latex::sentence);
        return latex::items(lines);
    }
    [[nodiscard]] std::string shown(Field field) const { return '$' + narrator_.symbol(field) + '$'; }

    /// Up to the words that the lines of a case complete.
    [[nodiscard]] std::string counting() const {
        if (format_->counting == Counting::one) return "The input consists of";
        const std::string each = "Each test case consists of";
        if (format_->counting == Counting::counted)
            return formatted("The first line contains an integer ${}$, the number of test cases. {}",
                             narrator_.letter('T'), each);
        if (format_->closing.empty())
            return "The input contains one or more test cases, up to the end of the file. " + each;
        const bool has_gaps = format_->closing.find("{_}") != std::string::npos;
        return formatted(
            "The input contains one or more test cases, and ends with the line ``{}''{}, which is not a test case. {}",
            latex::code(replaced(format_->closing, "{_}", "?")),
            has_gaps ? " (with anything in place of each " + latex::code("?") + ')' : "", each);
    }

    [[nodiscard]] std::string between_cases() const {
        if (format_->counting == Counting::one) return "";
        if (format_->needs_gap())
            return format_->closing.empty() ? "There is an empty line between two test cases."
                                            : "An empty line follows each test case.";
        return format_->between.empty() ? ""
                                        : "Two test cases are separated by " + latex::lines(format_->between) + '.';
    }

    std::vector<std::string> lines_of(const Template& layout) {
        std::vector<std::string> lines;
        const std::vector<TemplateLine> whole = split_into_lines(layout);
        for (const TemplateLine& line : std::span(whole).first(whole.size() - 1)) lines.push_back(line_in_words(line));
        return lines;
    }

    [[nodiscard]] bool is_board(const Template::Part& part) const {
        return part.field == Field::board ||
               (part.field == Field::named && format_->names[part.name].kind == InputKind::board);
    }
    [[nodiscard]] const InputName* list_of(const Template::Part& part) const {
        return part.field == Field::named && format_->names[part.name].kind == InputKind::list
                   ? &format_->names[part.name]
                   : nullptr;
    }

    std::string line_in_words(const TemplateLine& line) {
        if (line.empty()) return "an empty line";
        if (is_board(line[0]) && format_->board_layout != BoardLayout::list) return rows_in_words(line[0]);
        const InputName* const list = list_of(line[0]);
        if (list == nullptr || !list->separator.empty()) return "one line with " + fields_in_words(line);
        const std::vector<std::string> lines = lines_of(list->each);
        const std::string count = count_in_words(line[0]);
        if (lines.size() != 1 || !lines[0].starts_with("one line "))
            return formatted("{} {}, each given as:\n{}", count, noun_of(list->name), in_items(lines));
        return formatted("{} lines that give the {}, each{}", count, noun_of(list->name), lines[0].substr(8));
    }

    std::string count_in_words(const Template::Part& list) {
        const Span& count = stated_->rule_source->inputs[list.name].count;
        return count ? narrator_.value(count) : "any number of";
    }

    std::string fields_in_words(std::span<const Template::Part> line) {
        std::vector<Entry> entries;
        std::string pattern;
        bool is_spaced = line.front().field != Field::text && line.back().field != Field::text;
        for (const Template::Part& part : line) {
            if (part.field != Field::text) entries.push_back(entry_of(part));
            pattern += part.field == Field::text ? latex::code(part.text) : entries.back().symbol;
            is_spaced = is_spaced && (part.field != Field::text || part.text == " ");
        }
        if (entries.empty()) return "the text ``" + pattern + "''";
        if (is_spaced) return spaced_entries(entries);
        std::vector<std::string> meanings;
        meanings.reserve(entries.size());
        for (const auto& [symbol, kind, meaning] : entries)
            meanings.push_back(formatted("{} is {}", symbol,
                                         !meaning.empty() ? meaning
                                         : kind == "word" ? "a word"
                                                          : "an integer"));
        return formatted("the text ``{}'', where {}", pattern, latex::series(meanings));
    }

    static std::string spaced_entries(const std::vector<Entry>& entries) {
        std::vector<std::string> runs;
        std::vector<std::string> meanings;
        std::vector<std::string> glosses;
        for (auto first = entries.begin(); first != entries.end();) {
            if (first->kind.empty()) {
                runs.push_back(first++->meaning);
                continue;
            }
            std::vector<std::string> symbols;
            const std::string_view kind = first->kind;
            for (; first != entries.end() && first->kind == kind; ++first) {
                symbols.push_back(first->symbol);
                if (first->meaning.empty()) continue;
                meanings.push_back(first->meaning);
                glosses.push_back(first->symbol + " is " + first->meaning);
            }
            const std::string one = formatted("{} {}", kind == "integer" ? "an" : "a", kind);
            runs.push_back((symbols.size() == 1 ? one : latex::amount(std::ssize(symbols), kind)) + ' ' +
                           latex::series(symbols));
        }
        const std::string all = joined(runs, ", and then ");
        const bool are_all_nouns = std::ranges::all_of(
            entries, [](const Entry& entry) { return !entry.kind.empty() && entry.meaning.starts_with("the "); });
        if (are_all_nouns) return all + (entries.size() == 1 ? ", " : ": ") + latex::series(meanings);
        return glosses.empty() ? all : all + ", where " + latex::series(glosses);
    }

    Entry entry_of(const Template::Part& part) {
        if (is_board(part))
            return {'$' + latex::variable(part.field == Field::board ? "grid" : part.inside) + '$', "",
                    json_in_words(part)};
        if (part.field != Field::named) {
            const bool is_square = part.field == Field::from || part.field == Field::to;
            const bool is_word = part.field == Field::unused && !format_->limit(Quantity::unused);
            return {shown(part.field),
                    is_square ? "square"
                    : is_word ? "word"
                              : "integer",
                    std::string(meaning_in_case(part.field))};
        }
        const InputName& name = format_->names[part.name];
        Entry entry{'$' + latex::variable(name.name) + '$', name.kind == InputKind::word ? "word" : "integer", ""};
        if (name.kind == InputKind::list)
            return {entry.symbol, "",
                    formatted("{} {} separated by {}, each given as {}", count_in_words(part), noun_of(name.name),
                              separator_in_words(name.separator),
                              lines_of(name.each).at(0).substr(std::string_view("one line with ").size()))};
        for (const InputSource& list : stated_->rule_source->inputs) {
            if (list.count.text() == name.name)
                entry.meaning = "the number of " + noun_of(std::string(list.name.text()));
        }
        return entry;
    }

    static std::string grid_name(const Template::Part& part) {
        return part.field == Field::board ? "the grid" : "a further grid $" + latex::variable(part.inside) + '$';
    }

    [[nodiscard]] std::string json_in_words(const Template::Part& part) const {
        const std::string cells = format_->cells->has_numbers ? "integers" : "strings of one character";
        return formatted("{}, as a JSON list of {}{} rows, each {} {} {}", grid_name(part),
                         format_->layout.has(Field::levels) ? shown(Field::levels) + " levels, each a list of " : "",
                         lines_along(Field::rows), format_->has_string_rows ? "a string of" : "a list of",
                         lines_along(Field::cols), format_->has_string_rows ? "characters" : cells);
    }

    [[nodiscard]] std::string lines_along(Field axis) const {
        const std::optional<Size> fixed = format_->board.value_or(OpenBoard{}).size;
        return fixed ? '$' + latex::number(axis == Field::rows ? fixed->rows : fixed->cols) + '$' : shown(axis);
    }

    [[nodiscard]] std::string rows_in_words(const Template::Part& part) const {
        const CellRules& rules = *problem_->format.cells;
        const bool has_tokens = problem_->format.board_layout == BoardLayout::tokens;
        const std::string cells = rules.has_numbers && rules.words.empty() ? (has_tokens ? "integers" : "digits")
                                  : has_tokens                             ? "cells"
                                                                           : "characters";
        const std::string rows =
            formatted("{} lines of {} {} each{}", lines_along(Field::rows), lines_along(Field::cols), cells,
                      has_tokens ? ", separated by " + separator_in_words(format_->separator) : "");
        if (format_->layout.has(Field::levels))
            return formatted("{}, as {} levels. Each level is {}{}", grid_name(part), shown(Field::levels), rows,
                             format_->has_blank_after_level ? ", followed by an empty line" : "");
        return formatted("{}, as {}{}", grid_name(part), rows,
                         format_->knows_height() ? "" : ". The number of lines is not given");
    }

    using Legends = std::vector<std::pair<std::vector<std::int64_t>, std::string>>;

    [[nodiscard]] Legends legend_of_rules() const {
        const RuleCells cells(*format_);
        Legends legend;
        std::vector<std::int64_t> floor = cells.of(Symbol::floor);
        std::vector<std::int64_t> digits;
        for (const auto& [cost, priced] : cells.costs()) {
            std::erase_if(floor, [&all = priced](std::int64_t cell) { return std::ranges::count(all, cell) != 0; });
            if (!format_->allowed(Quantity::cost).contains(cost)) continue;
            if (format_->legend.costs.kind == CostLegend::Kind::digits) {
                std::ranges::copy(priced, std::back_inserter(digits));
            } else {
                legend.emplace_back(priced, formatted("an open cell that costs ${}$", latex::number(cost)));
            }
        }
        legend.insert(legend.begin(), {{floor, format_->has_costs() ? "an open cell that costs $1$" : "an open cell"},
                                       {digits, "an open cell that costs that much"},
                                       {cells.of(Symbol::wall), "a wall"}});
        for (const End end : both_ends) {
            if (format_->sources[end] == EndSource::marks)
                legend.emplace_back(
                    cells.of(symbol_of(end)),
                    formatted("{} {}", format_->marks[end] == MarkUse::one ? "the" : "a", name_of(end)));
        }
        legend.insert(legend.end(), {{cells.of(Symbol::fire), "a cell that is on fire at the start"},
                                     {cells.of(Symbol::key), "a key"},
                                     {cells.of(Symbol::door), "a door, which the key with the same letter opens"},
                                     {cells.of(Symbol::portal), "a portal, which is joined to all others like it"}});
        return legend;
    }

    [[nodiscard]] Legends legend_of_language() const {
        const CellKinds& kinds = problem_->cells;
        const CellRules& rules = *format_->cells;
        std::vector<std::int64_t> others = rules.free;
        for (const CellRules::Mark& mark : rules.marks) others.push_back(mark.cell);
        const SearchSource search = stated_->rule_source->search.value_or(SearchSource{});
        Legends legend{{kinds.walls, "a wall"}};
        for (const End end : both_ends) {
            const CellRules::Mark* const mark = kinds.ends[end].size() == 1 ? kinds.thing(kinds.ends[end][0]) : nullptr;
            // A longer expression may look for the mark and then lead elsewhere.
            const std::string_view places = (end == End::start ? search.from : search.to).text();
            if (mark != nullptr && places.starts_with("find(") && places.find(')') + 1 == places.size())
                legend.emplace_back(kinds.ends[end],
                                    formatted("{} {}", mark->count.most == 1 ? "the" : "a", name_of(end)));
        }
        for (const auto& [cells, meaning] : legend)
            std::erase_if(others, [&known = cells](std::int64_t cell) { return std::ranges::count(known, cell) != 0; });
        if (others == std::vector<std::int64_t>{'.'} && !rules.has_numbers) {
            legend.insert(legend.begin(), {others, "an open cell"});
        } else {
            legend.emplace_back(others, latex::blank(others.size() == 1 ? "what it is" : "what each is"));
        }
        return legend;
    }

    [[nodiscard]] std::string cells() const {
        if (format_->has_open_board()) return "";
        const CellRules& rules = *problem_->format.cells;
        std::vector<std::string> kinds;
        if (!rules.values.is_empty())
            kinds.push_back(stated_->rule_set ? "an integer: " + latex::blank("what it means")
                                              : "an integer: the cost of that cell");
        for (const auto& [cells, meaning] : stated_->rule_set ? legend_of_language() : legend_of_rules()) {
            if (!cells.empty()) kinds.push_back(latex::any_of_cells(cells, rules) + ": " + meaning);
        }
        if (kinds.size() == 1) return "Each cell is " + kinds[0] + '.';
        return "Each cell is one of these:\n" + in_items(kinds);
    }

    /// The size of a board that is not written out.
    std::string open_size() {
        if (format_->is_endless()) return "The grid has no edges. ";
        if (!format_->has_open_board()) return "";
        const std::string size =
            formatted("The grid has {} rows and {} columns", lines_along(Field::rows), lines_along(Field::cols));
        if (format_->board) return size + ". ";
        if (!stated_->rule_source) return "";
        const BoardSource& board = stated_->rule_source->board;
        std::vector<std::string> sides;
        for (const auto& [axis, lines] : {std::pair{Field::rows, board.rows}, {Field::cols, board.cols}}) {
            if (lines) sides.push_back(shown(axis) + " is " + narrator_.value(lines));
        }
        return sides.empty() ? "" : formatted("{}, where {}. ", size, latex::series(sides));
    }

    [[nodiscard]] std::string names_of_places() const {
        const bool has_squares = format_->layout.has(Field::from) || format_->layout.has(Field::to);
        const std::string pair = "its row and its column, as in " + latex::code("2,5");
        if (format_->is_endless()) return has_squares ? "A square is written as " + pair + ". " : "";
        if (!has_squares)
            return formatted(
                "Rows are numbered from ${0}$ at the top, and columns from ${0}$ on the left. The cell $(r, c)$ is in "
                "row $r$ and column $c$. ",
                format_->origin);
        const std::string chess = formatted(
            "as in chess: a letter for its column, from {} on the left, and then its row, from $1$ at the bottom, as "
            "in {}",
            latex::code("a"), latex::code("e2"));
        if (problem_->sizes.cols.most <= chess_files) return "A square is written " + chess + ". ";
        return formatted(
            "On a grid of up to $26$ columns, a square is written {}. On a wider one, it is written as {}, counted "
            "from $1$ at the top left. ",
            chess, pair);
    }

    /// Where that end is, if no case gives it.
    [[nodiscard]] std::string fixed_end(End end) const {
        std::vector<std::string> places;
        for (const Cell cell : format_->ends[end]) {
            const bool is_square =
                format_->layout.has(end == End::start ? Field::to : Field::from) && !format_->is_endless();
            const Coord first = is_square ? 1 : format_->first_number();
            places.push_back(formatted("the cell in row ${}$ and column ${}${}", cell.row + first, cell.col + first,
                                       is_square ? " from the top left" : ""));
        }
        if (format_->sources[end] == EndSource::corner)
            places.emplace_back(end == End::start ? "the top left cell" : "the bottom right cell");
        if (end == End::goal && format_->ends.to_edge) places.emplace_back("any open cell on the border");
        if (end == End::goal && format_->ends.to_outside) places.emplace_back("anywhere outside the grid");
        if (places.empty() || stated_->ask == Ask::regions || (end == End::goal && !has_route(stated_->ask))) return "";
        const bool is_further = format_->sources[end] == EndSource::marks || format_->sources[end] == EndSource::fields;
        if (end == End::goal && format_->ends.visit_all) return "The goals are " + latex::series(places) + ". ";
        return formatted("{} {} is {}. ", is_further ? "A further" : "The", name_of(end), latex::series(places, "or"));
    }

    const TestedProblem* problem_;
    const ProblemSpec* stated_;
    const Format* format_;
    Narrator narrator_;
};

}  // namespace

std::string input_section(const TestedProblem& problem) { return InputSection(problem).text(); }

}  // namespace gridsolve
