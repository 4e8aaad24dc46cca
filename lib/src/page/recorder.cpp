#include "page/recorder.hpp"

#include "search/states/move_shape.hpp"
#include "unicode/formatted.hpp"

#include <numeric>
#include <unordered_map>

namespace gridsolve {
namespace {

class Recorder {
public:
    Recorder(Machine& machine, const SearchTask& task) : machine_(&machine), task_(&task) {
        for (const Position goal : task.to.value_or(std::span<const Position>()))
            is_target_[extent_.index_of(goal)] = true;
        for (const MoveRules& move : machine.rules().moves) {
            const MoveShape shape = shape_of(move, machine.rules().stance, machine.world().rules().board.has_numbers);
            stops_at_visited_.push_back(shape.path == Path::ray && shape.is_memoryless && !move.slide.is_absent());
        }
    }

    /// After the goal, it goes on only while it has fewer states than `spare`.
    Trace run(std::size_t spare) && {
        for (const Stop& start : machine_->starts_at(task_->from)) arrive(start, Trace::none);
        try {
            while (!waiting_.empty() && !trace_.horizon) take_level(spare);
        } catch (const std::logic_error&) {
            // The rules need not have a value beyond the goal.
            if (!trace_.goal) throw;
            trace_.horizon = total_;
        }
        return std::move(trace_);
    }

private:
    using Index = Trace::Index;

    void take_level(std::size_t spare) {
        auto level = waiting_.extract(waiting_.begin());
        std::vector<Index>& states = level.mapped();
        std::erase_if(states, [&](Index index) { return trace_.states[index].stop.spent != level.key(); });
        total_ = level.key();
        if (!trace_.goal && std::ranges::any_of(states, [this](Index index) { return is_goal(index); }))
            trace_.goal = total_;
        for (const Index index : states) {
            if (trace_.goal && trace_.states.size() >= spare) return void(trace_.horizon = total_);
            leave(index);
        }
    }

    bool is_goal(Index index) {
        const Stop& stop = trace_.states[index].stop;
        if (task_->to ? !is_target_[extent_.index_of(stop.position)] : !task_->condition) return false;
        machine_->stand(stop);
        return !task_->condition || machine_->meets_goal();
    }

    /// The first layers have an array, and the rest share a hash table.
    Index& index_at(Position at, Layer layer) {
        constexpr std::size_t most_dense = std::size_t{1} << 24;
        const std::size_t key = layer * is_target_.size() + extent_.index_of(at);
        if (key >= most_dense) return sparse_.try_emplace(key, Trace::none).first->second;
        if (key >= dense_.size()) dense_.resize((layer + 1) * is_target_.size(), Trace::none);
        return dense_[key];
    }

    void arrive(const Stop& stop, Index from) {
        Index& index = index_at(stop.position, stop.layer);
        if (index == Trace::none) {
            if (std::ssize(trace_.states) == most_page_states) refuse_page(most_page_states, "states");
            index = static_cast<Index>(trace_.states.size());
            trace_.states.push_back({stop, from});
        } else if (Trace::State& known = trace_.states[index]; stop.spent < known.stop.spent) {
            known = {stop, from, known.queued_by};
        } else {
            return;
        }
        waiting_[stop.spent].push_back(index);
    }

    void follow(Index from, const MoveRules& move, const Landing& landing) {
        if (landing.lands)
            arrive({landing.target, landing.layer, machine_->total_after(total_, landing.cost, move)}, from);
    }

    void leave(Index from) {
        machine_->stand(trace_.states[from].stop);
        for (std::size_t at = 0; const MoveRules& move : machine_->rules().moves) {
            const bool stops_at_visited = stops_at_visited_[at++];
            if (move.is_ray() && move.to.is_absent()) {
                machine_->each_way(move, [&] { cast(from, move, stops_at_visited); });
            } else {
                machine_->each_landing(move, [&](const Landing& landing) { follow(from, move, landing); });
            }
        }
    }

    /// A ray may stop at a state whose total is no higher than its own, since that one casts the rest of it.
    void cast(Index from, const MoveRules& move, bool stops_at_visited) {
        const Stop stop = trace_.states[from].stop;
        Trace::Ray ray{from, machine_->way(move).step, 0, false};
        for (Landing landing{.target = stop.position, .goes_on = true}; landing.goes_on; ++ray.length) {
            landing = machine_->land(move, landing.target + ray.step, ray.length + 1);
            if (!landing.lands && !landing.goes_on) break;
            follow(from, move, landing);
            const Index met = stops_at_visited ? index_at(landing.target, stop.layer) : Trace::none;
            ray.meets_visited = met != Trace::none && trace_.states[met].stop.spent <= total_;
            if (ray.meets_visited) break;
        }
        if (ray.length == 0 || trace_.goal) return;
        if (std::ssize(trace_.rays) == 2 * most_page_states) refuse_page(2 * most_page_states, "rays");
        trace_.rays.push_back(ray);
    }

