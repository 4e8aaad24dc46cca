#include "cli/hints.hpp"
#include "cli/values.hpp"
#include "commands/commands.hpp"
#include "io/atomic_file.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "model/grid_bits.hpp"
#include "testkit/families.hpp"
#include "testkit/trials.hpp"
#include "unicode/text.hpp"

#include <fmt/format.h>

#include <filesystem>

namespace gridsolve::app {
namespace {

void list_families(const ProblemSpec& problem) {
    for (const Family& family : families_of(problem)) {
        const std::string walls = family.wall_percent ? fmt::format(" (--walls {})", *family.wall_percent) : "";
        write_output(fmt::format("{:<11}{}{}\n", family.name, family.description, walls));
    }
}

void write_suite(const ProblemSpec& problem, const std::filesystem::path& folder, std::uint64_t seed, bool force) {
    const std::vector<SuiteEntry> entries = suite_entries(problem, seed);
    const auto path_of = [&folder](const SuiteEntry& entry, const char* extension) {
        return (folder / entry.name).string() + extension;
    };
    for (const SuiteEntry& entry : entries) {
        for (const char* const extension : {".in", ".ans"}) {
            if (force || !exists(path_of(entry, extension))) continue;
            throw std::invalid_argument(path_of(entry, extension) + ": the file exists; give --force to overwrite it");
        }
    }
    for (const SuiteEntry& entry : entries) {
        const std::filesystem::path parent = (folder / entry.name).parent_path();
        if (std::error_code error; !std::filesystem::create_directories(parent, error) && error) {
            throw std::system_error(error, parent.string() + ": cannot make the folder");
        }
        const TestCases cases = entry.make();
        AtomicFile input(path_of(entry, ".in"));
        AtomicFile answers(path_of(entry, ".ans"));
        input.write(input_text(problem, cases));
        answers.write(output_text(problem, cases));
        input.commit_with(answers);
    }
    write_diagnostic(
        message_line(fmt::format("wrote {} under {}", counted(std::ssize(entries), "test"), folder.string())));
}

const Family& family_from(const ProblemSpec& problem, const std::string& name) {
    if (const Family* const family = find_family(problem, name)) return *family;
    std::vector<std::string_view> names;
    for (const Family& family : families_of(problem)) names.push_back(family.name);
    const std::optional<std::string_view> match = close_match(name, names);
    throw std::invalid_argument(fmt::format("unknown family {}; {}--list describes them", excerpt(name),
                                            match ? fmt::format("did you mean '{}'? ", *match) : ""));
}

CaseRecipe recipe_from(const GenOptions& options, const Family& family) {
    if (family.pair != nullptr && (options.size || options.walls || options.ends)) {
        throw std::invalid_argument(
            "the knight's pairs are on the chessboard, so --size, --walls and --ends do not apply");
    }
    if (options.walls && !family.wall_percent)
        throw std::invalid_argument(
            fmt::format("the family '{}' scatters no walls, so --walls does not apply", family.name));
    CaseRecipe recipe{size_from("--size", options.size.value_or("10"), Grid::max_side)};
    if (recipe.size.cells() < 2 || !fits_grid(recipe.size))
        throw std::invalid_argument(fmt::format("--size takes from 2 to {} cells", Grid::max_cells));
    if (options.walls) recipe.wall_percent = static_cast<Coord>(whole_number("--walls", *options.walls, 0, 100));
    recipe.ends = static_cast<EndPlacement>(choice_from("--ends", options.ends, "corners|random"));
    return recipe;
}

void write_input(const ProblemSpec& problem, GenOptions options) {
    // `random30` is short for `random` with --walls 30.
    std::string name = options.family.value_or("random");
    if (const std::size_t digits = name.find_last_not_of("0123456789") + 1;
        digits > 0 && digits < name.size() && !options.walls) {
        options.walls = name.substr(digits);
        name.resize(digits);
    }
    const Family& family = family_from(problem, name);
    const CaseRecipe recipe = recipe_from(options, family);
    const std::int64_t cases =
        options.cases ? whole_number("--cases", *options.cases, 1, most_cases) : family.usual_cases;
    Random random(seed_from(options.seed));
    std::string text = count_text(problem, cases);
    for (std::int64_t index = 0; index < cases; ++index) {
        append_case_text(text, problem, generate(family, recipe, random, index));
        if (text.size() < std::size_t{1} << 16 && index + 1 < cases) continue;
        write_output(text);
        text.clear();
    }
}

}  // namespace

Outcome run(const GenOptions& options) {
    const ProblemSpec problem = problem_from(options.problem);
    if (options.force && !options.suite) throw std::invalid_argument("--force goes with --suite");
    if (options.list) {
        warn_if_idle(options.family || options.size || options.walls || options.cases || options.ends || options.seed ||
                         options.suite,
                     "an option beside --list", "to the list");
        list_families(problem);
    } else if (options.suite) {
        if (options.family || options.size || options.walls || options.cases || options.ends) {
            throw std::invalid_argument("--suite picks its own families and sizes, and takes only --seed and --force");
        }
        write_suite(problem, *options.suite, seed_from(options.seed), options.force);
    } else {
        write_input(problem, options);
    }
    return Outcome::success;
}

}  // namespace gridsolve::app
