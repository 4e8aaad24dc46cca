#include "search/language/shorthand_search.hpp"

#include "model/grid_bits.hpp"
#include "rules/shorthands.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

#include <numeric>

namespace gridsolve {
namespace {

/// A map's cells as the written rules see them. A key is numbered only if it has a door, and the last door has no key.
namespace code {
constexpr std::int64_t wall = 0;
constexpr std::int64_t outside = 2;
constexpr std::int64_t fire = 3;
constexpr std::int64_t keys = 62;
constexpr std::int64_t key = 4;
constexpr std::int64_t door = key + keys;
constexpr std::int64_t portal = door + keys + 1;
}  // namespace code

/// The names of the written rules' input, by their indexes.
enum InputIndex : std::uint8_t { price_index, goal_index, door_names_index, input_count };

/// Keeps the labels in order, and each once.
void add_label(std::u32string& labels, char32_t label) {
    const auto next = std::ranges::lower_bound(labels, label);
    if (next == labels.end()) return labels.push_back(label);
    if (*next != label) labels.insert(next, label);
}

Total total_at(const SearchResult& result, std::size_t index) {
    return result.table[index] + (result.laps.empty() ? 0 : Total{result.laps[index]} * RadixQueue::lap);
}

}  // namespace

bool ShorthandSearch::Form::operator==(const Form& other) const {
    const auto members = [](const Form& form) {
        const auto& [movement, jumps, range, ice, breaks, cost_start, octile, turn_cost, facing] = form.rules;
        return std::tuple_cat(std::tie(movement, jumps, range, ice, breaks, cost_start, octile, turn_cost, facing),
                              std::tuple(needs_of(form.features), form.counts_breaks, form.cost_unit,
                                         form.outside_width, form.visits, form.names_obstacles));
    };
    return members(*this) == members(other);
}

void ShorthandSearch::load(const Map& map, const Rules& rules) {
    map_ = &map;
    rules_ = &rules;
    solver_ = nullptr;
    whole_starts_.clear();
    input_.extent = {map.size().rows, map.size().cols};
    World::check_cells(input_.extent);
    input_.values.resize(input_count + 2);
    input_.boards.resize(input_count);
    lay_terrain();
    lay_things();
    if (!map.costs.empty()) lay_costs();
}

void ShorthandSearch::lay_terrain() {
    const Size size = map_->size();
    const auto count = static_cast<std::size_t>(size.cells());
    std::uint8_t* const cells = input_.board.assign_narrow(count + 8).data();
    // A row's last bytes run on into the next rows, which are written later.
    for (Coord row = 0; row < size.rows; ++row)
        unpack_row(map_->grid, row, std::uint8_t{1}, cells + index_of({row, 0}, size));
    input_.board.assign_narrow(count);
}

void ShorthandSearch::lay_things() {
    std::u32string& keys = key_labels_;
    keys.clear();
    door_labels_.clear();
    for (const Thing& thing : map_->things) {
        if (thing.kind == Thing::Kind::key) add_label(keys, thing.label);
        if (thing.kind == Thing::Kind::door) add_label(door_labels_, thing.label);
    }
    std::erase_if(keys, [this](char32_t label) { return !std::ranges::binary_search(door_labels_, label); });
    keys_ = std::ssize(keys);
    if (keys_ > code::keys)
        throw std::length_error(formatted("{} kinds of key have doors, and the limit is {}", keys_, code::keys));
    std::map<char32_t, std::int64_t> portals;
    std::array<std::uint8_t, 128> ascii_portals{};
    const auto portal_of = [&](char32_t label) {
        if (label < ascii_portals.size() && ascii_portals[label] != 0) return std::int64_t{ascii_portals[label]};
        const std::int64_t cell = portals.try_emplace(label, code::portal + std::ssize(portals)).first->second;
        if (label < ascii_portals.size() && cell <= 255) ascii_portals[label] = static_cast<std::uint8_t>(cell);
        return cell;
    };
    for (const Thing& thing : map_->things) {
        const auto key = static_cast<std::int64_t>(std::min<std::size_t>(keys.find(thing.label), code::keys));
        if (thing.kind == Thing::Kind::key && key == code::keys) continue;
        input_.board.set(index_of(thing.cell, map_->size()), thing.kind == Thing::Kind::fire  ? code::fire
                                                             : thing.kind == Thing::Kind::key ? code::key + key
                                                             : thing.kind == Thing::Kind::door
                                                                 ? code::door + key
                                                                 : portal_of(thing.label));
    }
}

void ShorthandSearch::lay_costs() {
    const std::vector<std::uint32_t>& costs = map_->costs;
    const Size size = map_->size();
    const auto lay = [&]<class Item>(std::span<Item> cells) {
        std::ranges::transform(costs, cells.begin(), [](std::uint32_t cost) { return static_cast<Item>(cost); });
        for (Coord row = 0; row < size.rows; ++row) {
            const std::span<const Word> words = GridBits::row(map_->grid, row);
            for (std::size_t word = 0; word < words.size(); ++word) {
                const std::size_t first = word * word_bits;
                for (Word walls = ~words[word] & low_bits(std::min(word_bits, to_index(size.cols) - first)); walls != 0;
                     walls &= walls - 1)
                    cells[index_of({row, std::countr_zero(walls)}, size) + first] = static_cast<Item>(map_->cost_unit);
            }
        }
    };
    Cells& prices = input_.boards[price_index];
    const std::uint32_t any_bits = std::accumulate(costs.begin(), costs.end(), map_->cost_unit, std::bit_or<>());
    any_bits <= 255 ? lay(prices.assign_narrow(costs.size())) : lay(prices.assign_wide(costs.size()));
    if (any_bits > Map::max_cost && std::ranges::max(prices.wide()) > Map::max_cost)
        throw std::invalid_argument("a cell costs at most 1000000000");
}

ShorthandSearch::Form ShorthandSearch::form_of(const Ends& ends, bool names_obstacles) const {
    const Size size = map_->size();
    Form form{
        *rules_,        features_of(*map_), false, map_->cost_unit, 0, ends.visit_all ? std::ssize(ends.goals) : -1,
        names_obstacles};
    form.features.open.reset();
    if (rules_->breaks > 0) {
        // Between two gains, a best route lands on a wall at most once from each direction.
        const std::int64_t walls = size.cells() - count_cells(GridBits::words(map_->grid));
        form.counts_breaks =
            names_obstacles || rules_->breaks < walls * (rules_->turn_cost ? 4 : 1) * (keys_ + form.visits + 2);
    }
    if (!ends.to_outside) return form;
    // A jump that is longer than the board leaves it as surely as one that is just as long.
    for (Offset& jump : form.rules.jumps)
        jump = {std::clamp(jump.down, -size.rows, size.rows), std::clamp(jump.right, -size.cols, size.cols)};
    for (const Offset step : piece_of(form.rules).offsets)
        form.outside_width = std::max({form.outside_width, std::abs(step.down), std::abs(step.right)});
    return form;
}

RuleSource ShorthandSearch::source_of(const Form& form) {
    const Rules& rules = form.rules;
    RuleSource source{.must_use_names = false};
    static_cast<BoardTraits&>(source.board) = {
        .origin = 0, .has_numbers = true, .walls = {code::wall}, .outside_width = form.outside_width, .is_read = true};
    source.inputs = {{written("price"), InputKind::board}, {written("goal_bit"), InputKind::board}};
    if (form.names_obstacles) {
        source.inputs.push_back({written("door_names"), InputKind::list});
        source.inputs[door_names_index].fields = {input_count, input_count + 1};
        source.inputs.push_back({written("door_place"), InputKind::number, true});
        source.inputs.push_back({written("door_name"), InputKind::word, true});
    }
    const auto define = [&source](const char* name, const std::string& value) {
        source.definitions.push_back({written(name), written(value)});
    };
    define("is_wall", formatted("lambda cell: cell <= {}", code::wall));
    if (form.features.keys) {
        define("key", formatted("lambda cell: 1 << cell - {0} if {0} <= cell < {1} else 0", code::key, code::door));
        define("door", formatted("lambda cell: 1 << cell - {0} if {0} <= cell < {1} else 0", code::door, code::portal));
        if (form.names_obstacles)
            define("key_name", "lambda p: next(name for i, name in door_names if i == p[0] * cols + p[1])");
    }
    if (form.features.portals) define("is_portal", formatted("lambda cell: cell >= {}", code::portal));
    if (form.features.fire) define("flames", formatted("find({})", code::fire));
    if (form.visits >= 0) define("all_goals", std::to_string((std::int64_t{1} << form.visits) - 1));

    Vocabulary words;
    if (form.features.costs) {
        words = {form.outside_width == 0
                     ? "price(target)"
                     : formatted("max(price(target), {} * (there == {}))", form.cost_unit, code::outside),
                 "price(place)"};
    }
    if (rules.range) words.range = std::to_string(*rules.range);
    if (form.counts_breaks) words.breaks = std::to_string(rules.breaks);
    if (rules.turn_cost) words.turn_cost = std::to_string(*rules.turn_cost * form.cost_unit);
    if (form.outside_width != 0) words.outside = std::to_string(code::outside);
    write_out(source, rules, form.features, words, form.visits >= 0, form.names_obstacles);
    return source;
}

void ShorthandSearch::name_doors() {
    InputValue& names = input_.values[door_names_index] = {};
    for (const Thing& thing : map_->things) {
        if (thing.kind != Thing::Kind::door) continue;
        names.fields.push_back({static_cast<std::int64_t>(index_of(thing.cell, map_->size()))});
        names.fields.push_back({0, excerpt(thing.label)});
        ++names.number;
    }
}

void ShorthandSearch::aim(const Ends& ends, bool names_obstacles) {
    whole_starts_.clear();
    Form form = form_of(ends, names_obstacles);
    if (solver_ != nullptr && !ends.visit_all && solvers_.back().first == form)
        return solver_->reset_work(expr::infinity);
    solver_ = nullptr;
    auto known = std::ranges::find(solvers_, form, &decltype(solvers_)::value_type::first);
    if (known == solvers_.end()) {
        // Each solver keeps the memory of its last search, so there are several only while boards are small.
        constexpr std::size_t most_solvers = 16;
        if (solvers_.size() == most_solvers || map_->size().cells() > 10'000) solvers_.clear();
        auto solver = std::make_unique<RuleSolver>(compile(source_of(form)));
        known = solvers_.emplace(solvers_.end(), std::move(form), std::move(solver));
    }
    if (known != solvers_.end() - 1) std::iter_swap(known, solvers_.end() - 1);

    if (ends.visit_all) {
        Cells& bits = input_.boards[goal_index];
        bits.assign(static_cast<std::size_t>(map_->size().cells()), 0);
        for (std::size_t goal = 0; goal < ends.goals.size(); ++goal) {
            const std::size_t index = index_of(ends.goals[goal], map_->size());
            bits.set(index, bits[index] | std::int64_t{1} << goal);
        }
    }
    if (names_obstacles) name_doors();
    solvers_.back().second->load(input_, 1, expr::infinity);
    solver_ = solvers_.back().second.get();
}

const std::vector<Position>& ShorthandSearch::starts_of(const std::vector<Cell>& starts) {
    starts_.clear();
    for (const Cell start : starts) {
        const std::int64_t cell = input_.board[index_of(start, map_->size())];
        if (cell < code::door || cell >= code::portal) starts_.push_back(position_of(start));
    }
    return starts_;
}

const std::vector<Position>& ShorthandSearch::goals_of(const Ends& ends) {
    goals_.clear();
    for (const Cell goal : ends.goals) goals_.push_back(position_of(goal));
    const Extent extent = solver_->extent();
    for (Position at; ends.to_outside && at.row < extent.rows; ++at.row) {
        for (at.col = 0; at.col < extent.cols; ++at.col) {
            if (solver_->is_inside(at)) at.col += solver_->inner().cols;
            goals_.push_back(at);
        }
    }
    return goals_;
}

void ShorthandSearch::choose_unit(Total largest) {
    constexpr Cost most = std::numeric_limits<Cost>::max();
    rounded_unit_.reset();
    if (largest <= most) return;
    const Total whole = largest / ((rules_->octile ? octile_straight : 1) * map_->cost_unit) + 1;
    for (rounded_unit_ = Map::max_cost_unit; whole > most / *rounded_unit_ && *rounded_unit_ > 1;) *rounded_unit_ /= 10;
    if (whole > most) throw std::length_error("the total does not fit in 64 bits");
}

Cost ShorthandSearch::rounded(Total total) const {
    if (!rounded_unit_) return static_cast<Cost>(total);
    const Cost unit = (rules_->octile ? octile_straight : 1) * map_->cost_unit;
    return static_cast<Cost>((total * *rounded_unit_ + unit / 2) / unit);
}

Answer ShorthandSearch::answer_from(Total total, std::span<const Stop> route) {
    choose_unit(total);
    Answer answer{true, rounded(total)};
    for (const Stop& stop : route) answer.route.push_back(cell_of(stop.position));
    return answer;
}

std::pair<RuleSolver&, SearchTask> ShorthandSearch::pose(const Ends& ends) {
    aim(ends);
    return {*solver_,
            {.from = starts_of(ends.starts),
             .to = goals_of(ends),
             .condition = ends.visit_all ? std::optional(role::variables) : std::nullopt,
             .takes_wide_totals = true}};
}

std::string ShorthandSearch::in_words(std::string_view variable, std::int64_t value) const {
    constexpr std::array<const char*, 5> facings{"any way", "right", "down", "left", "up"};
    if (variable == "facing") return facings.at(static_cast<std::size_t>(value + 1));
    if (variable != "keys" && variable != "visited") return std::to_string(value);
    std::vector<std::string> members;
    for (auto bits = static_cast<std::uint64_t>(value); bits != 0; bits &= bits - 1) {
        const auto bit = static_cast<std::size_t>(std::countr_zero(bits));
        variable == "keys" ? append_utf8(members.emplace_back(), key_labels_[bit])
                           : members.push_back(std::to_string(bit + 1));
    }
    return members.empty() ? "none" : joined(members, " ");
}

Answer ShorthandSearch::nearest(const Ends& ends, bool wants_route) {
    auto [solver, task] = pose(ends);
    task.wants_route = wants_route;
    const SearchResult result = solver.search().run(task);
    return result.found ? answer_from(result.total, result.route) : Answer{};
}

Answer ShorthandSearch::nearest_resuming(const Ends& ends, bool wants_route) {
    if (whole_starts_ != ends.starts || (wants_route && !has_whole_routes_)) {
        aim({});
        whole_ = solver_->search().run({.from = starts_of(ends.starts),
                                        .wants_route = wants_route,
                                        .wants_table = true,
                                        .none = Answer::none,
                                        .takes_wide_totals = true});
        whole_starts_ = ends.starts;
        has_whole_routes_ = wants_route;
    }
    std::optional<std::pair<Total, Cell>> best;
    for (const Cell goal : ends.goals) {
        const Total total = total_at(whole_, index_of(goal, map_->size()));
        if (total != Answer::none && (!best || total < best->first)) best = {total, goal};
    }
    if (!best) return {};
    return answer_from(best->first, wants_route
                                        ? solver_->search().route_to(starts_of(ends.starts), position_of(best->second))
                                        : std::vector<Stop>{});
}

std::vector<Cost> ShorthandSearch::distances(const std::vector<Cell>& starts) {
    aim({});
    SearchResult result = solver_->search().run(
        {.from = starts_of(starts), .wants_table = true, .none = Answer::none, .takes_wide_totals = true});
    std::vector<Cost>& table = result.table;
    for (std::size_t index = 0; rules_->breaks > 0 && index < table.size(); ++index) {
        if (input_.board[index] == code::wall) table[index] = Answer::none;
    }
    Total largest = 0;
    for (std::size_t index = 0; !result.laps.empty() && index < table.size(); ++index)
        largest = std::max(largest, total_at(result, index));
    choose_unit(largest);
    for (std::size_t index = 0; !result.laps.empty() && index < table.size(); ++index) {
        if (table[index] != Answer::none) table[index] = rounded(total_at(result, index));
    }
    return std::move(table);
}

Replay ShorthandSearch::replay(const Ends& ends, const std::function<std::string(Cell)>& name) {
    aim(ends, true);
    // A route that visits all the goals may end anywhere.
    return {solver_->search().machine(), starts_of(ends.starts),
            ends.visit_all ? std::nullopt : std::optional(goals_of(ends)),
            [this, name](Position at) { return name(cell_of(at)); }};
}

}  // namespace gridsolve
