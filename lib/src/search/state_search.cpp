#include "search/state_search.hpp"

#include "model/grid_bits.hpp"

#include <stdexcept>
#include <utility>

namespace gridsolve {

// Most moves cost what their landing spot does, wherever they come from. The first move onto a state is then the best,
// so the state is queued once, and needs no distance of its own. Only turns and diagonals break that, and with them a
// state may be queued several times, and is settled by the first to come out.
template <class Queue, bool Weighted>
class StateSearch::Run {
public:
    Run(StateSearch& search, Queue& queue)
        : search_(&search), space_(&search.space_), rules_(search.rules_), queue_(&queue) {}

    /// Null if the goals were never reached.
    [[gnu::flatten]] std::optional<Reached> from(const std::vector<Cell>& starts) {
        queue_->reset(space_->dearest_move());
        search_->open_layer(0);
        for (const Cell start : starts) begin_at(space_->spot_of(start));
        for (std::span<Arrival> batch; !(batch = queue_->take_batch()).empty();) {
            cost_ = queue_->cost();
            if (cost_ > Cost{1} << 62) throw std::length_error("the total cost is too large to keep exactly");
            if (!search_->burn_times_.empty() && cost_ > 0) batch = without_burnt(batch);
            if (slides_) {
                for (const Arrival arrival : batch) marks_[arrival.slot] = Mark::settled;
            }
            for (const Arrival arrival : batch) {
                if (reaches_goal(arrival)) return Reached{cost_, arrival.slot};
            }
        }
        return std::nullopt;
    }

private:
    using Move = StateSpace::Move;

    [[nodiscard]] Cost cost_of(Spot spot, Cost weight) const {
        if constexpr (Weighted) return costs_ != nullptr ? costs_[spot] * weight : weight;
        return 1;
    }

    void offer(Slot slot, Slot from, Cost cost) {
        const auto mark = static_cast<unsigned>(marks_[slot]);
        queue_->at(cost).offer({slot, from}, (mark & 1) != 0);
        if (!Weighted || !requeues_) marks_[slot] = static_cast<Mark>(mark + (mark & 1));
    }

    void begin_at(Spot spot) {
        for (Layer facing = 0; facing < space_->facings(); ++facing) {
            if (rules_->turn_cost && rules_->facing && static_cast<Layer>(*rules_->facing) != facing) continue;
            const Slot slot = facing << spot_bits_ | spot;
            offer(slot, slot, rules_->cost_start ? cost_of(spot, unit_) : 0);
        }
    }

    [[nodiscard]] std::span<Arrival> without_burnt(std::span<Arrival> batch) const {
        const auto is_burnt = [this](Arrival arrival) {
            return search_->burn_times_[arrival.slot & spot_mask_] <= cost_;
        };
        return {batch.begin(), std::ranges::remove_if(batch, is_burnt).begin()};
    }

    /// Or else makes every move from there.
    bool reaches_goal(Arrival arrival) {
        const Slot slot = arrival.slot;
        if (Weighted && requeues_ && std::exchange(marks_[slot], Mark::settled) != Mark::open) return false;
        if (came_from_ != nullptr) came_from_[slot] = arrival.from;
        const Spot spot = slot & spot_mask_;
        if (table_ != nullptr && table_[spot].cost == Answer::none) table_[spot] = {cost_, slot};
        const Traits traits = traits_[spot];
        const Layer layer = space_->after(slot >> spot_bits_, spot, traits);
        if (!search_->is_open_[layer]) [[unlikely]]
            search_->open_layer(layer);
        if (has_any(traits, Traits::goal | Traits::outside | Traits::portal)) [[unlikely]] {
            if (has_any(traits, Traits::goal | Traits::outside) && space_->has_visited_all(layer)) return true;
            if (has_any(traits, Traits::portal)) use_portal(slot, layer);
        }
        const Slot here = layer << spot_bits_ | spot;
        if (rules_->ice) {
            slide_on_ice(here, slot);
        } else if (slides_) {
            slide(here, slot);
        } else if (Weighted && rules_->turn_cost) {
            turn_and_step(layer, slot);
        } else {
            step(here, slot);
        }
        return false;
    }

