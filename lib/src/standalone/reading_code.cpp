// From a case's template and [board] to the statements that read it.
#include "standalone/case_code.hpp"

#include "standalone/cpp_text.hpp"
#include "unicode/formatted.hpp"

namespace gridsolve::cpp {
namespace {

class ReadingCode {
public:
    ReadingCode(const ProblemSpec& problem, Translator& translator)
        : format_(&problem.format), rules_(problem.rule_set.get()), translator_(&translator) {}

    std::string of_case(bool needs_no_cells) {
        std::string code = of_parts(format_->layout.parts(), nullptr) + "input.end_case();\n" + sizing();
        for (const End end : both_ends) {
            if (!format_->layout.gives(end)) continue;
            const int index = end == End::start ? 0 : 1;
            const Field side = end == End::start ? Field::from : Field::to;
            code += formatted("given_ends[{}] = {};\n", index,
                              format_->layout.has(side) ? formatted("{}.place()", name_of(side))
                                                        : formatted("tuple({0}_row, {0}_col)", name_of(side)));
            code += formatted("require(is_on_a_level(given_ends[{}]), \"the {} is off the board\");\n", index,
                              name_of(end));
        }
        return code + "Kept::forget(of_case);\n" + (needs_no_cells ? "" : making());
    }

private:
    std::string sizing() {
        const BoardRules& board = rules_->board;
        const auto side = [this](const Term& term, const char* given) {
            return term.is_absent() ? given : translator_->number(term);
        };
        return formatted("Kept::forget(of_case);\nboard.set_size({}, {}, {});\n", side(board.rows, "input.size.rows"),
                         side(board.cols, "input.size.cols"), side(board.levels, "input.size.levels"));
    }

    [[nodiscard]] std::string number_for(Field field) const {
        const Range range = field == Field::levels ? Range{1, Grid::max_side} : format_->allowed(quantity_of(field));
        return formatted("input.number({}, {}, {})", string_literal(name_of(field)), range.least, range.most);
    }

    [[nodiscard]] std::string of_field(Field field, const std::string& follower, bool is_in_list) const {
        switch (field) {
            case Field::side: return formatted("input.size.rows = input.size.cols = int({});\n", number_for(field));
            case Field::rows:
            case Field::cols:
            case Field::levels: return formatted("input.size.{} = int({});\n", name_of(field), number_for(field));
            case Field::from:
            case Field::to: return formatted("const Input::Square {} = input.square();\n", name_of(field));
            case Field::unused:
                return !is_in_list && format_->limit(Quantity::unused) ? number_for(field) + ";\n"
                                                                       : formatted("input.word({});\n", follower);
            default: return formatted("const Int {} = {};\n", name_of(field), number_for(field));
        }
    }

    [[nodiscard]] std::string of_board(const std::string& cells, bool is_main, std::string_view below) const {
        const bool has_levels = format_->layout.has(Field::levels);
        const bool needs_blank =
            below.starts_with("\n\n") || format_->between.starts_with('\n') || format_->needs_gap();
        return formatted("input.read_board({}, {}, {});\n{}", cells, is_main, has_levels,
                         has_levels && !needs_blank ? "input.skip_blank_line();\n" : "");
    }

    std::string of_list(std::size_t index) {
        const InputName& list = format_->names[index];
        const Term& count = rules_->inputs[index].count;
        const std::string items = translator_->input(index) + "items";
        std::string code = formatted("std::vector<Value> {};\n", items);
        std::string goes_on = formatted("input.has_item({})", !list.separator.empty());
        if (list.has_count) {
            code += (count.reads & role::size) != 0 ? sizing() : "Kept::forget(of_case);\n";
            code += formatted("const Int count = {};\nrequire(count >= 0, \"a count is negative\");\n",
                              translator_->number(count));
            goes_on = formatted("Int({}.size()) < count", items);
        }
        std::vector<std::string> fields;
        fields.reserve(list.fields.size());
        for (const std::size_t field : list.fields) fields.push_back(translator_->input(field));
        std::string body = list.separator.empty()
                               ? ""
                               : formatted("if (!{}.empty()) input.take({});\n", items, string_literal(list.separator));
        body += of_parts(list.each.parts(), &list) +
                formatted("{}.push_back(tuple({{{}}}));\n", items, joined(fields, ", "));
        return block("", code + block(formatted("while ({})", goes_on), body) +
                             formatted("{} = list(std::move({}));\n", translator_->input(index), items));
    }

    /// A value beyond its limits may well make the board fail, so the limits that are plain numbers are checked at
    /// once.
    std::string of_name(std::size_t index, const std::string& follower) {
        const InputRules& input = rules_->inputs[index];
        if (input.kind == InputKind::list) return of_list(index);
        if (input.kind == InputKind::word)
            return formatted("{} = text_of(input.word({}));\n", translator_->input(index), follower);
        const bool is_plain = input.least.op == expr::Op::number && input.most.op == expr::Op::number;
        return formatted("{} = input.number({}{});\n", translator_->input(index), string_literal(input.name),
                         is_plain ? formatted(", {}, {}", input.least.number, input.most.number) : "");
    }

