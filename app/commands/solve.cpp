#include "batch/answerer.hpp"
#include "commands/commands.hpp"
#include "io/output.hpp"
#include "io/stopwatch.hpp"

#include <fmt/format.h>

namespace gridsolve::app {

Outcome run(const SolveOptions& options) {
    const Stopwatch total;
    const SolveSettings settings = resolve(options);
    std::optional<ImageSeries> images;
    if (settings.image) {
        std::vector<std::string> inputs = settings.files;
        if (settings.queries) inputs.push_back(*settings.queries);
        images.emplace(*settings.image, std::move(inputs));
    }
    Answerer answerer(settings, print_for_user, images ? &*images : nullptr);
    try {
        if (settings.given) answerer.answer_case(*settings.given);
        for (const std::string& input : settings.files) answerer.answer_file(input);
    } catch (const std::runtime_error&) {
        if (images) images->finish(false);
        throw;
    }
    if (images) images->finish(true);
    if (options.time) {
        const Totals& totals = answerer.totals();
        write_diagnostic(fmt::format("cases: {}, read: {:.3f} ms, solve: {:.3f} ms, total: {:.3f} ms\n", totals.cases,
                                     totals.read_seconds * 1e3, totals.solve_seconds * 1e3, total.seconds() * 1e3));
    }
    return Outcome::success;
}

}  // namespace gridsolve::app
