// The one road from bytes to cases to answers, for any subcommand that needs answers.
#pragma once

#include "solve/reporter.hpp"

namespace gridsolve::app {

class Answerer {
public:
    /// `images` is null without --image. The settings must outlive it.
    Answerer(const Settings& settings, Pipeline::Print print, ImageSeries* images = nullptr)
        : settings_(&settings), print_(std::move(print)), images_(images) {}

    /// Throws at the first bad case, naming the file, once the answers before it are printed.
    void answer_file(const std::string& path);
    void answer_pair(SquarePair pair);

    [[nodiscard]] const Totals& totals() const { return totals_; }

private:
    void answer_boards(const std::string& path, BoardReader& reader, Pipeline& pipeline);
    void answer_queries(const std::string& path, BoardReader& reader, Pipeline& pipeline);
    [[nodiscard]] Reporter reporter_for(const std::string& path, bool for_pairs) const;

    const Settings* settings_;
    Pipeline::Print print_;
    ImageSeries* images_;
    Totals totals_;
};

}  // namespace gridsolve::app
