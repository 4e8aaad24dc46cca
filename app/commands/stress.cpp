#include "cli/canvas.hpp"
#include "cli/messages.hpp"
#include "cli/settings.hpp"
#include "commands/commands.hpp"
#include "io/atomic_file.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "io/progress.hpp"
#include "io/stopwatch.hpp"
#include "page/failure.hpp"
#include "page/playable.hpp"
#include "problem/changes.hpp"
#include "problem/values.hpp"
#include "programs/sanitized.hpp"
#include "report/answer_lines.hpp"
#include "report/json.hpp"
#include "report/verdict_text.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

#include <algorithm>
#include <filesystem>

namespace gridsolve::app {
namespace {

StressResult stress_test(const TestedProblem& problem, const Solution& solution, const ProgramSettings& settings,
                         StressPlan options) {
    Runner runner(settings.comparing, solution.folder(settings.problem.spec.interface));
    ProgressLine progress;
    if (solution.is_source()) progress.show("compiling " + solution.name());
    const Stopwatch building;
    options.limits = settings.limits_for(solution.language_name());
    const BuildPlan plan{options.limits, settings.problem.spec.cpp_standards, settings.problem.spec.interface};
    const Build build = solution.build(runner, plan);
    if (solution.is_native_source()) options.sanitized_build_seconds = 2 * building.seconds();
    if (!build.launch) {
        StressResult result;
        result.seed = options.seed;
        result.failure.emplace().judgement = build.failure;
        return result;
    }
    if (solution.is_source()) options.source = contents_of(solution.name(), Contents::bytes);
    SanitizedBuild sanitized(solution, runner, plan);
    // A slow compiler must not use up the budget.
    const Stopwatch clock;
    return stress(
        problem, options,
        {std::bind_front(&Runner::observe, &runner, *build.launch), std::bind_front(&Stopwatch::seconds, &clock),
         std::bind_front(&ProgressLine::show, &progress), std::bind_front(&SanitizedBuild::is_ready, &sanitized),
         std::bind_front(&SanitizedBuild::run, &sanitized)});
}

std::string repeat_command(const StressOptions& options, const StressResult& result) {
    const ProgramOptions& program = options.program;
    std::vector<std::string> words{options.invoked_as, "stress", program.problem.name.value()};
    for (const auto& [rule, text] : program.problem.rules.all()) {
        words.push_back(program.problem.rules.flag(rule));
        // A value such as -1,2 would pass for an option by itself.
        if (text.starts_with('-')) {
            words.back() += '=' + text;
        } else if (!option_of(rule).value.empty()) {
            words.push_back(text);
        }
    }
    words.insert(words.end(), {"--seed", std::to_string(result.seed)});
    const auto add = [&words](const char* flag, const OptionalArg& value) {
        if (value) words.insert(words.end(), {flag, *value});
    };
    add("--budget", options.budget);
    add("--max-size", options.max_size);
    add("--max-cases", options.max_cases);
    add("--time-limit", program.time_limit);
    add("--memory-limit", program.memory_limit);
    if (program.exact) words.emplace_back("--exact");
    words.emplace_back("--");
    words.insert(words.end(), program.command.begin(), program.command.end());
    return shell_line(words);
}

void narrow(ProblemSpec& problem, const StressOptions& options) {
    const auto naming = [](const std::string& flag, const auto& work) {
        try {
            work();
        } catch (const std::invalid_argument& error) {
            throw std::invalid_argument(flag + " leaves no test: " + error.what());
        }
    };
    if (options.max_size) {
        const Size most = size_from("--max-size", *options.max_size, OpenBoard::max_side);
        naming("--max-size", [&] {
            narrow_size(problem.format, most);
            if (const SizeRanges sizes = TestedProblem(problem).sizes; !sizes.has_room(sizes.nearest_to(most)))
                throw std::invalid_argument("the board is too small for its marks");
        });
    }
    if (options.max_cases) {
        const std::int64_t most = whole_number("--max-cases", *options.max_cases, 1);
        naming("--max-cases", [&] { narrow_cases(problem, most); });
    }
}

void check_output_path(std::string_view flag, const std::string& path, const ProgramOptions& program,
                       const ProblemSpec& problem) {
    if (problem.name.empty() && is_same_file(path, program.problem.name.value()))
        throw std::invalid_argument(
            formatted("{}: {} would overwrite the problem file; choose another name", path, flag));
    if (std::ranges::any_of(program.command, [&path](const std::string& word) { return is_same_file(path, word); })) {
        throw std::invalid_argument(formatted("{}: {} would overwrite the program; choose another name", path, flag));
    }
    check_writable(path);
}

void check_page_path(const std::string& path, const StressOptions& options, const ProblemSpec& problem) {
    if (!lower_case(path).ends_with(".html"))
        throw std::invalid_argument("for stress, --image takes a name that ends in .html, not " + excerpt(path));
    const auto whole = [](const std::string& name) {
        return std::filesystem::weakly_canonical(std::filesystem::absolute(name));
    };
    if (options.save && whole(path) == whole(*options.save))
        throw std::invalid_argument("--save and --image name the same file");
    playable_in(problem);  // It refuses a problem that no page can play.
    check_output_path("--image", path, options.program, problem);
}

std::string page_of(const TestedProblem& problem, const StressFailure& failure) {
    const Judgement& judgement = failure.judgement;
    Page page(problem.stated);
    page.add_note(formatted("{}: {}", name_of(judgement.verdict),
                            judgement.mismatch ? mismatch_text(*judgement.mismatch) : judgement.cause));
    if (failure.likely_cause) page.add_note("Likely cause: " + *failure.likely_cause);
    add_failure(page, problem, failure, [&](Solved solved) { return scene_for(std::move(solved), problem.stated); });
    return page.html();
}

}  // namespace

Outcome run(const StressOptions& options) {
    ProgramSettings settings = resolve(options.program);
    ProblemSpec& problem = settings.problem.spec;
    narrow(problem, options);
    const TestedProblem tested(problem);
    check_for_tests(tested, options.program.problem.name.value());
    StressPlan plan{{}, seed_from(options.seed)};
    if (options.budget) plan.budget_seconds = seconds_from("--budget", *options.budget);
    const TextCanvas canvas = canvas_from(options.color);
    refuse_if_idle(options.color == "always" && options.program.json, "--color always", "to --json");
    if (options.program.command.empty())
        throw std::invalid_argument("name the program after --, as in 'gridsolve stress queen -- ./solution'");
    if (options.save) check_output_path("--save", *options.save, options.program, problem);
    if (options.image) check_page_path(*options.image, options, problem);

    StressReport report{problem, stress_test(tested, Solution(options.program.command, settings.problem.spec.interface),
                                             settings, plan)};
    const StressResult& result = report.result;
    if (result.falls_short) warn_of_shortfall();
    std::exception_ptr save_error;
    const bool has_input = result.failure && result.failure->judgement.verdict != Verdict::compile_error;
    if (has_input) {
        report.command = repeat_command(options, result);
        report.was_late = 2 * result.seconds > plan.budget_seconds;
        try {
            if (options.save) write_file(*options.save, result.failure->input);
            report.saved_as = options.save;
        } catch (const std::runtime_error&) {
            save_error = std::current_exception();
        }
    }
    write_output(options.program.json ? json_line(report) : stress_text(report, canvas));
    if (options.image && has_input) write_file(*options.image, page_of(tested, *result.failure));
    if (options.image && !has_input)
        write_diagnostic(message_line("no input failed, so " + *options.image + " was not written"));
    if (save_error) std::rethrow_exception(save_error);
    return result.failure ? Outcome::failed_verdict : Outcome::success;
}

}  // namespace gridsolve::app