    /// `list` is set for the parts of one of its items.
    std::string of_parts(std::span<const Template::Part> parts, const InputName* list) {
        const bool shares_line = list != nullptr && !list->separator.empty();
        std::string code;
        bool has_taken_line_end = false;
        for (std::size_t at = 0; at < parts.size(); ++at) {
            const Template::Part& part = parts[at];
            std::string_view text = part.text;
            if (part.field == Field::text) {
                if (std::exchange(has_taken_line_end, false)) text.remove_prefix(1);
                if (shares_line && at + 1 == parts.size() && !text.empty()) text.remove_suffix(1);
                if (!text.empty()) code += formatted("input.take({});\n", string_literal(text));
                continue;
            }
            const std::string_view below = parts[at + 1].text;
            const bool is_last = shares_line && at + 2 == parts.size() && below == "\n";
            const std::string follower =
                formatted("char({})", character_literal((is_last ? list->separator : below).front()));
            const InputName* const name = part.field == Field::named ? &format_->names[part.name] : nullptr;
            if (part.field == Field::board || (name != nullptr && name->kind == InputKind::board)) {
                code +=
                    of_board(name != nullptr ? translator_->input(part.name) : "board.cells", name == nullptr, below);
                has_taken_line_end = format_->board_layout != BoardLayout::list;
            } else if (name != nullptr) {
                code += of_name(part.name, follower);
                has_taken_line_end = name->kind == InputKind::list && name->separator.empty();
            } else {
                code += of_field(part.field, follower, list != nullptr);
            }
        }
        return code;
    }

    /// The items are all worked out before any is painted, if they read the board.
    std::string painting(const PaintRules& paint) {
        const bool waits = (paint.items.reads & role::board) != 0;
        const std::string loop = translator_->each(paint.items, [&](const std::string& /*item*/) {
            const std::string here = translator_->standing(rules_->board.stance, paint.cell.reads & role::here, "at");
            const std::string stroke =
                block(formatted("if (const Position at = position_of({}); board.whole.contains(at))",
                                translator_->value(paint.at)),
                      here + formatted("board.paint(at, {});\n", translator_->scalar(paint.cell)));
            return waits ? formatted("strokes.emplace_back([=] {{\n{}}});\n", stroke) : stroke;
        });
        return waits ? block("", "std::vector<std::function<void()>> strokes;\n" + loop +
                                     "for (const auto& stroke : strokes) stroke();\n")
                     : loop;
    }

    std::string making() {
        const BoardRules& board = rules_->board;
        std::string code;
        if (!board.is_read) code += formatted("board.fill({});\n", board.has_numbers ? "0" : "'.'");
        if (!board.fill.is_absent()) {
            const std::string place =
                translator_->standing(board.stance, board.fill.reads, "board.whole.position_of(index)");
            code += block("for (int index = 0; index < board.whole.cells(); ++index)",
                          place + formatted("board.cells[index] = Cell({});\n", translator_->scalar(board.fill)));
        }
        for (const PaintRules& paint : board.paint) code += painting(paint);
        if (!board.outside.is_absent())
            code += formatted("board.surround({}, {});\n", translator_->scalar(board.outside), board.outside_width);
        return code.empty() ? code : code + "Kept::forget(of_board);\n";
    }

    const Format* format_;
    const RuleSet* rules_;
    Translator* translator_;
};

}  // namespace

std::string format_code(const Format& format) {
    const CellRules& cells = format.cells.value();
    const auto name = [&cells](std::int64_t cell) {
        return cells.has_numbers ? std::to_string(cell) : character_literal(cell);
    };
    std::vector<std::string> kinds;
    kinds.reserve(cells.marks.size() + cells.free.size() + 1);
    for (const auto& [cell, count] : cells.marks)
        kinds.push_back(formatted("{{{0}, {0}, {1}, {2}}}", name(cell), count.least, count.most));
    for (const std::int64_t cell : cells.free) kinds.push_back(formatted("{{{0}, {0}, 0, inf}}", name(cell)));
    if (!cells.values.is_empty())
        kinds.push_back(formatted("{{{}, {}, 0, inf}}", cells.values.least, cells.values.most));
    std::vector<std::string> words;
    words.reserve(cells.words.size());
    for (const auto& [cell, word] : cells.words) words.push_back(formatted("{{{}, {}}}", string_literal(word), cell));
    const Range cases = format.allowed(Quantity::cases);
    return formatted("{{Counting::{}, {}, {}, {}, {}, {}, Rows::{}, {},\n        {{{}}}, {{{}}}}}",
                     std::array{"one", "counted", "until_end"}.at(static_cast<std::size_t>(format.counting)),
                     cases.least, cases.most, string_literal(format.closing), string_literal(format.between),
                     format.needs_gap(),
                     std::array{"characters", "tokens", "list"}.at(static_cast<std::size_t>(format.board_layout)),
                     string_literal(format.separator), joined(kinds, ", "), joined(words, ", "));
}

std::string reading_code(const ProblemSpec& problem, Translator& translator, bool needs_no_cells) {
    return ReadingCode(problem, translator).of_case(needs_no_cells);
}

}  // namespace gridsolve::cpp
