#include "testkit/cases/case_maker.hpp"

#include "model/grid_bits.hpp"
#include "read/ends.hpp"
#include "rules/rule_set.hpp"
#include "testkit/cases/draft.hpp"
#include "testkit/cases/edits.hpp"
#include "testkit/cases/terrain.hpp"
#include "testkit/cases/walls.hpp"

namespace gridsolve {
namespace {

/// Whether several drafts of the case cost little.
bool is_small(const CaseRecipe& recipe) { return recipe.size.cells() * recipe.levels <= 2500; }

std::size_t most_refusals(const CaseRecipe& recipe) { return is_small(recipe) ? 200 : 60; }

void wall_in(Puzzle& puzzle) {
    const Grid inside = std::move(puzzle.map.grid);
    puzzle.map.grid = grid_where({inside.size().rows + 2, inside.size().cols + 2}, [&](Cell cell) {
        return inside.is_floor(cell + Offset{-1, -1});
    });
    for (const End end : both_ends) puzzle.ends[end][0] = puzzle.ends[end][0] + Offset{1, 1};
}

bool has_optional_things(const CellKinds& kinds) {
    return std::ranges::any_of(kinds.things, [](const CellKinds::Mark& mark) {
        return mark.count.most > std::max<std::int64_t>(mark.count.least, 0);
    });
}

}  // namespace

bool CaseMaker::should_have_way(const Family& family, const CaseRecipe& recipe) {
    if (!problem_->may_lack_way()) return false;
    if (problem_->stated.promises.solvable) return true;
    const bool has_plain_board = recipe.keeps_walls && !has_optional_things(problem_->cells);
    const bool is_bare_pair = problem_->format.has_open_board() && problem_->is_shorthand();
    return !is_bare_pair && !family.is_cut && !has_plain_board && random_.chance(65);
}

std::optional<std::size_t> CaseMaker::any_omission(const CaseRecipe& recipe) {
    // A rule that only just fails to matter is a trap too.
    if (problem_->format.has_open_board() || !is_small(recipe) || problem_->omissions().empty() || random_.chance(25))
        return std::nullopt;
    return random_.next() % problem_->omissions().size();
}

bool CaseMaker::is_idle(std::size_t omission, const TestCase& test, const Assessment& assessment) {
    MutantSolver& solver = omissions_.try_emplace(omission, *problem_, problem_->omissions()[omission]).first->second;
    return solver.text_of(test) == assessment.text;
}

void CaseMaker::relax(CaseRecipe& recipe, const Assessment& refusal, std::size_t refusals) {
    const SizeRanges& sizes = problem_->sizes;
    if (recipe.may_move_ends && problem_->has_free_end()) {
        recipe.ends = refusals % 4 == 3 ? EndPlacement::corners : EndPlacement::random;
        recipe.given_ends.reset();
        if (refusals % 8 == 7) recipe.twist.swaps_ends = !recipe.twist.swaps_ends;
    }
    if (!recipe.may_grow) return;
    // A promise that chance must keep is kept more often by a smaller case.
    const bool is_hopeless = refusals > most_refusals(recipe) / 2 && std::max(recipe.size.rows, recipe.size.cols) > 4 &&
                             (!is_small(recipe) || refusals % 10 == 0);
    if (refusal.fault == Assessment::Flaw::too_costly || is_hopeless) {
        recipe.span = std::max(std::min(recipe.span.value_or(Grid::max_side), recipe.size.rows) / 2, 2);
        has_fallen_short_ = true;
        recipe.size = sizes.nearest_to({(recipe.size.rows + 1) / 2, (recipe.size.cols + 1) / 2});
        recipe.levels = static_cast<Coord>(sizes.levels.nearest_to((recipe.levels + 1) / 2));
        recipe.given_ends.reset();
    } else if (refusals % 2 == 0 && !recipe.given_ends) {
        // A promise may be about the size, so each side wanders, and a small one mostly upwards.
        const auto nearby = [this](Coord side) { return side + random_.between(side > 12 ? -2 - side / 8 : -1, 2); };
        recipe.size = sizes.nearest_to({nearby(recipe.size.rows), nearby(recipe.size.cols)});
        recipe.levels = static_cast<Coord>(sizes.levels.nearest_to(recipe.levels + random_.between(-1, 1)));
        if (refusals % 10 == 0) recipe.size = sizes.nearest_to({recipe.size.cols, recipe.size.rows});
    }
}

CaseMaker::Assessed CaseMaker::draft(const Family& family, const CaseRecipe& recipe, Random& boards, std::int64_t index,
                                     bool wants_way, bool wants_answer) {
    Repair repair(*problem_, assessor_, values_, random_, recipe);
    TestCase test = problem_->format.has_open_board() ? draft_open(family, recipe, boards, index)
                                                      : draft_grid(family, recipe, boards, repair, wants_way);
    Assessment assessment =
        repair.mend(test, repair.assess(test, wants_answer ? Assessor::Solving::always : Assessor::Solving::if_needed));
    // Whoever asks for a size gets it, unless only a search can tell whether the case is valid.
    if (assessment.fault == Assessment::Flaw::too_costly && !recipe.may_grow && problem_->is_shorthand() &&
        !problem_->stated.promises.solvable && !problem_->has_own_promises())
        assessment = {};
    if (std::optional<std::string> fault = assessment.is_valid() ? assessor_.fault_of_text(test) : std::nullopt)
        assessment = {Assessment::Flaw::broken_limit, std::move(*fault)};
    has_fallen_short_ = has_fallen_short_ || (assessment.is_valid() && repair.has_lightened());
    return {std::move(test), std::move(assessment)};
}

CaseMaker::Assessed CaseMaker::valid_draft(const Family& family, CaseRecipe& recipe, Random& boards, std::int64_t index,
                                           bool wants_way, bool wants_answer) {
    std::map<std::string, std::size_t> refusals;
    for (std::size_t refused = 0; refused < most_refusals(recipe);) {
        const bool drops_walls = !problem_->format.has_open_board() && refused >= most_refusals(recipe) / 2 &&
                                 recipe.may_grow && refused % 2 == 0;
        Assessed drafted = draft(drops_walls ? *find_family(problem_->stated, "empty") : family, recipe, boards,
                                 index + static_cast<std::int64_t>(refused), wants_way, wants_answer);
        const Assessment& refusal = drafted.assessment;
        if (refusal.is_valid()) return drafted;
        // Only a vast board has to be halved many times, and each try takes all the work that is allowed.
        const std::size_t most_too_costly =
            recipe.size == problem_->sizes.nearest_to({1, 1}) || !recipe.may_grow ? 3 : 24;
        if (++refusals[refusal.cause] >= most_too_costly && refusal.fault == Assessment::Flaw::too_costly) break;
        if (patience_ && (*patience_)-- == 0) break;
        relax(recipe, refusal, ++refused);
    }
    throw std::invalid_argument(
        "no case was found that the problem allows: " +
        std::ranges::max_element(refusals, {}, [](const auto& entry) { return entry.second; })->first);
}

TestCase CaseMaker::make(const Family& family, CaseRecipe recipe, Random& boards, std::int64_t index) {
    recipe.levels = static_cast<Coord>(problem_->sizes.levels.nearest_to(recipe.levels));
    const bool wants_way = should_have_way(family, recipe);
    const std::optional<std::size_t> omission = any_omission(recipe);
    const bool wants_answer = wants_way || omission;
    const auto faults_of = [&](const Assessed& drafted) {
        return (wants_way && !drafted.assessment.is_found ? 2 : 0) +
               (omission && is_idle(*omission, drafted.test, drafted.assessment) ? 1 : 0);
    };
    Assessed best = valid_draft(family, recipe, boards, index, wants_way, wants_answer);
    auto fewest = faults_of(best);
    for (std::size_t more = is_small(recipe) ? 9 : recipe.is_heaviest() ? 0 : 1; more > 0 && fewest > 0; --more) {
        Assessed other = draft(family, recipe, boards, index, wants_way, wants_answer);
        if (!other.assessment.is_valid()) continue;
        if (const auto faults = faults_of(other); faults < fewest) fewest = faults, best = std::move(other);
    }
    return std::move(best.test);
}

TestCase CaseMaker::draft_open(const Family& family, const CaseRecipe& recipe, Random& boards, std::int64_t index) {
    const ProblemSpec& stated = problem_->stated;
    const Format& format = stated.format;
    const Puzzle pair = generate(family, recipe, boards, index);
    const Size size = format.board ? format.board->size.value_or(Size{}) : recipe.size;
    TestCase test{extent_for(problem_->format, size, recipe.levels)};
    // The window lies against the first or the last of the lines that the start may be in.
    const auto first_line = [&](Range lines, Coord window) {
        if (format.is_endless() && random_.chance(70)) return lines.nearest_to(-window / 2);
        return random_.chance(70) ? lines.least : lines.nearest_to(lines.most - window + 1);
    };
    const std::int64_t top = first_line(rows_for(End::start, stated, size), recipe.size.rows);
    const std::int64_t left = first_line(cols_for(End::start, stated, size), recipe.size.cols);
    for (const End end : both_ends) {
        const Cell cell = pair.ends[end][0];
        if (format.layout.gives(end))
            test.ends[end] = Cell{static_cast<Coord>(rows_for(end, stated, size).nearest_to(top + cell.row)),
                                  static_cast<Coord>(cols_for(end, stated, size).nearest_to(left + cell.col))};
    }
    values_.draw_all(test, recipe);
    return test;
}

TestCase CaseMaker::draft_grid(const Family& family, const CaseRecipe& recipe, Random& boards, Repair& repair,
                               bool wants_way) {
    const Size size = recipe.size;
    const bool is_walled = problem_->sizes.border != 0 && std::min(size.rows, size.cols) > 2;
    CaseRecipe inner = recipe;
    if (is_walled) inner.size = {size.rows - 2, size.cols - 2};
    if (inner.size.cells() < 2) inner.ends = EndPlacement::corners;
    std::vector<Puzzle> levels;
    while (std::ssize(levels) < recipe.levels) {
        levels.push_back(generate(family, inner, boards));
        if (is_walled) wall_in(levels.back());
    }
    const Coord shaping = family.pattern == walls::scattered ? 0 : recipe.keeps_walls ? 100 : 40;
    TestCase test{{size.rows, size.cols, recipe.levels}, terrain_for(problem_->cells, levels, shaping, random_)};
    for (const InputName& name : problem_->format.names)
        test.boards.push_back(name.kind == InputKind::board ? terrain_for(problem_->cells, levels, 0, random_)
                                                            : Cells());
    PerEnd<Position> ends;
    for (const End end : both_ends) {
        const Coord level = recipe.ends == EndPlacement::random ? random_.below(recipe.levels)
                            : end == End::start                 ? 0
                                                                : recipe.levels - 1;
        const Cell cell =
            problem_->model.promises.corners ? corner_of(end, size) : levels[to_index(level)].ends[end][0];
        ends[end] = {cell.row, cell.col, level};
    }
    Draft draft(*problem_, test, random_);
    draft.place_ends(ends, recipe.may_move_ends || recipe.ends == EndPlacement::random);
    values_.draw_all(test, recipe);
    repair.keep_promises(test, Repair::Painting::none);
    const std::optional<SearchRules>& search = problem_->model.rule_set->search;
    const bool needs_route = search && (has_optional_things(problem_->cells) || search->takes_walls());
    Assessment bare = wants_way || needs_route ? repair.assess(test, Assessor::Solving::with_route) : Assessment{};
    if (wants_way && !bare.is_found) bare = repair.open_way(test, std::move(bare));
    draft.place_things(bare.route, recipe.is_heaviest());
    return test;
}

TestCase CaseMaker::make_any(Size size) {
    // Scattered walls differ the most from one board to the next.
    const std::span<const Family> families = families_of(problem_->stated);
    const Family& family = random_.chance(75) ? families[0] : families[random_.next() % families.size()];
    CaseRecipe recipe{.size = problem_->sizes.nearest_to(size),
                      .levels = random_.between(1, 3),
                      .span = std::max(size.rows, size.cols),
                      .may_move_ends = true,
                      .may_grow = true,
                      .effort = Effort::slight};
    if (family.pattern == walls::scattered) recipe.wall_percent = random_.between(5, 45);
    if (problem_->has_free_end()) recipe.ends = EndPlacement::random;
    Random boards(random_.next());
    return make(family, recipe, boards, random_.below(1 << 20));
}

TestCase CaseMaker::make_small(Coord longest) {
    const Coord border = 2 * problem_->sizes.border;
    const std::optional<Size> fixed = problem_->format.board.value_or(OpenBoard{}).size;
    if (fixed && std::max(fixed->rows, fixed->cols) <= chessboard.rows) return make_any(*fixed);
    const auto side = [&] { return random_.between(random_.chance(15) ? 1 : 2, longest) + border; };
    return make_any({side(), side()});
}

TestCase CaseMaker::edited(TestCase test, std::span<const Position> route) {
    do {
        const End end = random_.one_of(both_ends);
        if (has_cells(test) && (test.values.empty() || random_.chance(70))) {
            edit_board(*problem_, test, route, random_);
        } else if (test.ends[end] && !has_cells(test) && (test.values.empty() || random_.chance(50))) {
            const Cell moved = *test.ends[end] + random_.one_of(all_steps);
            if (test.extent.rows == 0 || test.extent.size().contains(moved)) test.ends[end] = moved;
        } else {
            values_.edit(test, route);
        }
    } while (random_.chance(50));
    return test;
}

}  // namespace gridsolve
