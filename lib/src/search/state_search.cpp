#include "search/state_search.hpp"

#include "model/grid_bits.hpp"

#include <limits>
#include <ranges>
#include <stdexcept>
#include <utility>

namespace gridsolve {

// Most moves cost what their landing spot does, wherever they come from. The first move onto a state is then the best,
// so the state is queued once, and needs no distance of its own. Only turns and diagonals break that, and with them a
// state may be queued several times, and is settled by the first to come out.
//
// A batch goes through short loops in turn: settle, move, and price. Each keeps its work in registers, and the loads of
// many states overlap.
template <class Queue, bool Weighted>
class StateSearch::Run {
public:
    Run(StateSearch& search, Queue& queue)
        : search_(&search), space_(&search.space_), rules_(search.rules_), queue_(&queue) {}

    /// Null if the goals were never reached.
    std::optional<Reached> from(const std::vector<Cell>& starts) {
        queue_->reset(space_->dearest_move());
        search_->open_layer(0);
        for (const Cell start : starts) begin_at(space_->spot_of(start));
        for (std::span<Arrival> batch; !(batch = queue_->take_batch()).empty();) {
            cost_ = queue_->cost();
            if (cost_ > Cost{1} << 62) throw std::length_error("the total cost is too large to keep exactly");
            batch = settled(batch);
            if (const std::optional<Slot> goal = take_effect(batch)) return Reached{cost_, *goal};
            move_on(batch);
        }
        return std::nullopt;
    }

private:
    using Move = StateSpace::Move;
    /// Where a state's moves begin once its spot has had its effect, and the state itself.
    using Departure = Arrival;

    [[nodiscard]] Cost cost_of(Slot slot, Cost weight) const {
        return costs_ != nullptr ? costs_[slot & spot_mask_] * weight : weight;
    }

    void offer(Slot slot, Slot from, Cost cost) {
        if (marks_[slot] != Mark::open) return;
        queue_->push(cost, {slot, from});
        if (!requeues_) marks_[slot] = Mark::queued;
    }

    void begin_at(Spot spot) {
        for (Layer facing = 0; facing < space_->facings(); ++facing) {
            if (rules_->turn_cost && rules_->facing && static_cast<Layer>(*rules_->facing) != facing) continue;
            const Slot slot = facing << spot_bits_ | spot;
            offer(slot, slot, rules_->cost_start ? cost_of(spot, unit_) : 0);
        }
    }

    /// Without those that burn or have come out before.
    std::span<Arrival> settled(std::span<Arrival> batch) {
        const auto drop = [&batch](const auto& is_dropped) {
            batch = {batch.begin(), std::ranges::remove_if(batch, is_dropped).begin()};
        };
        if (!search_->burn_times_.empty() && cost_ > 0)
            drop([this](Arrival arrival) { return search_->burn_times_[arrival.slot & spot_mask_] <= cost_; });
        if (requeues_)
            drop([this](Arrival arrival) { return std::exchange(marks_[arrival.slot], Mark::settled) != Mark::open; });
        if (slides_) std::ranges::for_each(batch, [this](Arrival arrival) { marks_[arrival.slot] = Mark::settled; });
        if (came_from_ != nullptr)
            std::ranges::for_each(batch, [this](Arrival arrival) { came_from_[arrival.slot] = arrival.from; });
        for (const Arrival arrival : table_ != nullptr ? batch : std::span<Arrival>{}) {
            Reached& first = table_[arrival.slot & spot_mask_];
            if (first.cost == Answer::none) first = {cost_, arrival.slot};
        }
        return batch;
    }

    /// Turns arrivals into departures, or returns the first that ends the search.
    std::optional<Slot> take_effect(std::span<Arrival> batch) {
        const Traits* const traits = traits_;
        const Slot spot_mask = spot_mask_;
        const Slot per_wall = space_->break_step() << spot_bits_;
        Slot most = 0;
        for (Arrival& arrival : batch) {
            const Slot slot = arrival.slot;
            const Traits found = traits[slot & spot_mask];
            arrival = {slot + per_wall * static_cast<Slot>(has_any(found, Traits::wall)), slot};
            most = std::max(most, arrival.slot);
            if (has_any(found, Traits::goal | Traits::outside | Traits::portal | Traits::gain)) [[unlikely]] {
                if (ends_search(arrival)) return slot;
            }
        }
        // Layers are opened as things are gained, but for those that a broken wall leads to.
        if (per_wall != 0 && most >= opened_below_) open_layers_of(batch);
        return std::nullopt;
    }

    [[gnu::noinline]] void open_layers_of(std::span<const Departure> batch) {
        for (const Departure departure : batch) search_->open_layer(departure.slot >> spot_bits_);
        while (opened_below_ >> spot_bits_ < space_->layers() && search_->is_open_[opened_below_ >> spot_bits_])
            opened_below_ += spot_mask_ + 1;
    }

