#include "testkit/trials.hpp"

#include "model/grid_bits.hpp"
#include "testkit/walls.hpp"
#include "unicode/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace gridsolve {
namespace {

constexpr std::int64_t cases_in_a_file = 30;
/// For tiny, small and medium.
constexpr std::array<Coord, 3> longest_sides{5, 12, 70};

Size random_size(const ProblemSpec& problem, Scale scale, Random& random) {
    const auto least = static_cast<Coord>(problem.sides.least);
    const auto most = static_cast<Coord>(problem.sides.most);
    if (scale >= Scale::full) return {most, most};
    const auto side = [&] {
        if (scale != Scale::extreme)
            return random.between(least, std::min(longest_sides.at(static_cast<std::size_t>(scale)), most));
        if (random.chance(50)) return most - (random.chance(70) ? 0 : 1);
        return random.between(least, random.chance(70) ? least + 2 : most / 3);
    };
    Size size{side(), side()};
    if (problem.is_square()) {
        // The larger of two draws, since the smallest squares are too few to be worth many turns.
        const Coord length = scale == Scale::extreme ? size.rows : std::max(size.rows, size.cols);
        return {length, length};
    }
    if (scale == Scale::tiny && random.chance(25)) size.cols = random.between(least, 25 / size.rows);
    return random.chance(50) ? size : Size{size.cols, size.rows};
}

void mirror(Puzzle& puzzle) {
    const Grid& grid = puzzle.map.grid;
    const auto across = [cols = grid.size().cols](Cell cell) { return Cell{cell.row, cols - 1 - cell.col}; };
    puzzle.map.grid = grid_where(grid.size(), [&](Cell cell) { return grid.is_floor(across(cell)); });
    for (const End end : both_ends) std::ranges::transform(puzzle.ends[end], puzzle.ends[end].begin(), across);
}

/// The longest slide in each direction.
TestCases longest_slides(const ProblemSpec& problem) {
    const Piece& piece = piece_of(problem.rules.movement);
    if (piece.gait != Gait::slides || problem.has_corner_ends()) return {};
    const auto last = static_cast<Coord>(problem.sides.most - 1);
    TestCases cases;
    for (const Offset way : piece.offsets) {
        const Cell start{way.down < 0 ? last : 0, way.right < 0 ? last : 0};
        cases.push_back({{Grid({last + 1, last + 1})}, {{start}, {start + way * last}}});
    }
    return cases;
}

/// What is done to a family's board, so that a solution meets it from every side.
struct Twist {
    bool roams = false;
    bool swaps_ends = false;
    bool mirrors = false;
};

/// Full-size boards are too few to leave that to chance, so they take these in turn.
constexpr std::array<Twist, 8> full_size_twists{{{},
                                                 {.roams = true},
                                                 {.swaps_ends = true},
                                                 {.roams = true},
                                                 {.mirrors = true},
                                                 {.roams = true},
                                                 {.swaps_ends = true},
                                                 {.roams = true}}};

Twist twist_for(const ProblemSpec& problem, const Family& family, Scale scale, Random& random, std::int64_t index) {
    if (problem.has_corner_ends()) return {};
    if (scale < Scale::full)
        return {.roams = random.chance(70), .swaps_ends = random.chance(50), .mirrors = random.chance(50)};
    Twist twist = full_size_twists.at(static_cast<std::size_t>(index) % full_size_twists.size());
    // A search that starts inside the seal would be over at once.
    twist.swaps_ends = twist.swaps_ends && !family.seals_goal;
    return twist;
}

Puzzle random_case(const ProblemSpec& problem, const Family& family, Scale scale, Random& random, std::int64_t index) {
    if (problem.open_board) return generate(family, {}, random, index);
    CaseRecipe recipe{random_size(problem, scale, random)};
    if (family.pattern == walls::scattered) recipe.wall_percent = random.between(scale >= Scale::full ? 1 : 5, 50);
    const Twist twist = twist_for(problem, family, scale, random, index);
    if (twist.roams) recipe.ends = EndPlacement::random;
    Puzzle puzzle = generate(family, recipe, random);
    if (twist.swaps_ends) std::swap(puzzle.ends.starts, puzzle.ends.goals);
    if (twist.mirrors) mirror(puzzle);
    // A cell or two out of place turns a regular pattern into a near miss.
    for (Grid& grid = puzzle.map.grid; scale < Scale::full && random.chance(30);) {
        const Cell cell = random.cell_in(recipe.size);
        if (!puzzle.ends.contains(cell)) grid.set(cell, grid.is_floor(cell) ? Terrain::wall : Terrain::floor);
    }
    return puzzle;
}

std::int64_t case_count(const ProblemSpec& problem, const Family* family, Scale scale, Random& random) {
    if (problem.open_board) {
        if (family != nullptr && scale >= Scale::full)
            return std::max(family->usual_cases, std::int64_t{scale == Scale::full ? 500 : 5000});
        return scale == Scale::tiny ? random.between(1, 10) : 100;
    }
    if (scale == Scale::full && has_large_boards(problem)) return 2;
    return scale <= Scale::small && random.chance(10) ? random.between(1, 3) : cases_in_a_file;
}

/// Null for a mix. Below full size every other trial is one, since state left from a case shows on an unlike one.
const Family* only_family(const ProblemSpec& problem, Scale scale, std::size_t index) {
    const std::span<const Family> families = families_of(problem);
    // The heavy round starts with the sealed family, on which a slow search is slowest.
    const auto sealed =
        static_cast<std::size_t>(std::ranges::find_if(families, &Family::seals_goal) - families.begin());
    if (scale >= Scale::full) return &families[(index + (scale == Scale::heavy ? sealed : 0)) % families.size()];
    return scale < Scale::extreme && index % 2 == 0 ? &families[index / 2 % families.size()] : nullptr;
}

}  // namespace