    // The first use of a group in a layer reaches all of it, so each group is gone through once.
    void use_portal(Slot from, Layer layer) {
        const std::size_t group = space_->group_of(from & spot_mask_);
        auto has_used = search_->has_used_portals_[layer * space_->portal_groups() + group];
        if (has_used) return;
        has_used = true;
        for (const Spot spot : space_->portals_of(group)) {
            if (spot != (from & spot_mask_)) offer(layer << spot_bits_ | spot, from, cost_ + cost_of(spot, unit_));
        }
    }

    void step(Slot here, Slot from) {
        const auto is_clear = [this](Slot slot) {
            return marks_[slot] != Mark::blocked && !has_any(traits_[slot & spot_mask_], Traits::wall);
        };
        for (const Move& move : moves_) {
            const bool passes_corners = needs_clear_corners_ && move.beside_down != 0 && move.beside_across != 0;
            if (passes_corners && !(is_clear(here + move.beside_down) && is_clear(here + move.beside_across))) continue;
            offer(here + move.step, from, cost_ + cost_of((here + move.step) & spot_mask_, move.weight));
        }
    }

    void turn_and_step(Layer layer, Slot from) {
        for (Layer way = 0; way < 4; ++way) {
            const Layer turns = (way - layer) % 4 == 3 ? 1 : (way - layer) % 4;
            const Spot spot = (from & spot_mask_) + moves_[way].step;
            offer((layer / 4 * 4 + way) << spot_bits_ | spot, from,
                  cost_ + cost_of(spot, 1) + turns * *rules_->turn_cost);
        }
    }

    // A ray stops at a settled state, whose own ray reaches as far for no more. So it passes only over the next level.
    void slide(Slot here, Slot from) {
        for (const Move& move : moves_) {
            Slot slot = here + move.step;
            for (Coord left = range_; left > 0 && (marks_[slot] == Mark::open || marks_[slot] == Mark::queued);
                 --left) {
                offer(slot, from, cost_ + cost_of(slot & spot_mask_, 1));
                if (to_outside_ && traits_[slot & spot_mask_] == Traits::outside) break;
                slot += move.step;
            }
        }
    }

    void slide_on_ice(Slot here, Slot from) {
        for (std::size_t way = 0; way < moves_.size(); ++way) {
            const auto bit = static_cast<std::uint8_t>(rules_->range ? 0U : 1U << way);
            Slot slot = here;
            Coord length = 0;
            const auto goes_on = [&] {
                return traits_[slot & spot_mask_] != Traits::outside &&
                       marks_[slot + moves_[way].step] != Mark::blocked;
            };
            // One that has passed the same way before has found where this one ends.
            for (; length < range_ && goes_on() && (search_->slid_[slot] & bit) == 0;
                 ++length, slot += moves_[way].step)
                search_->slid_[slot] |= bit;
            if (length > 0 && !goes_on()) offer(slot, from, cost_ + cost_of(slot & spot_mask_, 1));
        }
    }

    StateSearch* search_;
    const StateSpace* space_;
    const Rules* rules_;
    Queue* queue_;
    Cost cost_ = 0;

