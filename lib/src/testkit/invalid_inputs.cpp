// A fault that is one value is made by an edit. For any other, the problem's model is changed to allow or to demand
// the fault, and the generator makes a case of that, which so keeps all the other limits and promises.
#include "testkit/invalid_inputs.hpp"

#include "search/language/rule_solver.hpp"
#include "testkit/cases/case_maker.hpp"
#include "testkit/cases/edits.hpp"
#include "testkit/trials.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

namespace gridsolve {
namespace {

constexpr std::int64_t most_invalid_bytes = 5'000'000;

/// One of a range's two ends.
struct Excess {
    std::string_view suffix;
    std::int64_t step;

    [[nodiscard]] std::int64_t of(Range range) const { return (step < 0 ? range.least : range.most) + step; }
    /// Makes that value the only one between the two expressions.
    void pin(Span& least, Span& most) const {
        least = most = Span::of({formatted("({}) + {}", (step < 0 ? least : most).text(), step)});
    }
};
constexpr std::array<Excess, 2> excesses{{{"-too-low", -1}, {"-too-high", 1}}};

class FaultMaker {
public:
    FaultMaker(const TestedProblem& problem, std::uint64_t seed)
        : problem_(&problem), format_(&problem.format), seed_(seed), base_(base_case()) {}

    std::vector<InvalidInput> all() && {
        for (const Excess excess : excesses) {
            pass_case_count(excess);
            pass_sizes(excess);
            pass_ends(excess);
            pass_values(excess);
            if (has_cells(base_)) pass_cells(excess);
        }
        pass_total();
        break_promises();
        slip_layout();
        return std::move(found_);
    }

private:
    using Change = std::function<void(ProblemSpec&, RuleSource&)>;

    /// The largest of a few small cases, so that its lists have items.
    [[nodiscard]] TestCase base_case() const {
        const TestCases cases = make_trial(*problem_, Scale::small, 1, seed_).cases;
        return std::ranges::max(std::span(cases).first(std::min<std::size_t>(cases.size(), 4)), {},
                                [](const TestCase& test) { return bulk_of(test); });
    }

    [[nodiscard]] std::string text_with(const TestCase& test) const {
        const std::int64_t fewest = format_->allowed(Quantity::cases).least;
        return problem_->text_of(
            TestCases(static_cast<std::size_t>(fewest * bulk_of(test) > most_invalid_bytes ? 1 : fewest), test));
    }

    /// Keeps the first text for each name that --strict refuses.
    bool offer(const std::string& name, std::string text) {
        if (std::ranges::count(found_, name, &InvalidInput::name) != 0) return true;
        if (std::ssize(text) > most_invalid_bytes || std::ranges::count(found_, text, &InvalidInput::text) != 0)
            return false;
        std::optional<std::string> fault = why_invalid(problem_->stated, text);
        if (fault) found_.push_back({name, std::move(text), std::move(*fault)});
        return fault.has_value();
    }

    void offer_edit(const std::string& name, const std::function<void(TestCase&)>& edit) {
        TestCase test = base_;
        edit(test);
        offer(name, text_with(test));
    }

    /// Turns all the cells of one kind into another, since small edits seldom leave a board with none of a kind.
    [[nodiscard]] TestCase recoloured(TestCase test, Random& random) const {
        const std::int64_t old = test.board[random.next() % static_cast<std::size_t>(test.extent.cells())];
        const std::int64_t cell = random_cell(problem_->cells, random);
        for (const Position at : places_where(test, [&](Position each) { return cell_at(test, each) == old; }))
            set_cell(test, at, cell);
        return test;
    }