    Machine* machine_;
    const SearchTask* task_;
    Extent extent_ = machine_->world().extent();
    std::vector<bool> is_target_ = std::vector<bool>(static_cast<std::size_t>(extent_.cells()));
    /// For each move.
    std::vector<bool> stops_at_visited_;
    std::vector<Index> dense_;
    std::unordered_map<std::size_t, Index> sparse_;
    std::map<Cost, std::vector<Index>> waiting_;
    /// That of the states that are being left.
    Cost total_ = 0;
    Trace trace_;
};

Trace sorted_by_total(Trace trace) {
    const auto total = [](const Trace::State& state) { return state.stop.spent; };
    if (std::ranges::is_sorted(trace.states, {}, total) && std::ranges::is_sorted(trace.rays, {}, &Trace::Ray::from))
        return trace;
    std::vector<std::pair<Cost, Trace::Index>> order;
    order.reserve(trace.states.size());
    for (const Trace::State& state : trace.states) order.emplace_back(total(state), order.size());
    std::ranges::sort(order);
    std::vector<Trace::Index> rank(order.size());
    for (Trace::Index at = 0; at < order.size(); ++at) rank[order[at].second] = at;
    const auto moved = [&rank](Trace::Index index) { return index == Trace::none ? index : rank[index]; };
    std::vector<Trace::State> states(order.size());
    for (Trace::Index at = 0; const auto& [stop, from, queued_by] : trace.states)
        states[rank[at++]] = {stop, moved(from), moved(queued_by)};
    trace.states = std::move(states);
    for (Trace::Ray& ray : trace.rays) ray.from = rank[ray.from];
    std::ranges::stable_sort(trace.rays, {}, &Trace::Ray::from);
    return trace;
}

/// A recording has an allowance of its own, and leaves the case's as it was.
class FreshWork {
public:
    explicit FreshWork(World& world) : world_(&world), left_(world.work_left()) { world.reset_work(); }
    FreshWork(const FreshWork&) = delete;
    FreshWork& operator=(const FreshWork&) = delete;
    ~FreshWork() { world_->reset_work(left_); }

private:
    World* world_;
    std::int64_t left_;
};

}  // namespace

void refuse_page(std::int64_t most, std::string_view things) {
    throw std::length_error(formatted("this is too large for a page, which holds at most {} {}", most, things));
}

Recording record(PlannedSearch& search, SearchTask task, PastGoal past_goal, const ValueNamer& name_value) {
    World& world = search.machine().world();
    const FreshWork work(world);
    // The engines keep tables by their machine's layers, so the recorder has a machine of its own.
    Machine own(world, search.machine().rules());
    Machine& machine = search.is_replaced() ? search.machine() : own;
    Trace trace;
    try {
        if (search.is_replaced()) {
            task.trace = &trace;
            search.run(task);
        } else {
            const std::int64_t spare = std::min<std::int64_t>(64 * world.extent().cells(), 250'000);
            trace = Recorder(machine, task).run(past_goal == PastGoal::go_on ? static_cast<std::size_t>(spare) : 0);
        }
    } catch (const std::length_error&) {
        if (world.work_left() < 0) refuse_page(World::most_work, "operations of the rules");
        throw;
    }
    Recording recording{"search", sorted_by_total(std::move(trace))};
    recording.layers.resize(std::max<std::size_t>(machine.layers().size(), 1));
    for (std::size_t at = 0; at < machine.rules().variables.size(); ++at) {
        const std::string& name = recording.variables.emplace_back(machine.rules().variables[at].name);
        for (Layer layer = 0; layer < machine.layers().size(); ++layer)
            recording.layers[layer].push_back(name_value(name, machine.variable_in(layer, at)));
    }
    return recording;
}

Recording record_table(std::string name, Extent extent, std::span<const Cost> table, Cost none) {
    Trace trace;
    extent.each([&](Position at, std::size_t index) {
        if (table[index] != none) trace.states.push_back({{at, 0, table[index]}});
    });
    return {std::move(name), sorted_by_total(std::move(trace))};
}

Recording record_distances(std::string name, PlannedSearch& search) {
    World& world = search.machine().world();
    const FreshWork work(world);
    const std::vector<Position> from = world.positions_of(search.machine().rules().from);
    return record_table(std::move(name), world.extent(), search.run({.from = from, .wants_table = true}).table,
                        expr::infinity);
}

}  // namespace gridsolve
