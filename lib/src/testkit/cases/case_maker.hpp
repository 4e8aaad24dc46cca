// From a family's board to a case of one problem: within its limits, true to its promises, and with rules that matter.
//
// The CaseMaker takes a family's walls (families.hpp, walls.hpp), covers them with terrain.hpp, and has a Draft add the
// ends and things, and a ValueMaker the numbers, words and lists. The Assessor says whether the result is valid, and a
// Repair mends it if not, with promise_repair.hpp for promises. cell_kinds.hpp, name_roles.hpp and sizes.hpp say what
// there is to draw from, edits.hpp changes a finished case, as does trail.hpp, and input_writer.hpp writes it.
#pragma once

#include "testkit/cases/repair.hpp"
#include "testkit/mutants/mutant_solver.hpp"

namespace gridsolve {

class CaseMaker {
public:
    /// The problem must outlive the maker. The seed is for what the maker adds to a family's board.
    CaseMaker(const TestedProblem& problem, std::uint64_t seed)
        : problem_(&problem), assessor_(problem), random_(Random(~seed).next()) {}
    CaseMaker(const CaseMaker&) = delete;
    CaseMaker& operator=(const CaseMaker&) = delete;

    /// Only the family's own board is drawn from `boards`, so a problem that adds nothing gets just that board. On a
    /// fixed open board, the recipe's size is that of a window for the ends. Throws std::invalid_argument, with the
    /// limit or the promise that failed most often, if no case is found that the problem allows.
    TestCase make(const Family& family, CaseRecipe recipe, Random& boards, std::int64_t index = 0);
    /// A case of any family, at the allowed size nearest to `size`.
    TestCase make_any(Size size);
    /// A case whose sides, inside any border, are at most `longest` if the problem allows that.
    TestCase make_small(Coord longest);
    /// The case with a few small changes, which may leave it invalid. `route` is its best one, if that is known.
    TestCase edited(TestCase test, std::span<const Position> route);

    /// Makes it throw once that many more drafts have been refused, for a problem that may have no case at all.
    void give_up_after(std::size_t refusals) { patience_ = refusals; }
    /// Whether a case has been made smaller than it was asked for, so that it could be solved in time.
    [[nodiscard]] bool has_fallen_short() const { return has_fallen_short_; }
    [[nodiscard]] Assessor& assessor() { return assessor_; }
    [[nodiscard]] Random& random() { return random_; }

private:
    struct Assessed {
        TestCase test;
        Assessment assessment;
    };

    /// One draft, after any repair. It is solved if `wants_answer`.
    Assessed draft(const Family& family, const CaseRecipe& recipe, Random& boards, std::int64_t index, bool wants_way,
                   bool wants_answer);
    /// Relaxes the recipe until a draft is valid.
    Assessed valid_draft(const Family& family, CaseRecipe& recipe, Random& boards, std::int64_t index, bool wants_way,
                         bool wants_answer);
    TestCase draft_open(const Family& family, const CaseRecipe& recipe, Random& boards, std::int64_t index);
    TestCase draft_grid(const Family& family, const CaseRecipe& recipe, Random& boards, Repair& repair, bool wants_way);
    bool should_have_way(const Family& family, const CaseRecipe& recipe);
    void relax(CaseRecipe& recipe, const Assessment& refusal, std::size_t refusals);
    /// Nothing if there is none that is cheap to try on such a case.
    std::optional<std::size_t> any_omission(const CaseRecipe& recipe);
    bool is_idle(std::size_t omission, const TestCase& test, const Assessment& assessment);

    const TestedProblem* problem_;
    Assessor assessor_;
    Random random_;
    ValueMaker values_{*problem_, random_};
    std::map<std::size_t, MutantSolver> omissions_;
    bool has_fallen_short_ = false;
    std::optional<std::size_t> patience_;
};

}  // namespace gridsolve
