#include "search/language/rule_regions.hpp"

#include "search/language/plain_moves.hpp"
#include "search/regions.hpp"

namespace gridsolve {
namespace {

using expr::Value;
using Labels = std::vector<std::int32_t>;
constexpr std::int32_t no_region = -1;

Value region_record(World& world, std::array<std::int32_t, 3> numbers, std::vector<Value> places, const Term& term) {
    if (!world.rules().uses_region_places) return {numbers[0], numbers[1], numbers[2], Value::Kind::triple};
    return world.sequence(Value::Kind::tuple,
                          {Value(numbers[0]), Value(numbers[1]), Value(numbers[2]),
                           world.sequence(Value::Kind::list, std::move(places), term)},
                          term);
}

class RegionFinder {
public:
    RegionFinder(World& world, const RegionRules& rules) : world_(&world), rules_(&rules), extent_(world.extent()) {}

    Labels labels() && { return read_steps(), flood(), std::move(labels_); }

    Value find() {
        World& world = *world_;
        read_steps();
        if (!label_runs()) flood();
        world.check_room(std::ssize(sizes_) + (world.rules().uses_region_places ? extent_.cells() : 0), rules_->steps);
        std::vector<std::int32_t> perimeters(sizes_.size());
        std::vector<std::vector<Value>> places(world.rules().uses_region_places ? sizes_.size() : 0);
        if (world.rules().uses_perimeters || !places.empty()) measure(perimeters, places);
        std::vector<Value> regions;
        regions.reserve(sizes_.size());
        for (std::size_t id = 0; id < sizes_.size(); ++id)
            regions.push_back(region_record(world, {static_cast<std::int32_t>(id), sizes_[id], perimeters[id]},
                                            places.empty() ? std::vector<Value>{} : std::move(places[id]),
                                            rules_->steps));
        Value list = world.sequence(Value::Kind::list, std::move(regions), rules_->steps);
        if (world.rules().uses_region_of_place)
            world.attach(list, std::make_shared<const Labels>(std::move(labels_)), extent_.cells() / 4, rules_->steps);
        return list;
    }

private:
    void read_steps() {
        World::check_cells(extent_);
        world_->each(rules_->steps,
                     [&](const Value& step) { return steps_.push_back(world_->step_of(step, rules_->steps)), true; });
    }

    /// Regions of four or eight neighbours with no `join` are found 64 cells at a time.
    bool label_runs() {
        const auto are_steps = [this](std::span<const Offset> offsets) {
            return std::ranges::is_permutation(steps_, offsets, {}, {}, [](Offset step) {
                return Position{step.down, step.right};
            });
        };
        if (extent_.levels != 1 || !rules_->join.is_absent() || (!are_steps(straight_steps) && !are_steps(all_steps)))
            return false;
        const std::optional<Map> map = floor_where(*world_, rules_->stance, conjuncts_of(rules_->of));
        if (!map || map->open) return false;
        const RuleSet& all = world_->rules();
        if (all.uses_region_of_place || all.uses_perimeters || all.uses_region_places)
            labels_.assign(static_cast<std::size_t>(extent_.cells()), no_region);
        world_->spend(extent_.cells() / 2, rules_->steps);
        Regions(map->grid, steps_.size() == 4 ? Contact::sides : Contact::sides_and_corners)
            .each_run(map->grid, [this](Cell first, Coord length, std::size_t region) {
                if (region == sizes_.size()) sizes_.push_back(0);
                sizes_[region] += length;
                if (!labels_.empty()) std::fill_n(&labels_[index_of(first, extent_.size())], length, region);
            });
        return true;
    }