    /// Tries small cases of the changed problem, each with some edits.
    void offer_variant(const std::string& name, const Change& change) {
        ProblemSpec spec = problem_->model;
        spec.promises.solvable = problem_->stated.promises.solvable && problem_->is_exact;
        RuleSource source = *spec.rule_source;
        source.must_use_names = false;
        change(spec, source);
        try {
            spec.rule_set = compile(source);
            spec.rule_source = std::make_shared<const RuleSource>(std::move(source));
            const TestedProblem variant(std::move(spec));
            const std::int64_t cells =
                format_->has_open_board() ? 1 : variant.sizes.nearest_to({1, 1}).cells() * variant.sizes.levels.least;
            if (cells > most_invalid_bytes) return;
            CaseMaker maker(variant, seed_);
            maker.give_up_after(cells > 10'000 ? 1 : problem_->has_own_promises() ? 12 : 100);
            Assessor& assessor = maker.assessor();
            for (Coord draft = 0; draft < 24 && assessor.work() < 10'000'000; ++draft) {
                TestCase test = draft == 0 && assessor.allows(base_) ? base_ : maker.make_small(4 + draft / 2);
                if (offer(name, text_with(test))) return;
                for (int edits = draft == 0 ? 200 : 10; edits > 0 && assessor.work() < 10'000'000; --edits) {
                    TestCase next =
                        has_cells(test) && edits % 8 == 0 ? recoloured(test, maker.random()) : maker.edited(test, {});
                    if (!assessor.allows(next, Effort::slight)) continue;
                    test = std::move(next);
                    if (offer(name, text_with(test))) return;
                }
            }
        } catch (const std::invalid_argument&) {
            return;  // The other limits leave no such case.
        }
    }

    void pass_case_count(Excess excess) {
        const std::int64_t count = excess.of(format_->allowed(Quantity::cases));
        const bool is_just_empty = count == 0 && format_->counting != Counting::counted && format_->closing.empty();
        if (is_just_empty || count * std::ssize(problem_->text_of({&base_, 1})) > most_invalid_bytes) return;
        offer(formatted("cases{}", excess.suffix),
              problem_->text_of(TestCases(static_cast<std::size_t>(count), base_)));
    }

    void pass_sizes(Excess excess) {
        for (const auto& [word, quantity] :
             {std::pair{"rows", Quantity::rows}, {"cols", Quantity::cols}, {"cells", Quantity::cells}}) {
            const std::string name =
                formatted("{}{}", format_->is_square && quantity == Quantity::rows ? "side" : word, excess.suffix);
            const std::int64_t value = excess.of(format_->allowed(quantity));
            if (format_->board || (format_->is_square && quantity == Quantity::cols) ||
                (!format_->limit(quantity) && excess.step > 0))
                continue;
            if (quantity != Quantity::cells) {
                pass_side(name, quantity, value);
            } else if (value > 0) {
                // Not every number is a product of two sides.
                const Range near = excess.step < 0 ? Range{1, value} : Range{value, value + value / 4};
                offer_variant(name, [&](ProblemSpec& spec, RuleSource& /*source*/) {
                    spec.format.limit(Quantity::cells) = near;
                });
            }
        }
        for (std::size_t index = 0; index < problem_->model.rule_source->ranges.size(); ++index) {
            const std::string value =
                replaced(std::string(problem_->model.rule_source->ranges[index][0].text()), "rows * cols", "cells");
            offer_variant(formatted("{}{}", value, excess.suffix), [&](ProblemSpec& /*spec*/, RuleSource& source) {
                excess.pin(source.ranges[index][1], source.ranges[index][2]);
            });
        }
    }

    void pass_side(const std::string& name, Quantity side, std::int64_t value) {
        const auto is_meant = [&](Quantity lines) { return lines == side || format_->is_square; };
        if (format_->widest(side).contains(value))
            offer_variant(name, [&](ProblemSpec& spec, RuleSource& /*source*/) {
                for (const Quantity lines : {Quantity::rows, Quantity::cols}) {
                    if (is_meant(lines)) spec.format.limit(lines) = Range{value, value};
                }
                spec.format.limit(Quantity::cells).reset();
            });
        // If the other limits leave no such case, a valid one is cut or padded.
        const Extent old = base_.extent;
        const auto lines = static_cast<Coord>(value);
        const Extent extent{is_meant(Quantity::rows) ? lines : old.rows, is_meant(Quantity::cols) ? lines : old.cols,
                            old.levels};
        if (has_cells(base_) && extent.cells() > most_invalid_bytes) return;
        const CellKinds& kinds = problem_->cells;
        offer_edit(name, [&](TestCase& test) {
            reshape(test, extent, [old](Position at) { return old.contains(at) ? at : Position{}; });
            for (const Position at : places_where(test, [old](Position each) { return !old.contains(each); }))
                set_cell(test, at, kinds.walls.empty() ? kinds.plain() : kinds.walls[0]);
        });
    }

    void pass_ends(Excess excess) {
        const Size size = format_->board ? format_->board->size.value_or(Size{}) : base_.extent.size();
        for (const End end : both_ends) {
            for (const bool is_row : {true, false}) {
                const Range stated = format_->allowed(is_row ? row_of(end) : col_of(end));
                const Coord first = problem_->stated.format.first_number();
                const Coord lines = is_row ? size.rows : size.cols;
                const bool is_bounded = lines > 0 && !problem_->stated.format.is_endless();
                const auto line = static_cast<Coord>(
                    excess.of(is_bounded ? stated.within({first, first + lines - 1}) : stated) - first);
                if (!base_.ends[end]) continue;
                offer_edit(
                    formatted("{}_{}{}", end == End::start ? "from" : "to", is_row ? "row" : "col", excess.suffix),
                    [&](TestCase& test) { (is_row ? test.ends[end]->row : test.ends[end]->col) = line; });
            }
        }
        if (const std::optional<Range> unused = format_->limit(Quantity::unused)) {
            Format other = *format_;
            other.limit(Quantity::unused) = Range{excess.of(*unused), excess.of(*unused)};
            offer(formatted("unused{}", excess.suffix),
                  input_text(other, TestCases(static_cast<std::size_t>(other.allowed(Quantity::cases).least), base_)));
        }
    }

    void pass_values(Excess excess) {
        CaseSolver solver(problem_->model);
        solver.load(base_, 1);
        TestCase test = base_;
        std::set<std::size_t> seen;
        for (const auto& [index, value, counter] : values_in(test, *format_, problem_->roles)) {
            const InputRules& input = problem_->model.rule_set->inputs[index];
            const NameRole& role = problem_->roles[index];
            if (input.is_in_list) solver.solver().set_input(index, *value);
            if (!seen.insert(index).second) continue;
            if (!format_->names[index].letters.empty() && !value->word.empty()) {
                const std::string word =
                    std::exchange(value->word, (excess.step < 0 ? "!" : "~") + value->word.substr(1));
                offer(input.name + "-bad-letter", text_with(test));
                value->word = word;
            }
            if (input.least.is_absent()) continue;
            const std::string name = formatted("{}{}", input.name, excess.suffix);
            const std::int64_t beyond =
                solver.solver().number(excess.step < 0 ? input.least : input.most) + excess.step;
            // Other parts of the case depend on these.
            const bool shapes_case = input.kind != InputKind::number || role.counts || role.sizes;
            if (shapes_case && beyond >= 0 && beyond < most_invalid_bytes / 4)
                offer_variant(name, [&, at = index](ProblemSpec& /*spec*/, RuleSource& source) {
                    excess.pin(source.inputs[at].least, source.inputs[at].most);
                });
            const std::int64_t number = std::exchange(value->number, beyond);
            if (input.kind == InputKind::number && (!role.counts || beyond < 0)) offer(name, text_with(test));
            value->number = number;
        }
    }

    void pass_cells(Excess excess) {
        const CellKinds& kinds = problem_->cells;
        const auto is_terrain = [&](Position at) { return kinds.rank_of(cell_at(base_, at)).has_value(); };
        const std::vector<Position> terrain = places_where(base_, is_terrain);
        // Its neighbour in the order of characters, or of numbers, is the likeliest to be let through.
        const std::int64_t stranger = excess.of({kinds.plain(), kinds.terrain(kinds.top_rank())});
        if (!format_->cells->words.contains(stranger - excess.step))
            offer_edit(formatted("cell{}", excess.suffix), [&](TestCase& test) {
                set_cell(test, terrain.empty() ? Position{} : terrain.back(), stranger);
            });
        std::int64_t before = -2;
        for (const CellRules::Mark& mark : format_->cells->marks) {
            const std::int64_t wanted = excess.of(mark.count);
            // One letter stands for its range.
            if ((std::exchange(before, mark.cell) + 1 == mark.cell && mark.count.least == 0) || wanted < 0) continue;
            std::vector<Position> own =
                places_where(base_, [&](Position at) { return cell_at(base_, at) == mark.cell; });
            if (wanted - std::ssize(own) > std::ssize(terrain)) continue;
            const auto character = static_cast<char32_t>(mark.cell);
            const bool is_plain = !format_->cells->has_numbers && (is_ascii_letter(character) || is_digit(character));
            // Some file systems do not tell A from a.
            const std::string label =
                is_plain ? formatted("{}{}", character < 'a' ? "" : "small-", static_cast<char>(character))
                         : std::to_string(mark.cell);
            offer_edit(formatted("marks-{}{}", label, excess.suffix), [&](TestCase& test) {
                for (std::int64_t count = std::ssize(own); count > wanted; --count)
                    set_cell(test, own[static_cast<std::size_t>(count - 1)], kinds.plain());
                for (std::int64_t more = 0; more < wanted - std::ssize(own); ++more)
                    set_cell(test, terrain[static_cast<std::size_t>(more)], mark.cell);
            });
        }
    }

    void pass_total() {
        const std::int64_t most = problem_->stated.most_total_cells;
        if (most > most_invalid_bytes) return;
        const TestCase large = make_trial(*problem_, Scale::full, 0, seed_).cases.at(0);
        TestCases cases(static_cast<std::size_t>(most / large.extent.cells()), large);
        const bool needs_little = most % large.extent.cells() < base_.extent.cells();
        cases.push_back(needs_little ? base_ : large);
        if (format_->allowed(Quantity::cases).contains(std::ssize(cases)))
            offer("total-cells-too-high", problem_->text_of(cases));
    }

    void break_promises() {
        for (const auto& [name, promise] : {std::pair{"no-way", &Promises::solvable},
                                            {"not-walled", &Promises::walled},
                                            {"not-in-corners", &Promises::corners},
                                            {"same-ends", &Promises::distinct_ends}}) {
            if (problem_->stated.promises.*promise)
                offer_variant(name, [broken = promise](ProblemSpec& spec, RuleSource& /*source*/) {
                    spec.promises.*broken = false;
                });
        }
        for (const End end : both_ends) {
            if (!base_.ends[end] || !has_cells(base_) || problem_->cells.walls.empty()) continue;
            offer_edit(formatted("{}-on-wall", name_of(end)), [&](TestCase& test) {
                set_cell(test, {test.ends[end]->row, test.ends[end]->col}, problem_->cells.walls[0]);
            });
        }
        if (base_.ends.start && base_.ends.goal)
            offer_edit("same-ends", [](TestCase& test) { test.ends.goal = test.ends.start; });
        if (format_->is_square && !format_->board)
            offer_variant("not-square",
                          [](ProblemSpec& spec, RuleSource& /*source*/) { spec.format.is_square = false; });
        for (std::size_t index = 0; index < problem_->model.rule_source->promises.size(); ++index) {
            const std::string name = formatted("promise-{}-broken", index + 1);
            offer_variant(name, [index](ProblemSpec& /*spec*/, RuleSource& source) {
                source.promises.erase(source.promises.begin() + static_cast<std::ptrdiff_t>(index));
                source.repairs.clear();
            });
        }
    }

    void slip_layout() {
        const std::string text = text_with(base_);
        const std::size_t last = text.size() - 1;
        const std::size_t digit = text.find_first_of("0123456789");
        const std::size_t last_line = text.find_last_of('\n', last - 1) + 1;
        const auto slip = [&](const char* name, std::size_t at, std::size_t length, std::string_view with) {
            if (at != std::string::npos) offer(name, std::string(text).replace(at, length, with));
        };
        slip("empty", 0, text.size(), "");
        slip("byte-order-mark", 0, 0, "\xEF\xBB\xBF");
        slip("blank-line-first", 0, 0, "\n");
        slip("blank-line-last", last, 0, "\n");
        slip("no-final-newline", last, 1, "");
        slip("space-first", 0, 0, " ");
        slip("space-at-line-end", text.find('\n'), 0, " ");
        slip("two-spaces", text.find(' '), 0, " ");
        slip("tab-for-space", text.find(' '), 1, "\t");
        slip("leading-zero", digit, 0, "0");
        slip("plus-sign", digit, 0, "+");
        slip("letter-for-digit", digit, 1, "x");
        slip("huge-number", digit, 0, "18446744073709551616");
        slip("last-line-short", last - 1, 1, "");
        slip("last-line-long", last, 0, text.substr(last - 1, 1));
        slip("last-line-missing", last_line, text.size(), "");
        slip("last-line-twice", last_line, 0, text.substr(last_line));
        offer("windows-line-ends", replaced(text, "\n", "\r\n"));
    }

    const TestedProblem* problem_;
    const Format* format_;
    std::uint64_t seed_;
    TestCase base_;
    std::vector<InvalidInput> found_;
};

}  // namespace

std::optional<std::string> why_invalid(const ProblemSpec& problem, std::string_view text) {
    try {
        read_each_case(problem, text, Leniency::exact, [](const Case& /*read*/) {});
    } catch (const ReadError& error) {
        return error.what();
    }
    return std::nullopt;
}

std::vector<InvalidInput> invalid_inputs_of(const TestedProblem& problem, std::uint64_t seed) {
    return FaultMaker(problem, seed).all();
}

}  // namespace gridsolve