    [[gnu::noinline]] bool ends_search(Departure& departure) {
        const Spot spot = departure.slot & spot_mask_;
        const Layer layer = departure.slot >> spot_bits_ | space_->gain_at(spot);
        departure.slot = layer << spot_bits_ | spot;
        search_->open_layer(layer);
        if (has_any(traits_[spot], Traits::goal | Traits::outside) && space_->has_visited_all(layer)) return true;
        if (has_any(traits_[spot], Traits::portal)) use_portal(departure.from, layer);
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

    void move_on(std::span<const Departure> batch) {
        if (requeues_) {
            for (const Departure departure : batch)
                rules_->turn_cost ? turn_and_step(departure) : weigh_steps(departure);
        } else if constexpr (Weighted) {
            land(batch, search_->landed_);
            for (const Arrival arrival : search_->landed_.take())
                queue_->push(cost_ + cost_of(arrival.slot, 1), arrival);
        } else {
            land(batch, queue_->at(cost_ + 1));
        }
    }

    void land(std::span<const Departure> batch, Arrivals& landed) {
        if (rules_->ice) {
            for (const Departure departure : batch) slide_on_ice(departure, landed);
        } else if (slides_) {
            slide(batch, landed);
        } else if (moves_.size() == 4) {
            step(batch, std::array{moves_[0].step, moves_[1].step, moves_[2].step, moves_[3].step}, landed);
        } else if (!needs_clear_corners_) {
            step(batch, moves_ | std::views::transform(&Move::step), landed);
        } else {
            for (const Departure departure : batch) step_past_corners(departure, landed);
        }
    }

    /// Without a branch on the mark, which no CPU can guess.
    static void try_landing(Mark* marks, Arrival arrival, Arrival*& out) {
        const auto mark = static_cast<unsigned>(marks[arrival.slot]);
        marks[arrival.slot] = static_cast<Mark>(mark + (mark & 1));
        *out = arrival;
        out += mark & 1;
    }

    template <class Steps>
    void step(std::span<const Departure> batch, const Steps steps, Arrivals& landed) {
        Mark* const marks = marks_;
        // In parts, so that the room set aside stays small with any number of jumps.
        for (std::size_t done = 0; done < batch.size(); done += 256) {
            const auto part = batch.subspan(done, std::min(std::size_t{256}, batch.size() - done));
            Arrival* out = landed.room_for(part.size() * steps.size());
            for (const auto [here, from] : part) {
#pragma GCC unroll 4
                for (const Spot step : steps) try_landing(marks, {here + step, from}, out);
            }
            landed.end_at(out);
        }
    }

    [[nodiscard]] bool is_allowed(Slot here, const Move& move) const {
        const auto is_clear = [this](Slot slot) {
            return marks_[slot] != Mark::blocked && !has_any(traits_[slot & spot_mask_], Traits::wall);
        };
        return !needs_clear_corners_ || move.beside_down == 0 || move.beside_across == 0 ||
               (is_clear(here + move.beside_down) && is_clear(here + move.beside_across));
    }

    void step_past_corners(Departure departure, Arrivals& landed) {
        Arrival* out = landed.room_for(moves_.size());
        for (const Move& move : moves_) {
            if (is_allowed(departure.slot, move))
                try_landing(marks_, {departure.slot + move.step, departure.from}, out);
        }
        landed.end_at(out);
    }

    void weigh_steps(Departure departure) {
        for (const Move& move : moves_) {
            const Slot slot = departure.slot + move.step;
            if (is_allowed(departure.slot, move)) offer(slot, departure.from, cost_ + cost_of(slot, move.weight));
        }
    }

    void turn_and_step(Departure departure) {
        const Layer layer = departure.slot >> spot_bits_;
        for (Layer way = 0; way < 4; ++way) {
            const Layer turns = (way - layer) % 4 == 3 ? 1 : (way - layer) % 4;
            const Spot spot = (departure.slot & spot_mask_) + moves_[way].step;
            offer((layer / 4 * 4 + way) << spot_bits_ | spot, departure.from,
                  cost_ + cost_of(spot, 1) + turns * *rules_->turn_cost);
        }
    }

    // A ray stops at a settled state, whose own ray reaches as far for no more. So it passes only over the next level.
    // All rays of one direction advance a cell at a time together, which needs no branch on where each ends.
    void slide(std::span<const Departure> batch, Arrivals& landed) {
        Mark* const marks = marks_;
        for (const Move& move : moves_) {
            const Spot step = move.step;
            Arrival* const rays = search_->rays_.room_for(batch.size());
            std::span<const Arrival> going = batch;
            for (Coord left = range_; left > 0 && !going.empty(); --left) {
                Arrival* out = landed.room_for(going.size());
                Arrival* kept = rays;
                for (const auto [tip, from] : going) {
                    const Arrival next{tip + step, from};
                    *kept = next;
                    kept += static_cast<std::ptrdiff_t>(can_pass(marks[next.slot]));
                    try_landing(marks, next, out);
                }
                landed.end_at(out);
                if (to_outside_)
                    kept = std::remove_if(rays, kept, [this](Arrival ray) { return is_outside(ray.slot); });
                going = {rays, kept};
            }
        }
    }

    [[nodiscard]] bool is_outside(Slot slot) const { return traits_[slot & spot_mask_] == Traits::outside; }

    void slide_on_ice(Departure departure, Arrivals& landed) {
        Arrival* out = landed.room_for(moves_.size());
        for (std::size_t way = 0; way < moves_.size(); ++way) {
            const auto bit = static_cast<std::uint8_t>(rules_->range ? 0U : 1U << way);
            Slot slot = departure.slot;
            Coord length = 0;
            const auto goes_on = [&] { return !is_outside(slot) && marks_[slot + moves_[way].step] != Mark::blocked; };
            // One that has passed the same way before has found where this one ends.
            for (; length < range_ && goes_on() && (search_->slid_[slot] & bit) == 0;
                 ++length, slot += moves_[way].step)
                search_->slid_[slot] |= bit;
            if (length > 0 && !goes_on()) try_landing(marks_, {slot, departure.from}, out);
        }
        landed.end_at(out);
    }

    StateSearch* search_;
    const StateSpace* space_;
    const Rules* rules_;
    Queue* queue_;
    Cost cost_ = 0;
    /// Every slot below it is in an open layer.
    std::uint64_t opened_below_ = 0;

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

void StateSearch::open_layer(Layer layer) {
    if (is_open_[layer]) return;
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
