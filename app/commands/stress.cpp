#include "commands/commands.hpp"
#include "io/atomic_file.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "judge/hunt.hpp"
#include "report/json.hpp"
#include "report/verdict_text.hpp"
#include "values.hpp"

#include <algorithm>
#include <cmath>

namespace gridsolve::app {
namespace {

constexpr double usual_budget = 30;

std::string repeat_command(const StressOptions& options, const StressResult& result, double budget) {
    const ProgramOptions& program = options.program;
    std::vector<std::string> words{options.invoked_as, "stress", std::string(name_of(result.problem)), "--seed",
                                   std::to_string(result.seed)};
    const auto add = [&words](const char* flag, const Given& value) {
        if (value) words.insert(words.end(), {flag, *value});
    };
    // A late failure must still be reached on a machine that is slower next time.
    const bool was_late = 2 * result.seconds > budget;
    add("--budget", was_late ? std::to_string(std::lround(2 * result.seconds) + 1) : options.budget);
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
    if (!exists(path)) AtomicFile{path};
}

}  // namespace

Outcome run(const StressOptions& options) {
    const Rules rules = rules_from(options.program);
    const std::uint64_t seed = seed_from(options.seed);
    const double budget = options.budget ? seconds_from("--budget", *options.budget) : usual_budget;
    const TextCanvas canvas = output_canvas(options.color);
    if (options.program.command.empty())
        throw std::invalid_argument("name the program after --, as in 'gridsolve stress queen -- ./solution'");
    if (options.save) check_save_path(*options.save, options.program.command);

    Program program(options.program.command);
    StressResult result = hunt(program, rules, seed, budget);
    std::exception_ptr save_error;
    if (result.failure) {
        result.failure->command = repeat_command(options, result, budget);
        try {
            if (options.save) write_file(*options.save, result.failure->input);
            result.failure->saved_as = options.save;
        } catch (const std::runtime_error&) {
            save_error = std::current_exception();
        }
    }
    write_output(options.program.json ? json_line(result) : stress_text(result, canvas));
    if (save_error) std::rethrow_exception(save_error);
    return result.failure ? Outcome::failed_verdict : Outcome::success;
}

}  // namespace gridsolve::app
