#include "cli/hints.hpp"
#include "cli/settings.hpp"
#include "cli/values.hpp"
#include "commands/commands.hpp"
#include "io/atomic_file.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "io/stopwatch.hpp"
#include "programs/program.hpp"
#include "report/json.hpp"
#include "report/verdict_text.hpp"

#include <algorithm>
#include <filesystem>

namespace gridsolve::app {
namespace {

/// One line on a terminal, rewritten in place.
class ProgressLine {
public:
    ProgressLine() = default;
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;
    ~ProgressLine() { replace(""); }

    void show(const std::string& text, bool urgent) {
        if (urgent || since_shown_.seconds() > 0.1) replace(text);
    }

private:
    void replace(const std::string& text) {
        since_shown_ = {};
        if (is_terminal_) write_diagnostic("\r\x1b[K" + text);
    }

    bool is_terminal_ = ::isatty(STDERR_FILENO) != 0;
    Stopwatch since_shown_;
};

StressResult hunt_with(Program& program, const ProblemSpec& problem, const HuntOptions& options) {
    const Stopwatch clock;
    ProgressLine progress;
    return hunt(problem, options,
                {std::bind_front(&Program::judge, &program), std::bind_front(&Stopwatch::seconds, &clock),
                 std::bind_front(&ProgressLine::show, &progress)});
}

std::string repeat_command(const StressOptions& options, const StressResult& result) {
    const ProgramOptions& program = options.program;
    std::vector<std::string> words{options.invoked_as, "stress", program.problem.value(), "--seed",
                                   std::to_string(result.seed)};
    const auto add = [&words](const char* flag, const Given& value) {
        if (value) words.insert(words.end(), {flag, *value});
    };
    add("--budget", options.budget);
    add("--time-limit", program.time_limit);
    add("--memory-limit", program.memory_limit);
    if (program.exact) words.emplace_back("--exact");
    words.emplace_back("--");
    words.insert(words.end(), program.command.begin(), program.command.end());
    return shell_line(words);
}

void check_save_path(const std::string& path, const std::vector<std::string>& command) {
    if (std::ranges::any_of(command, [&path](const std::string& word) { return is_same_file(path, word); })) {
        throw std::invalid_argument(path + ": --save would overwrite the program; choose another name");
    }
    // Better to learn now that it cannot be written than after the search. Opening a pipe twice would upset its reader.
    if (std::error_code absent; !std::filesystem::is_fifo(path, absent)) AtomicFile{path};
}

}  // namespace

Outcome run(const StressOptions& options) {
    const ProgramSettings settings = resolve(options.program);
    HuntOptions hunting{settings.limits, seed_from(options.seed)};
    if (options.budget) hunting.budget_seconds = seconds_from("--budget", *options.budget);
    const TextCanvas canvas = canvas_from(options.color);
    warn_if_idle(options.color && options.program.json, "--color", "to --json");
    if (options.program.command.empty())
        throw std::invalid_argument("name the program after --, as in 'gridsolve stress queen -- ./solution'");
    if (options.save) check_save_path(*options.save, options.program.command);

    Program program(options.program.command, settings.comparing);
    StressReport report{settings.problem, hunt_with(program, settings.problem, hunting)};
    const StressResult& result = report.result;
    std::exception_ptr save_error;
    if (result.failure) {
        report.command = repeat_command(options, result);
        report.was_late = 2 * result.seconds > hunting.budget_seconds;
        try {
            if (options.save) write_file(*options.save, result.failure->input);
            report.saved_as = options.save;
        } catch (const std::runtime_error&) {
            save_error = std::current_exception();
        }
    }
    write_output(options.program.json ? json_line(report) : stress_text(report, canvas));
    if (save_error) std::rethrow_exception(save_error);
    return result.failure ? Outcome::failed_verdict : Outcome::success;
}

}  // namespace gridsolve::app
