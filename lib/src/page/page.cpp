// The names in the JSON are those that data.js reads.
#include "page/page.hpp"

#include "codecs/base64.hpp"
#include "model/embedded_files.hpp"
#include "unicode/text.hpp"

#include <zlib.h>
#include <nlohmann/json.hpp>

namespace gridsolve {

EmbeddedFiles page_files();

namespace {

using PageJson = nlohmann::json;

/// The totals that a case's searches have, in order. A step of the play is an index of one.
class Timeline {
public:
    explicit Timeline(std::span<const View> views) {
        for (const View& view : views) {
            for (const Recording& search : view.searches) {
                for (const Trace::State& state : search.trace.states) {
                    if (totals_.empty() || totals_.back() != state.stop.spent) totals_.push_back(state.stop.spent);
                }
            }
        }
        if (totals_.empty()) totals_.push_back(0);
        std::ranges::sort(totals_);
        totals_.erase(std::unique(totals_.begin(), totals_.end()), totals_.end());
    }

    /// The last step whose total is no higher.
    [[nodiscard]] std::int64_t step_of(Cost total) const {
        return std::ranges::upper_bound(totals_, total) - totals_.begin() - 1;
    }
    [[nodiscard]] PageJson names(Cost unit) const {
        std::vector<std::string> all;
        for (const Cost total : totals_) append_cost(all.emplace_back(), total, unit);
        return all;
    }

private:
    std::vector<Cost> totals_;
};

/// A long answer, such as a table, is cut short.
std::string answer_to_show(std::string_view answer, std::size_t most_characters) {
    std::string shown;
    answer = trimmed(answer, " \r\n");
    for (std::size_t count = 0; !answer.empty() && count < most_characters; ++count) {
        std::string character;
        append_utf8(character, take_character(answer));
        shown += character == "\n" ? character : printable(character);
    }
    return answer.empty() ? shown : shown + "…";
}

PageJson cells_json(std::span<const Position> places, Extent extent) {
    std::vector<std::size_t> cells;
    for (const Position at : places) cells.push_back(extent.index_of(at));
    return cells;
}

/// The columns hold differences, which are few and small, and so deflate well.
PageJson search_json(const Recording& search, Extent extent, const Timeline& timeline) {
    const auto number = [](Trace::Index index) { return index == Trace::none ? -1 : std::int64_t{index}; };
    const auto cell_of = [extent](const Stop& stop) {
        return static_cast<std::int64_t>(extent.index_of(stop.position));
    };
    const std::vector<Trace::State>& states = search.trace.states;
    std::map<std::string, std::vector<std::int64_t>> columns;
    auto& steps = columns["step"];
    auto& froms = columns["from"];
    auto& queuers = columns["queuedBy"];
    auto& cells = columns["cell"];
    auto& layers = columns["layer"];
    Trace::State last{};
    std::int64_t step = 0;
    for (const Trace::State& state : states) {
        const Stop& base = state.from < cells.size() ? states[state.from].stop : last.stop;
        const std::int64_t before = std::exchange(step, timeline.step_of(state.stop.spent));
        steps.push_back(step - before);
        froms.push_back(number(state.from) - number(last.from));
        queuers.push_back(number(state.queued_by) - number(state.from));
        cells.push_back(cell_of(state.stop) - cell_of(base));
        layers.push_back(std::int64_t{state.stop.layer} - base.layer);
        last = state;
    }

    std::vector<std::tuple<Coord, Coord, Coord, bool>> ways;
    auto& ray_froms = columns["rayFrom"];
    auto& ray_ways = columns["rayWay"];
    auto& ray_lengths = columns["rayLength"];
    for (Trace::Index from = 0; const Trace::Ray& ray : search.trace.rays) {
        const std::tuple way(ray.step.row, ray.step.col, ray.step.level, ray.meets_visited);
        ray_ways.push_back(std::ranges::find(ways, way) - ways.begin());
        if (ray_ways.back() == std::ssize(ways)) ways.push_back(way);
        ray_froms.push_back(ray.from - std::exchange(from, ray.from));
        ray_lengths.push_back(ray.length);
    }

    PageJson json = columns;
    json["ways"] = ways;
    json["name"] = search.name;
    json["variables"] = search.variables;
    json["layers"] = search.layers;
    json["horizon"] = search.trace.horizon ? PageJson(timeline.step_of(*search.trace.horizon)) : PageJson();
    return json;
}

PageJson view_json(const View& view, const Timeline& timeline) {
    constexpr std::array measures{"level", "cost", "region"};
    const PageBoard& board = view.board;
    const Extent extent = board.extent;
    const std::optional<Cost> last = view.last_total();
    PageJson json{{"title", view.title},
                  {"answer", answer_to_show(view.answer, 2000)},
                  {"measure", measures.at(static_cast<std::size_t>(view.measure))},
                  {"last", last ? timeline.step_of(*last) : 0},
                  {"rowNames", board.row_names},
                  {"columnNames", board.column_names},
                  {"levelNames", board.level_names},
                  {"corner", {board.corner.row, board.corner.col, board.corner.level}},
                  {"hasChessNames", board.has_chess_names},
                  {"darkParity", board.dark_parity.value_or(-1)},
                  {"starts", cells_json(board.ends.start, extent)},
                  {"goals", cells_json(board.ends.goal, extent)},
                  {"letters", std::string{board.letters.start, board.letters.goal}},
                  {"route", cells_json(view.route, extent)}};
    json["cells"] = board.cells;
    for (const Look& look : board.looks) json["looks"].push_back(PageJson::array({look.kind, printable(look.text)}));
    for (const Recording& search : view.searches) json["searches"].push_back(search_json(search, extent, timeline));
    return json;
}

std::string data_element(const PageJson& json) {
    const std::string text = json.dump(-1, ' ', false, PageJson::error_handler_t::replace);
    uLongf size = compressBound(text.size());
    std::string bytes(size, 0);
    if (compress(reinterpret_cast<Bytef*>(bytes.data()), &size, reinterpret_cast<const Bytef*>(text.data()),
                 text.size()) != Z_OK)
        throw std::bad_alloc();
    return "<script type=\"text/plain\">" + base64({bytes.data(), size}) + "</script>\n";
}

}  // namespace

Page::Page(const ProblemSpec& problem)
    : title_(problem.is_command ? std::string(name_of(problem.command)) : problem.description.title) {
    if (title_.empty()) title_ = "gridsolve";
}

void Page::add_note(std::string_view note) { notes_.push_back(printable(note)); }

void Page::add(const PageCase& shown, bool opens) {
    if (std::ssize(list_) == most_cases) refuse_page(most_cases, "cases; pick one with --case");
    const Timeline timeline(shown.views);
    PageJson json{{"totals", timeline.names(shown.views[0].unit)}};
    for (const View& view : shown.views) json["views"].push_back(view_json(view, timeline));
    if (const std::optional<Parting>& parting = shown.parting) {
        const Cost* const total = std::get_if<Cost>(&parting->at);
        json["parting"] = {{"words", parting->words}};
        if (total != nullptr) json["parting"]["step"] = timeline.step_of(*total);
        if (total == nullptr) json["parting"]["move"] = std::get<std::size_t>(parting->at);
        for (std::size_t side = 0; side < 2; ++side)
            json["views"][side]["parted"] = cells_json(parting->cells.at(side), shown.views[side].board.extent);
    }
    const std::string element = data_element(json);
    if (std::ssize(packed_cases_) + std::ssize(element) > most_megabytes << 20)
        refuse_page(most_megabytes, "MB; pick a case with --case");
    packed_cases_ += element;
    if (opens) first_shown_ = list_.size();
    list_.emplace_back(printable(shown.name), answer_to_show(shown.views[0].answer, 50));
}

std::string Page::html() const {
    const auto file = [](std::string_view name) { return std::string(page_files().find(name).value()); };
    PageJson contents{{"title", printable(title_)}, {"notes", notes_}, {"first", first_shown_}};
    for (const auto& [name, answer] : list_) contents["cases"].push_back({{"name", name}, {"answer", answer}});
    std::string html = replaced(file("page.html"), "/* style */", file("page.css"));
    html = replaced(html, "/* script */", file("data.js") + file("layout.js") + file("board.js") + file("player.js"));
    return replaced(html, "<!-- data -->", data_element(contents) + packed_cases_);
}

}  // namespace gridsolve
