#include "cli/chosen_problem.hpp"
#include "cli/messages.hpp"
#include "commands/commands.hpp"
#include "commands/gen_folder.hpp"
#include "io/output.hpp"
#include "model/grid_bits.hpp"
#include "problem/values.hpp"
#include "testkit/trials.hpp"
#include "unicode/formatted.hpp"
#include "unicode/spelling.hpp"
#include "unicode/text.hpp"

namespace gridsolve::app {
namespace {

void list_families(const ProblemSpec& problem) {
    std::string list;
    for (const Family& family : families_of(problem)) {
        const std::string walls = family.wall_percent ? formatted(" (--walls {})", *family.wall_percent) : "";
        list += formatted("{:<11}{}{}\n", family.name, family.description, walls);
    }
    write_output(list);
}

const Family& family_from(const ProblemSpec& problem, const std::string& name) {
    if (const Family* const family = find_family(problem, name)) return *family;
    std::vector<std::string_view> names;
    for (const Family& family : families_of(problem)) names.push_back(family.name);
    const std::optional<std::string_view> match = close_match(name, names);
    throw std::invalid_argument(formatted("unknown family {}; {}--list describes them", excerpt(name),
                                          match ? formatted("did you mean '{}'? ", *match) : ""));
}

/// A command may go beyond its judge's limits, and a file beyond any that it leaves open.
void make_room(ProblemSpec& problem, Size size) {
    Format& format = problem.format;
    for (const Quantity lines : {Quantity::rows, Quantity::cols}) {
        if (problem.is_command || !format.limit(lines)) format.limit(lines) = format.widest(lines);
    }
    if (problem.is_command) format.is_square = false;
    if (const Size nearest = TestedProblem(problem).sizes.nearest_to(size); nearest != size)
        throw std::invalid_argument(
            formatted("the problem allows no board of {}; the nearest is {}", name_of(size), name_of(nearest)));
}

Size size_for(ProblemSpec& problem, const GenOptions& options) {
    const Format& format = problem.format;
    if (format.has_open_board() && (options.walls || options.ends || (options.size && format.board))) {
        throw std::invalid_argument(
            problem.rule_set ? formatted("the problem makes its own board, so {}--walls and --ends do not apply",
                                         format.board ? "--size, " : "")
            : format.board   ? "the pairs are on one open board, so --size, --walls and --ends do not apply"
                             : "the board is open, so --walls and --ends do not apply");
    }
    if (!options.size)
        return TestedProblem(problem).sizes.nearest_to(format.board ? Size{OpenBoard::max_side, OpenBoard::max_side}
                                                                    : Size{10, 10});
    const Size size = size_from("--size", *options.size, static_cast<Coord>(format.widest(Quantity::rows).most));
    if (!format.has_open_board() && (size.cells() < (problem.is_command ? 2 : 1) || !fits_grid(size)))
        throw std::invalid_argument(formatted("--size takes from 2 to {} cells", Grid::max_cells));
    make_room(problem, size);
    return size;
}

CaseRecipe recipe_from(ProblemSpec& problem, const GenOptions& options, const Family& family) {
    const Size size = size_for(problem, options);
    CaseRecipe recipe{.size = size,
                      .levels = static_cast<Coord>(std::clamp(std::min(size.rows, size.cols) / 3, 1, 30)),
                      .span = std::max(size.rows, size.cols),
                      .may_move_ends = !options.ends,
                      .may_grow = !options.size,
                      .keeps_walls = true};
    if (options.walls && !family.wall_percent)
        throw std::invalid_argument(
            formatted("the family '{}' scatters no walls, so --walls does not apply", family.name));
    if (options.walls) recipe.wall_percent = static_cast<Coord>(whole_number("--walls", *options.walls, 0, 100));
    if (options.ends == "random") recipe.ends = EndPlacement::random;
    if (problem.is_command && recipe.ends == EndPlacement::random) problem.promises.corners = false;
    const bool has_free_end = TestedProblem(problem).has_free_end();
    refuse_if_idle(options.ends && !has_free_end && !problem.is_command, "--ends", "where the problem places the ends");
    if (!has_free_end) recipe.ends = EndPlacement::corners;
    return recipe;
}

void write_input(ProblemSpec problem, GenOptions options) {
    // `random30` is short for `random` with --walls 30.
    std::string name = options.family.value_or("random");
    if (const std::size_t digits = name.find_last_not_of("0123456789") + 1;
        digits > 0 && digits < name.size() && !options.walls) {
        options.walls = name.substr(digits);
        name.resize(digits);
    }
    const Family& family = family_from(problem, name);
    const CaseRecipe recipe = recipe_from(problem, options, family);
    const Range allowed = problem.is_command ? Range{1, most_cases} : problem.format.allowed(Quantity::cases);
    if (allowed.most == 1 && options.cases && options.cases != "1")
        throw std::invalid_argument("an input of this problem has just one case; for many inputs, give --suite");
    const std::int64_t cases = options.cases ? whole_number("--cases", *options.cases, allowed.least, allowed.most)
                                             : allowed.nearest_to(family.usual_cases);
    if (recipe.size.cells() > problem.most_total_cells / cases)
        throw std::invalid_argument(
            formatted("the problem allows {} cells in all the cases of an input; lower --size or --cases",
                      problem.most_total_cells));
    const std::uint64_t seed = seed_from(options.seed);
    const TestedProblem tested(problem);
    CaseMaker maker(tested, seed);
    InputWriter writer(tested.format);
    Random boards(seed);
    std::string text;
    writer.append_opening(text, cases);
    for (std::int64_t index = 0; index < cases; ++index) {
        writer.append_case(text, maker.make(family, recipe, boards, index));
        if (index + 1 == cases) writer.append_ending(text);
        if (text.size() < std::size_t{1} << 16 && index + 1 < cases) continue;
        write_output(text);
        text.clear();
    }
}

}  // namespace

Outcome run(const GenOptions& options) {
    if (options.force && !options.suite && !options.package)
        throw std::invalid_argument("--force requires --suite or --package");
    const ProblemSpec whole = ChosenProblem(options.problem).spec;
    const TestedProblem tested(options.group ? group_from(whole, *options.group) : whole);
    const ProblemSpec& problem = tested.stated;
    if (!options.list) check_for_tests(tested, options.problem.name.value());
    if (options.list) {
        refuse_if_idle(options.family || options.size || options.walls || options.cases || options.ends ||
                           options.seed || options.suite || options.package,
                       "an option beside --list", "to the list");
        list_families(problem);
    } else if (options.suite) {
        gen_suite(tested, *options.suite, seed_from(options.seed), options.force);
    } else if (options.package) {
        gen_package(tested, *options.package, seed_from(options.seed), options.force);
    } else {
        write_input(problem, options);
    }
    return Outcome::success;
}

}  // namespace gridsolve::app
