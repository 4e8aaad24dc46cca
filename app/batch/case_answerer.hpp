// What happens to each case once it is read: it is searched, and then worded and drawn.
#pragma once

#include "batch/image_series.hpp"
#include "cli/settings.hpp"
#include "io/file_source.hpp"
#include "io/output.hpp"
#include "io/stopwatch.hpp"
#include "problem/validator.hpp"
#include "report/answer_lines.hpp"
#include "search/searcher.hpp"
#include "search/small_boards.hpp"
#include "unicode/text.hpp"

#include <optional>

namespace gridsolve::app {

/// Numbers the cases of one input, and applies --case.
class CaseFilter {
public:
    explicit CaseFilter(std::optional<std::int64_t> only) : only_(only) {}

    /// The number of the last case read.
    [[nodiscard]] std::int64_t last() const { return last_; }
    /// How many cases to read next, so that they are all wanted or all unwanted.
    [[nodiscard]] std::size_t stride(std::size_t most) const {
        if (!only_) return most;
        return std::min(most, static_cast<std::size_t>(std::max(*only_ - last_ - 1, std::int64_t{1})));
    }
    /// Counts cases that were just read, and says whether they are wanted.
    bool admit(std::size_t cases) {
        last_ += static_cast<std::int64_t>(cases);
        return !only_ || is_satisfied();
    }
    [[nodiscard]] bool is_satisfied() const { return only_ == last_; }

    /// Throws ReadError if the input, which has ended, lacked the case.
    void check_end() const {
        if (only_)
            throw ReadError({},
                            "there is no case " + std::to_string(*only_) + ": the input has " + counted(last_, "case"));
    }

private:
    std::optional<std::int64_t> only_;
    std::int64_t last_ = 0;
};

/// What the threads that work on one input share.
struct Job {
    const SolveSettings& settings;
    /// Null without --image.
    ImageSeries* images;
    /// The file that holds the map, and the one that holds the cases. They differ only with --queries.
    std::string map_path;
    std::string cases_path = map_path;
    CaseFilter filter{settings.only_case};
    /// The map that the cases last said they were meant for.
    std::string named_map{};
};

/// Answers cases for one thread.
class CaseAnswerer {
public:
    explicit CaseAnswerer(const Job& job)
        : job_(&job),
          rules_(job.settings.problem.rules),
          question_(job.settings.question()),
          format_{job.settings.json, job.settings.path, job.settings.json && job.settings.time},
          wording_(job.settings.problem.has_one_wording() ? &job.settings.problem.wording : nullptr),
          draws_(job.settings.canvas || job.images != nullptr),
          plays_(job.images != nullptr && job.images->is_page()) {
        question_.takes_rows = question_.ask == Ask::distances && !format_.json && !draws_;
        if (job.map_path != standard_input) format_.file = job.map_path;
        if (job.settings.problem.rule_set) solver_.emplace(job.settings.problem);
    }

    /// The map must stay as it is while its cases are answered.
    void load(const Map& map, Queries queries, const RuleNumbers& numbers = {}, bool is_in_pixels = false) {
        map_ = &map;
        is_in_pixels_ = is_in_pixels;
        numbers.apply_to(rules_);
        searcher_.load(map, rules_, queries);
    }

    void answer(Printed& out, std::int64_t number, const Case& given) {
        if (solver_) return answer_in_language(out, number, given);
        load(given.puzzle.map, Queries::few, given.numbers, given.is_in_pixels);
        answer(out, number, given.puzzle.ends, given.notations);
    }

    void answer(Printed& out, std::int64_t number, const Ends& ends, PerEnd<Notation> notations) {
        // The clock is read only when asked for, since it costs as much as a small board.
        const std::optional<Stopwatch> watch = format_.with_seconds ? std::optional(Stopwatch()) : std::nullopt;
        try {
            // Every member is given, or the compiler would first clear the whole, which slows small boards.
            Solved solved{*map_,
                          ends,
                          notations,
                          searcher_.answer(ends, question_),
                          number,
                          question_.ask,
                          watch ? watch->seconds() : 0,
                          question_.takes_rows ? stream_to(out) : nullptr};
            append_answer(out.text, solved,
                          wording_ != nullptr ? *wording_ : job_->settings.problem.wording_for(solved), format_);
            if (draws_) show(out, std::move(solved));
        } catch (const std::length_error& error) {
            throw ReadError({}, error.what()).within_case(number);
        } catch (const std::invalid_argument& error) {
            // A case that gives its own size may be too large for its rules.
            if (job_->settings.problem.is_command) throw;
            throw ReadError({}, error.what()).within_case(number);
        }
    }

    /// The search for boards like this one, if the number of moves alone decides all that is printed for each.
    [[nodiscard]] std::optional<SmallBoards> small_boards_like(const Puzzle& puzzle) const {
        const auto is_plain = [](const Template& text) {
            return std::ranges::all_of(text.parts(), [](const Template::Part& part) {
                return part.field == Field::text || part.field == Field::answer;
            });
        };
        const bool suits = !solver_ && !format_.json && wording_ != nullptr && is_plain(wording_->found) &&
                           is_plain(wording_->none) && SmallBoards::suit(puzzle, rules_, question_);
        return suits ? std::optional(SmallBoards(rules_.movement)) : std::nullopt;
    }

private:
    [[gnu::noinline]] const TableStream* stream_to(const Printed& out) {
        return &(stream_ = {&searcher_, [&out] { out.drain(); }});
    }

    // A case that fails prints none of its answers.
    [[gnu::noinline]] void answer_in_language(Printed& out, std::int64_t number, const Case& given) {
        const SolveSettings& settings = job_->settings;
        Printed answers{number > 1 && !settings.only_case && !settings.json ? settings.problem.wording.between : "",
                        ""};
        within_case(number, [&] {
            Stopwatch watch;
            std::int64_t count = 0;
            solver_->each_answer(given.input, number, {settings.path, draws_}, [&] {
                append_answer(answers.text, *solver_, settings.problem, format_, std::exchange(watch, {}).seconds());
                if (plays_) job_->images->play(*solver_, job_->cases_path, number, ++count);
                if (settings.canvas || (draws_ && !plays_)) draw(answers, scene_of(solver_->picture()));
                CaseSolver::check_output(answers.text);
            });
        });
        out.text += answers.text;
    }

    [[gnu::noinline]] void show(Printed& out, Solved solved) const {
        const SolveSettings& settings = job_->settings;
        if (plays_) job_->images->play(solved, rules_, settings.problem, job_->cases_path);
        if (settings.canvas || !plays_) draw(out, scene_for(std::move(solved), settings.problem));
    }

    void draw(Printed& out, std::optional<Scene> scene) const {
        if (job_->settings.canvas) out.text += shown(scene, *job_->settings.canvas);
        if (job_->images == nullptr || plays_) return;
        if (!scene) {
            throw std::runtime_error("the route covers too much of the board for --image: the limit is " +
                                     std::to_string(most_window_cells) + " cells");
        }
        scene->is_in_pixels = is_in_pixels_;
        job_->images->add(std::move(*scene));
    }

    const Job* job_;
    Rules rules_;
    Question question_;
    AnswerFormat format_;
    /// Null if it depends on the case.
    const Wording* wording_;
    bool draws_;
    bool plays_;
    Searcher searcher_;
    TableStream stream_{};
    /// For a problem in the rule language.
    std::optional<CaseSolver> solver_;
    const Map* map_ = nullptr;
    bool is_in_pixels_ = false;
};

}  // namespace gridsolve::app
