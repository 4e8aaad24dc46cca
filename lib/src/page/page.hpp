// The page of `--image FILE.html`, which plays a search.
//
// recorder.hpp searches a case again, plainly, through the Machine that defines its moves. view.hpp puts that recording
// on a board: map_view.cpp for rule options, and language_view.cpp for the language, where playable.hpp picks the
// searches. failure.hpp sets a solution's mistake beside the right search, and parting.hpp finds where they first
// differ. A Page packs views as JSON, deflated and in base64, so no text of the user's is ever markup. It adds
// page.html, page.css and the scripts, which know no rule: data.js unpacks a view, layout.js places its cells, board.js
// draws them, and player.js has the controls.
#pragma once

#include "page/parting.hpp"

namespace gridsolve {

struct PageCase {
    std::string name;
    /// One, or two that play side by side.
    std::vector<View> views;
    std::optional<Parting> parting{};
};

class Page {
public:
    static constexpr std::int64_t most_cases = 10'000;
    static constexpr std::int64_t most_megabytes = 100;

    explicit Page(const ProblemSpec& problem);

    /// A paragraph to stand under the title.
    void add_note(std::string_view note);

    /// Throws std::length_error beyond the limits. With `opens`, the page starts at this case and not at its first.
    void add(const PageCase& shown, bool opens = false);
    [[nodiscard]] bool is_empty() const { return list_.empty(); }
    [[nodiscard]] std::string html() const;

private:
    std::string title_;
    std::vector<std::string> notes_;
    /// Each case's name and answer.
    std::vector<std::pair<std::string, std::string>> list_;
    std::size_t first_shown_ = 0;
    std::string packed_cases_;
};

}  // namespace gridsolve