std::string_view name_of(Scale scale) {
    constexpr std::array<std::string_view, 6> names{"tiny", "small", "medium", "extreme", "full", "heavy"};
    return names[static_cast<std::size_t>(scale)];
}

std::int64_t cells_in(const TestCases& cases) {
    std::int64_t cells = 0;
    for (const Puzzle& puzzle : cases) cells += std::max(puzzle.map.grid.size().cells(), std::int64_t{1});
    return cells;
}

std::string size_in_words(const TestCases& cases) {
    if (cases.at(0).map.open) return counted(std::ssize(cases), "pair");
    Size largest;
    for (const Puzzle& puzzle : cases)
        largest = {std::max(largest.rows, puzzle.map.size().rows), std::max(largest.cols, puzzle.map.size().cols)};
    return counted(std::ssize(cases), "case") + (cases.size() > 1 ? " of up to " : " of ") + name_of(largest);
}

bool has_large_boards(const ProblemSpec& problem) { return problem.sides.most > longest_sides.back(); }

std::size_t round_length(const ProblemSpec& problem, Scale scale) {
    if (scale == Scale::extreme) return 1;
    return families_of(problem).size() * (scale >= Scale::full ? 1 : 2);
}

std::string_view trial_family_name(const ProblemSpec& problem, Scale scale, std::size_t index) {
    const Family* const only = only_family(problem, scale, index);
    return only != nullptr ? only->name : mixed_trial;
}

Trial make_trial(const ProblemSpec& problem, Scale scale, std::size_t index, std::uint64_t seed) {
    Random random(Random(seed).next() ^ Random(index * 8 + static_cast<std::size_t>(scale)).next() >> 1);
    const std::span<const Family> families = families_of(problem);
    const Family* const only = only_family(problem, scale, index);
    Trial trial{std::string(trial_family_name(problem, scale, index)), {}};
    const std::int64_t count =
        std::clamp(case_count(problem, only, scale, random), problem.cases.least, problem.cases.most);
    if (scale == Scale::extreme) trial.cases = longest_slides(problem);
    for (std::int64_t number = std::ssize(trial.cases); number < count; ++number) {
        const Family* family = only;
        if (family == nullptr)
            family = &families[random.chance(60) ? 0 : to_index(random.below(static_cast<Coord>(families.size())))];
        trial.cases.push_back(random_case(problem, *family, scale, random, number));
    }
    return trial;
}

std::vector<SuiteEntry> suite_entries(const ProblemSpec& problem, std::uint64_t seed) {
    std::vector<SuiteEntry> entries{{"sample/01-sample", [&problem] { return cases_in(problem, problem.sample); }},
                                    {"secret/01-edges", [&problem] { return cases_in(problem, problem.traps); }}};
    const auto add = [&](Scale scale, std::size_t index) {
        entries.push_back({fmt::format("secret/{:02}-{}-{}", entries.size(), name_of(scale),
                                       trial_family_name(problem, scale, index)),
                           [=, &problem] { return make_trial(problem, scale, index, seed).cases; }});
    };
    // Odd numbers are the trials that mix the families.
    const std::size_t mixed_turns = problem.open_board ? 1 : 4;
    for (const Scale scale : {Scale::tiny, Scale::small, Scale::medium}) {
        add(scale, 0);
        for (std::size_t turn = 0; turn < mixed_turns; ++turn) add(scale, 2 * turn + 1);
    }
    add(Scale::extreme, 0);
    for (std::size_t index = 0; index < round_length(problem, Scale::full); ++index) add(Scale::full, index);
    // They may be 30 MB each, so there are two: one that is slow to search, and one that is slow to read and reset.
    if (has_large_boards(problem)) {
        add(Scale::heavy, 0);
        add(Scale::heavy, round_length(problem, Scale::heavy) - 2);
    }
    return entries;
}

}  // namespace gridsolve
