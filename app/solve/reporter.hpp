// What is done with each answer of one input: its lines, its warning and its pictures.
#pragma once

#include "report/image_series.hpp"
#include "solve/pipeline.hpp"
#include "solve/settings.hpp"

namespace gridsolve::app {

class Reporter {
public:
    /// `images` is null without --image.
    Reporter(const Settings& settings, ReportFormat format, ImageSeries* images)
        : settings_(&settings), format_(std::move(format)), images_(images) {}

    [[nodiscard]] const Settings& settings() const { return *settings_; }
    [[nodiscard]] AnswerStyle style() const { return format_.style; }

    /// The solver has the grid loaded. An end on a wall is unreachable.
    void answer(Printed& out, std::int64_t case_number, SquarePair ends, const Grid& grid, Solver& solver) const;
    void answer(Printed& out, std::int64_t case_number, SquarePair ends, const KnightBoard& board) const;
    /// For an answer that is already known, and has no picture.
    void print(Printed& out, const Answer& answer) const { append_answer(out.text, answer, format_); }

private:
    [[nodiscard]] bool draws() const { return settings_->canvas || images_ != nullptr; }
    void draw(Printed& out, std::optional<Scene> scene) const;

    const Settings* settings_;
    ReportFormat format_;
    ImageSeries* images_;
};

void add_warning(Printed& out, const std::string& path, Place place, std::int64_t case_number,
                 const std::string& warning);

}  // namespace gridsolve::app
