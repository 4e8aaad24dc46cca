#include "read/moving_ai.hpp"

#include "board/text.hpp"
#include "read/numbers.hpp"

#include <fmt/format.h>

namespace gridsolve {
namespace {

std::vector<std::string_view> fields_of(const Line& line) {
    constexpr std::size_t most_fields = 100;
    std::vector<std::string_view> fields;
    const std::string_view text = line.text;
    for (std::size_t at = text.find_first_not_of(" \t"); at != std::string_view::npos && fields.size() < most_fields;) {
        const std::size_t end = text.find_first_of(" \t", at);
        fields.push_back(text.substr(at, end - at));
        at = text.find_first_not_of(" \t", end);
    }
    return fields;
}

Number number_in(const Line& line, std::string_view field) {
    const Place place{line.number, field.data() - line.text.data() + 1};
    std::string_view rest = field;
    std::optional<Number> number = take_number(rest);
    if (!number || !rest.empty())
        throw InputError(place, fmt::format("expected a whole number, but found {}", excerpt(field)));
    number->place = place;
    return *number;
}

}  // namespace

bool MovingAiMap::starts_at(const Line& line) {
    return fields_of(line) == std::vector<std::string_view>{"type", "octile"};
}

MovingAiMap::MovingAiMap(LineReader& lines, const ReadOptions& options)
    : lines_(&lines), builder_(options, Alphabet::moving_ai(options.alphabet)) {}

bool MovingAiMap::read(BoardCase& next) {
    if (std::exchange(done_, true)) return false;
    std::optional<Number> height;
    std::optional<Number> width;
    for (std::size_t ahead = 1; ahead <= 3; ++ahead) {
        const Line* const line = lines_->peek(ahead);
        const auto fields = line != nullptr ? fields_of(*line) : std::vector<std::string_view>{};
        if (fields.size() == 2 && fields[0] == "height" && !height) {
            height = number_in(*line, fields[1]);
        } else if (fields.size() == 2 && fields[0] == "width" && !width) {
            width = number_in(*line, fields[1]);
        } else if (ahead != 3 || fields != std::vector<std::string_view>{"map"}) {
            throw InputError(line != nullptr ? line->place() : lines_->next_place(),
                             "a Moving AI map goes on with the lines 'height H', 'width W' and 'map'");
        }
    }
    const Size size = board_size(height.value(), width.value());
    builder_.begin(next, size, {lines_->peek()->number, 0}, BoardBuilder::Width::from_header);
    for (std::size_t header_line = 0; header_line < 4; ++header_line) lines_->drop();
    builder_.add_all(*lines_);
    if (const Line* const extra = lines_->peek()) {
        throw InputError(extra->place(), fmt::format("too many rows: the map's height is {}", size.rows));
    }
    builder_.finish(UnmarkedEnd::is_error);
    return true;
}

bool starts_scenario(const Line& line) {
    const std::vector<std::string_view> fields = fields_of(line);
    return fields.size() == 2 && fields[0] == "version" && (fields[1] == "1" || fields[1] == "1.0");
}

SquarePair scenario_query(const Line& line, Size map) {
    const std::vector<std::string_view> fields = fields_of(line);
    if (fields.size() < 9) throw InputError(line.place(), "expected 'bucket map width height sx sy gx gy length'");
    // Counting from the end lets the map's name hold spaces.
    const auto number = [&](std::size_t from_width) { return number_in(line, fields[fields.size() - 7 + from_width]); };
    if (number(0).value != map.cols || number(1).value != map.rows) {
        throw InputError(
            number(0).place,
            fmt::format("the scenario is for a map of width {} and height {}, but this map has width {} and height {}",
                        number(0).value, number(1).value, map.cols, map.rows));
    }
    const auto square = [map](const Number& x, const Number& y) {
        if (x.value < 0 || x.value >= map.cols || y.value < 0 || y.value >= map.rows) {
            throw InputError(x.place, fmt::format("x {} y {} is off the map (x is the column, and both count from 0)",
                                                  x.value, y.value));
        }
        return Square{{static_cast<Coord>(y.value), static_cast<Coord>(x.value)}};
    };
    return {square(number(2), number(3)), square(number(4), number(5))};
}

}  // namespace gridsolve