    // Copies, which the compiler can keep in registers.
    Mark* const marks_ = search_->marks_.data();
    Slot* const came_from_ = search_->keeps_route_ ? search_->came_from_.data() : nullptr;
    Reached* const table_ = search_->table_.empty() ? nullptr : search_->table_.data();
    const Traits* const traits_ = space_->traits();
    const std::uint32_t* const costs_ = space_->costs();
    const std::span<const Move> moves_ = space_->moves();
    const unsigned spot_bits_ = space_->spot_bits();
    const Slot spot_mask_ = (Slot{1} << spot_bits_) - 1;
    const Cost unit_ = rules_->octile ? octile_straight : 1;
    const Coord range_ = rules_->range.value_or(Grid::max_side + 1);
    const bool slides_ = piece_of(*rules_).gait == Gait::slides;
    const bool needs_clear_corners_ = piece_of(*rules_).needs_clear_corners;
    const bool requeues_ = rules_->octile || rules_->turn_cost;
    const bool to_outside_ = space_->leads_outside();
};

void StateSearch::load(const Map& map, const Rules& rules, const std::vector<Cost>& burn_times) {
    rules_ = &rules;
    size_ = map.size();
    table_starts_.clear();
    space_.load(map, rules);
    burn_times_.assign(burn_times.empty() ? 0 : space_.spots(), std::numeric_limits<Cost>::max());
    for (Cell cell; !burn_times.empty() && cell.row < size_.rows; ++cell.row) {
        for (cell.col = 0; cell.col < size_.cols; ++cell.col) {
            if (const Cost time = burn_times[place_of(cell, size_)]; time != Answer::none)
                burn_times_[space_.spot_of(cell)] = time;
        }
    }
}

[[gnu::noinline]] void StateSearch::open_layer(Layer layer) {
    const Layer first = layer - layer % space_.facings();
    for (layer = first; layer < first + space_.facings(); ++layer) {
        const Slot base = layer << space_.spot_bits();
        space_.mark_layer(layer, &marks_[base]);
        if (rules_->ice) std::fill_n(&slid_[base], space_.spots(), 0);
        is_open_[layer] = true;
    }
}

std::optional<StateSearch::Reached> StateSearch::search(const Ends& ends, bool keeps_route, bool keeps_table) {
    table_starts_.clear();
    space_.aim(ends);
    const std::size_t slots = space_.layers() << space_.spot_bits();
    keeps_route_ = keeps_route;
    marks_.reserve(slots);
    if (keeps_route) came_from_.reserve(slots);
    if (rules_->ice) slid_.reserve(slots);
    is_open_.assign(space_.layers(), false);
    has_used_portals_.assign(space_.layers() * space_.portal_groups(), false);
    table_.assign(keeps_table ? space_.spots() : 0, {});

    if (space_.dearest_move() > BucketQueue::dearest_move) return Run<HeapQueue, true>(*this, heap_).from(ends.starts);
    if (space_.costs() != nullptr || rules_->turn_cost)
        return Run<BucketQueue, true>(*this, buckets_).from(ends.starts);
    return Run<BucketQueue, false>(*this, buckets_).from(ends.starts);
}

Answer StateSearch::answer_from(Reached reached, bool wants_route) const {
    Answer answer{true, reached.cost};
    const Slot spot_mask = (Slot{1} << space_.spot_bits()) - 1;
    for (Slot slot = reached.slot; wants_route; slot = came_from_[slot]) {
        answer.route.push_back(space_.cell_of(slot & spot_mask));
        if (came_from_[slot] == slot) break;
    }
    std::ranges::reverse(answer.route);
    return answer;
}

Answer StateSearch::nearest(const Ends& ends, bool wants_route) {
    const std::optional<Reached> reached = search(ends, wants_route, false);
    return reached ? answer_from(*reached, wants_route) : Answer{};
}

Answer StateSearch::nearest_resuming(const Ends& ends, bool wants_route) {
    if (table_starts_ != ends.starts || (wants_route && !keeps_route_)) {
        search({ends.starts}, wants_route, true);
        table_starts_ = ends.starts;
    }
    Reached best;
    for (const Cell goal : ends.goals) {
        const Reached reached = table_[space_.spot_of(goal)];
        if (reached.cost != Answer::none && (best.cost == Answer::none || reached.cost < best.cost)) best = reached;
    }
    return best.cost != Answer::none ? answer_from(best, wants_route) : Answer{};
}

std::vector<Cost> StateSearch::distances(const std::vector<Cell>& starts) {
    search({starts}, false, true);
    std::vector<Cost> table;
    table.reserve(static_cast<std::size_t>(size_.cells()));
    for (Coord row = 0; row < size_.rows; ++row) {
        for (Spot spot = space_.spot_of({row, 0}); spot <= space_.spot_of({row, size_.cols - 1}); ++spot)
            table.push_back(has_any(space_.traits()[spot], Traits::wall) ? Answer::none : table_[spot].cost);
    }
    return table;
}

}  // namespace gridsolve