    void stand(Slot place, Slot cell, Position at) {
        (*world_)[place] = world_->value_of(at);
        (*world_)[cell] = world_->value_of_cell(world_->cell_at(at));
    }
    bool belongs(Position at) {
        const std::size_t index = extent_.index_of(at);
        if (labels_[index] != no_region || world_->is_wall(world_->cells()[index])) return false;
        if (rules_->of.is_absent()) return true;
        stand(rules_->stance.place, rules_->stance.here, at);
        return world_->holds(rules_->of);
    }
    bool joins(Position one, Position other) {
        if (rules_->join.is_absent()) return true;
        const std::span<const std::uint8_t> bytes = world_->cells().narrow();
        std::optional<bool> unkept;
        std::optional<bool>& known =
            pairs_.empty() ? unkept : pairs_[bytes[extent_.index_of(one)] * 256U + bytes[extent_.index_of(other)]];
        if (known) return *known;
        world_->spend(rules_->join.size, rules_->join);
        stand(rules_->stance.place, rules_->stance.here, one);
        stand(rules_->stance.target, rules_->stance.there, other);
        return *(known = world_->holds(rules_->join));
    }

    void flood() {
        world_->spend(extent_.cells() * std::ssize(steps_) * rules_->of.size, rules_->steps);
        labels_.assign(static_cast<std::size_t>(extent_.cells()), no_region);
        constexpr std::size_t all_pairs = std::size_t{256} * 256;
        if ((rules_->join.reads & (role::place | role::target)) == 0 &&
            world_->cells().narrow().size() > all_pairs / 16)
            pairs_.resize(all_pairs);
        std::vector<Position> waiting;
        extent_.each([&](Position seed, std::size_t /*index*/) {
            if (!belongs(seed)) return;
            const auto add = [&](Position at) {
                labels_[extent_.index_of(at)] = static_cast<std::int32_t>(sizes_.size() - 1);
                ++sizes_.back();
                waiting.push_back(at);
            };
            sizes_.push_back(0);
            for (add(seed); !waiting.empty();) {
                const Position at = waiting.back();
                waiting.pop_back();
                for (const Position step : steps_) {
                    const Position next = at + step;
                    if (extent_.contains(next) && belongs(next) && (joins(at, next) || joins(next, at))) add(next);
                }
            }
        });
    }

    void measure(std::vector<std::int32_t>& perimeters, std::vector<std::vector<Value>>& places) {
        world_->spend(2 * extent_.cells(), rules_->steps);
        extent_.each([&](Position at, std::size_t index) {
            if (labels_[index] == no_region) return;
            const auto id = static_cast<std::size_t>(labels_[index]);
            const auto joins_at = [&](Coord line, std::size_t stride) {
                return line > 0 && labels_[index - stride] == labels_[index] ? 1 : 0;
            };
            perimeters[id] += 4 - 2 * (joins_at(at.col, 1) + joins_at(at.row, to_index(extent_.cols)));
            if (!places.empty()) places[id].push_back(world_->value_of(at));
        });
        // A region's places are in the order of tuples, which is reading order only within a level.
        for (std::vector<Value>& list : extent_.levels > 1 ? std::span(places) : std::span<std::vector<Value>>())
            std::ranges::sort(list);
    }

    World* world_;
    const RegionRules* rules_;
    Extent extent_;
    std::vector<Position> steps_;
    Labels labels_;
    std::vector<std::int32_t> sizes_;
    /// What `join` says of each two bytes, if it reads no more.
    std::vector<std::optional<bool>> pairs_;
};

}  // namespace

Value regions_in(World& world, const RegionRules& rules) { return RegionFinder(world, rules).find(); }

std::vector<std::int32_t> region_ids(World& world, const RegionRules& rules) {
    return RegionFinder(world, rules).labels();
}

Value region_at(World& world, const Value& regions, Position at, const Term& call) {
    const auto* const labels = static_cast<const Labels*>(regions.items().attachment.get());
    if (labels == nullptr) world.fail(call.parts[1], "this must be a whole list of [regions], by its name");
    const std::int32_t id = world.extent().contains(at) ? (*labels)[world.extent().index_of(at)] : no_region;
    return id == no_region ? region_record(world, {no_region, 0, 0}, {}, call) : regions[static_cast<std::size_t>(id)];
}

}  // namespace gridsolve
