#include "testkit/trials.hpp"

#include "board/grid_bits.hpp"
#include "board/offset.hpp"
#include "read/judge_format.hpp"

#include <algorithm>
#include <sstream>

namespace gridsolve {
namespace {

constexpr std::int64_t cases_in_a_file = 30;

Size random_size(const JudgeFormat& format, Scale scale, Random& random) {
    if (scale >= Scale::full) return {format.max_side, format.max_side};
    const auto side = [&] {
        if (scale != Scale::extreme) {
            const Coord most = scale == Scale::tiny ? 5 : scale == Scale::small ? 12 : 70;
            return random.between(2, std::min(most, format.max_side));
        }
        if (random.chance(50)) return format.max_side - (random.chance(70) ? 0 : 1);
        return random.between(2, random.chance(70) ? 4 : format.max_side / 3);
    };
    Size size{side(), side()};
    if (format.is_maze) {
        // The larger of two draws, since the smallest mazes are too few to be worth many turns.
        const Coord length = scale == Scale::extreme ? size.rows : std::max(size.rows, size.cols);
        return {length, length};
    }
    if (scale == Scale::tiny && random.chance(25)) size.cols = random.between(2, 25 / size.rows);
    return random.chance(50) ? size : Size{size.cols, size.rows};
}

Board mirrored(const Board& board) {
    const Size size = board.grid.size();
    const auto across = [size](Cell cell) { return Cell{cell.row, size.cols - 1 - cell.col}; };
    Board image{Grid(size), across(board.start), across(board.goal)};
    for (Cell cell; cell.row < size.rows; ++cell.row) {
        for (cell.col = 0; cell.col < size.cols; ++cell.col) {
            if (!board.grid.is_floor(cell)) image.grid.set(across(cell), Terrain::wall);
        }
    }
    return image;
}

/// The longest slide in each of the eight directions.
void add_longest_slides(TestCases& cases) {
    constexpr Coord last = queen_format.max_side - 1;
    for (const Offset way : all_steps) {
        const Cell start{way.down < 0 ? last : 0, way.right < 0 ? last : 0};
        cases.push_back({Grid({last + 1, last + 1}), start, start + way * last});
    }
}

Board random_case(Problem problem, const Family& family, Scale scale, Random& random, std::int64_t index) {
    if (problem == Problem::knight) return generate(family, {}, random, index);
    const JudgeFormat& format = format_of(problem);
    CaseRecipe recipe{random_size(format, scale, random)};
    if (family.pattern == walls::scattered) recipe.wall_percent = random.between(scale >= Scale::full ? 1 : 5, 50);
    const bool roams = scale >= Scale::full ? index % 2 == 1 : random.chance(70);
    if (!format.is_maze && roams) recipe.ends = EndPlacement::random;
    Board board = generate(family, recipe, random);
    if (!format.is_maze && (scale >= Scale::full ? index % 4 == 2 && !family.seals_goal : random.chance(50)))
        std::swap(board.start, board.goal);
    if (!format.is_maze && (scale >= Scale::full ? index % 8 == 4 : random.chance(50))) board = mirrored(board);
    // A cell or two out of place turns a regular pattern into a near miss.
    while (scale < Scale::full && random.chance(30)) {
        const Cell cell = random.cell_in(recipe.size);
        if (cell != board.start && cell != board.goal)
            board.grid.set(cell, board.grid.is_floor(cell) ? Terrain::wall : Terrain::floor);
    }
    return board;
}

std::int64_t case_count(Problem problem, const Family* family, Scale scale, Random& random) {
    if (problem == Problem::knight) {
        if (family != nullptr && scale >= Scale::full)
            return std::max(family->usual_cases, std::int64_t{scale == Scale::full ? 500 : 5000});
        return scale == Scale::tiny ? random.between(1, 10) : 100;
    }
    if (scale == Scale::full && problem == Problem::queen) return 2;
    return scale <= Scale::small && random.chance(10) ? random.between(1, 3) : cases_in_a_file;
}

/// Null for a mix. Below full size every other trial is one, since state left from a case shows on an unlike one.
const Family* only_family(Problem problem, Scale scale, std::size_t index) {
    const std::span<const Family> families = families_of(problem);
    // The heavy round starts with the sealed family, on which a slow search is slowest.
    if (scale >= Scale::full) return &families[(index + (scale == Scale::heavy ? 2 : 0)) % families.size()];
    return scale < Scale::extreme && index % 2 == 0 ? &families[index / 2 % families.size()] : nullptr;
}

Trial trial_from(std::string name, Problem problem, const std::string& text) {
    if (problem != Problem::knight) {
        std::istringstream stream(text);
        return {std::move(name), read_boards(stream, problem)};
    }
    Trial trial{std::move(name), {}};
    const auto square = [&text](std::size_t at) { return Cell{'8' - text[at + 1], text[at] - 'a'}; };
    for (std::size_t at = 0; at < text.size(); at += 5) trial.cases.push_back({{}, square(at), square(at + 2)});
    return trial;
}

}  // namespace

std::string_view name_of(Scale scale) {
    constexpr std::array<std::string_view, 6> names{"tiny", "small", "medium", "extreme", "full", "heavy"};
    return names[static_cast<std::size_t>(scale)];
}

std::size_t round_length(Problem problem, Scale scale) {
    if (scale == Scale::extreme) return 1;
    return families_of(problem).size() * (scale >= Scale::full ? 1 : 2);
}

std::string_view trial_family_name(Problem problem, Scale scale, std::size_t index) {
    const Family* const only = only_family(problem, scale, index);
    return only != nullptr ? only->name : "mixed";
}

Trial make_trial(Problem problem, Scale scale, std::size_t index, std::uint64_t seed) {
    Random random(Random(seed).next() ^ Random(index * 8 + static_cast<std::size_t>(scale)).next() >> 1);
    const std::span<const Family> families = families_of(problem);
    const Family* const only = only_family(problem, scale, index);
    Trial trial{std::string(trial_family_name(problem, scale, index)), {}};
    const std::int64_t count = case_count(problem, only, scale, random);
    if (problem == Problem::queen && scale == Scale::extreme) add_longest_slides(trial.cases);
    for (std::int64_t number = std::ssize(trial.cases); number < count; ++number) {
        const Family* family = only;
        if (family == nullptr)
            family = &families[random.chance(60) ? 0 : to_index(random.below(static_cast<Coord>(families.size())))];
        trial.cases.push_back(random_case(problem, *family, scale, random, number));
    }
    return trial;
}

Trial sample_trial(Problem problem) {
    if (problem == Problem::knight) return trial_from("sample", problem, "e2e4 a1b2 b2c3 a1h8 a1h7 h8a1 b1c3 f6f6");
    if (problem == Problem::queen)
        return trial_from("sample", problem, "3\nS..\n...\n..F\n3\nS..\nXX.\nF..\n3\nS..\nXXX\n..F\n");
    return trial_from("sample", problem, "7\ns...##.\n.#.....\n.......\n..#....\n..#...#\n###...#\n......e\n");
}

Trial edge_trial(Problem problem) {
    if (problem == Problem::knight)
        return trial_from("edges", problem, "a1a1 a1b3 a1b2 g7h8 b7a8 h1g2 d4d5 d4f6 a8h1 a1a1");
    if (problem == Problem::queen) {
        return trial_from("edges", problem,
                          "SF\n..\n\nSX\nXF\n\nS..\n..F\n\n..S\nF..\n\n.X.S\nF...\n\nS.\n..\n.F\n\nFX\nXX\nXS\n\nSXF\n."
                          "X.\n\nFXS\nX.X\n");
    }
    return trial_from("edges", problem,
                      "s.\n.e\n\ns#\n#e\n\ns#\n.e\n\ns#.\n.#.\n.#e\n\ns....\n####.\n.....\n.####\n....e\n\n"
                      "s#...\n.#.#.\n.#.#.\n.#.#.\n...#e\n\ns..\n###\n..e\n\n"
                      // A route too long for a signed char.
                      "s#.....#...#....\n...###.#.#.#.##.\n###....#.#.#..#.\n#...#.#..#..#.#.\n"
                      "..##.#..#..#..#.\n.##....#..#..#..\n.#..###..#..##.#\n...#....#..###..\n"
                      "###..###..#...#.\n...#.....#..#.#.\n.#..######.#..#.\n..#...##...#.#..\n"
                      "#.#.#....###..#.\n..#######...#...\n.#.#...#..#..###\n.....#...#.....e\n");
}

}  // namespace gridsolve
