#include "batch/file_run.hpp"
#include "cli/messages.hpp"
#include "commands/commands.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "io/stopwatch.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

#include <filesystem>

namespace gridsolve::app {

namespace {

void answer_all(const SolveOptions& options, const SolveSettings& settings, const Stopwatch& total) {
    DerivedFiles derived(settings.force);
    std::optional<ImageSeries> images;
    if (settings.image) images.emplace(*settings.image, settings.all_inputs, derived);
    Answerer answerer(settings, print_for_user, images ? &*images : nullptr);
    FileRun files(settings, images ? &*images : nullptr, derived);
    const auto finish = [&](bool is_whole) {
        if (images) images->finish(is_whole);
        derived.commit();
    };
    std::int64_t bad_files = 0;
    try {
        if (settings.given) answerer.answer_case(*settings.given);
        bad_files = files.run();
    } catch (const FileConflict&) {
        throw;
    } catch (const std::exception&) {
        // What came before a bad case is kept.
        finish(false);
        throw;
    }
    finish(true);
    if (options.time) {
        const Totals& totals = settings.given ? answerer.totals() : files.totals();
        write_diagnostic(formatted("cases: {}, read: {:.3f} ms, solve: {:.3f} ms, total: {:.3f} ms\n", totals.cases,
                                   totals.read_seconds * 1e3, totals.solve_seconds * 1e3, total.seconds() * 1e3));
    }
    if (bad_files > 0)
        throw std::runtime_error(
            formatted("{} of {} could not be answered", bad_files, counted(files.files(), "file")));
}

/// A file that cannot be read is no verdict on its text. Nothing is opened, since a pipe can be opened only once.
void require_readable(const std::string& path) {
    if (path == standard_input) return;
    errno = EISDIR;
    if (std::error_code absent; std::filesystem::is_directory(path, absent) || ::access(path.c_str(), R_OK) != 0)
        throw_system_error(path + ": cannot read");
}

}  // namespace

Outcome run(const SolveOptions& options) {
    const Stopwatch total;
    SolveSettings settings = resolve(options);
    if (options.group) settings.problem = group_from(settings.problem, *options.group);
    if (options.kattis) std::ranges::for_each(settings.files, require_readable);
    try {
        answer_all(options, settings, total);
    } catch (const FileError& error) {
        if (!options.kattis) throw;
        write_diagnostic(message_line(error.what()) + error.underlined);
        return Outcome::kattis_wrong;
    }
    return options.kattis ? Outcome::kattis_accepted : Outcome::success;
}

}  // namespace gridsolve::app
