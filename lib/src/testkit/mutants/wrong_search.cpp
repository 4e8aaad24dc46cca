#include "testkit/mutants/wrong_search.hpp"

#include "search/language/trace.hpp"

#include <numeric>
#include <set>

namespace gridsolve {

MoveGraph::Node MoveGraph::node_of(Machine& machine, const Stop& stop, std::uint64_t forgotten) {
    const std::size_t cell = machine.world().extent().index_of(stop.position);
    const auto [known, is_new] = nodes_.try_emplace(std::uint64_t{cell} << 32 | stop.layer, states_.size());
    if (!is_new) return known->second;
    std::uint32_t mark = known->second;
    if (forgotten != 0) {
        std::vector<std::int64_t> kept{static_cast<std::int64_t>(cell)};
        const std::span<const std::int64_t> numbers = machine.layers()[stop.layer];
        for (std::size_t at = 0, index = 0; const Variable& variable : machine.rules().variables) {
            const bool is_kept = (forgotten >> (index++ % 64) & 1) == 0;
            for (const std::size_t end = at + std::max<std::size_t>(variable.length, 1); at < end; ++at)
                kept.push_back(is_kept ? numbers[at] : 0);
        }
        mark = marks_.try_emplace(std::move(kept), mark).first->second;
    }
    states_.push_back({stop, mark});
    return known->second;
}

void MoveGraph::expand(Machine& machine, Node node, Cost spent, std::uint64_t forgotten) {
    State& state = states_[node];
    if (state.is_expanded && (state.stop.spent == spent || (machine.rules().reads & role::spent) == 0)) return;
    state.is_expanded = false;
    state.stop.spent = spent;
    state.rays.clear();
    machine.stand(state.stop);
    for (std::uint32_t index = 0; const MoveRules& move : machine.rules().moves) {
        bool goes_on = false;
        machine.each_landing(move, [&](const Landing& landing) {
            if (!std::exchange(goes_on, landing.goes_on)) {
                if (!state.rays.empty() && state.rays.back().edges.empty()) state.rays.pop_back();
                state.rays.push_back(
                    {index, static_cast<std::uint32_t>(machine.world()[machine.rules().stance.dir].number()), {}});
            }
            if (landing.lands)
                state.rays.back().edges.push_back(
                    {node_of(machine, {landing.target, landing.layer}, forgotten), landing.cost});
        });
        ++index;
    }
    state.is_expanded = true;
}

class MoveGraph::Run {
public:
    Run(MoveGraph& graph, Machine& machine, const SearchTask& task, const WrongSearch& how)
        : graph_(&graph), machine_(&machine), task_(&task), how_(&how) {}

    SearchResult run() && {
        const bool is_reversed = how_->starts_at_goal && task_->to;
        const std::optional<std::span<const Position>> goals = is_reversed ? task_->from : task_->to;
        for (const Position goal : goals.value_or(std::span<const Position>()))
            goals_.push_back(extent_.index_of(goal));
        std::ranges::sort(goals_);
        World::check_cells(extent_);
        if (task_->wants_table) result_.table.assign(static_cast<std::size_t>(extent_.cells()), task_->none);
        for (const Stop& start : machine_->starts_at(is_reversed ? *task_->to : task_->from)) {
            layer_ = start.layer;
            if (!is_over_) arrive({graph_->node_of(*machine_, start, how_->forgotten), start.spent, none, 0}, true);
            if (how_->takes_starts_in_turn) spread();
        }
        spread();
        if (is_reversed) std::ranges::reverse(result_.route);
        if (task_->trace != nullptr) write_trace(*task_->trace);
        return std::move(result_);
    }

private:
    using Order = WrongSearch::Order;
    using Marking = WrongSearch::Marking;
    using GoalTest = WrongSearch::GoalTest;
    using Index = std::uint32_t;
    static constexpr Index none = ~Index{0};
    static constexpr Cost unmarked = std::numeric_limits<Cost>::max();

    /// One arrival at a state.
    struct Visit {
        Node node;
        Cost spent;
        Index from;
        /// The turn of the step that led here.
        std::uint32_t turn;
        /// For recursion: how many of its rays, and of the next ray's landings, it has tried.
        std::uint32_t rays_done = 0;
        std::uint32_t edges_done = 0;
    };

    [[nodiscard]] State& state_of(const Visit& visit) const { return graph_->states_[visit.node]; }
    Cost& mark_of(const Visit& visit) {
        if (marked_.size() < graph_->states_.size()) marked_.resize(graph_->states_.size(), unmarked);
        return marked_[state_of(visit).mark];
    }
    [[nodiscard]] std::uint32_t turn_of(const Ray& ray) const {
        return how_->turns.empty() || (how_->in_own_order >> ray.move & 1) != 0
                   ? ray.dir
                   : how_->turns[ray.dir % how_->turns.size()];
    }

    [[nodiscard]] bool goes_later(Index one, Index other) const {
        const Visit& first = visits_[one];
        const Visit& second = visits_[other];
        if (first.spent != second.spent || how_->order == Order::binary_heap) return first.spent > second.spent;
        if (how_->order == Order::oldest) return one > other;
        const auto key = [this](const Visit& visit) {
            return std::pair(extent_.index_of(state_of(visit).stop.position), visit.turn);
        };
        // As in a heap of tuples, the variables come last.
        const std::span<const std::int64_t> one_layer = machine_->layers()[state_of(first).stop.layer];
        const std::span<const std::int64_t> other_layer = machine_->layers()[state_of(second).stop.layer];
        std::strong_ordering order = key(first) <=> key(second);
        if (std::is_eq(order))
            order = std::lexicographical_compare_three_way(one_layer.begin(), one_layer.end(), other_layer.begin(),
                                                           other_layer.end());
        return how_->order == Order::first_place ? std::is_gt(order) : std::is_lt(order);
    }
    [[nodiscard]] auto later() const {
        return [this](Index one, Index other) { return goes_later(one, other); };
    }

    void spread() {
        while (!is_over_ && !waiting_.empty()) how_->order == Order::recursion ? descend() : leave(take());
    }

    Index take() {
        if (how_->order >= Order::binary_heap) std::ranges::pop_heap(waiting_, later());
        if (how_->order == Order::level_from_back && left_in_level_-- == 0) {
            std::ranges::reverse(waiting_);
            left_in_level_ = waiting_.size() - 1;
        }
        const bool is_from_back = how_->order >= Order::binary_heap || how_->order == Order::stack;
        const Index index = is_from_back ? waiting_.back() : waiting_.front();
        is_from_back ? waiting_.pop_back() : waiting_.pop_front();
        return index;
    }

    void note(const Visit& visit) {
        if (!task_->wants_table) return;
        Cost& least = result_.table[extent_.index_of(state_of(visit).stop.position)];
        least = least == task_->none ? visit.spent : std::min(least, visit.spent);
    }

    /// Returns whether the state is queued.
    bool arrive(const Visit& visit, bool is_start = false) {
        machine_->world().spend(1, machine_->rules().from);
        Cost& mark = mark_of(visit);
        if (how_->marking >= Marking::on_improving ? visit.spent >= mark : mark != unmarked) return false;
        if (how_->marking != Marking::on_leaving) mark = visit.spent, note(visit);
        const auto index = static_cast<Index>(visits_.size());
        visits_.push_back(visit);
        const bool is_free = !is_start && visit.spent == visits_[visit.from].spent;
        how_->order == Order::deque&& is_free ? waiting_.push_front(index) : waiting_.push_back(index);
        if (how_->order >= Order::binary_heap) std::ranges::push_heap(waiting_, later());
        if (how_->goal_test == GoalTest::on_arrival || how_->goal_test == GoalTest::at_the_end ||
            (how_->goal_test != GoalTest::on_leaving && !is_start))
            test_goal(index);
        return true;
    }

    void test_goal(Index index) {
        const Visit& visit = visits_[index];
        const Stop stop{state_of(visit).stop.position, state_of(visit).stop.layer, visit.spent};
        if (task_->to ? !std::ranges::binary_search(goals_, extent_.index_of(stop.position)) : !task_->condition)
            return;
        if (task_->condition) machine_->stand(stop);
        if (task_->condition && !machine_->meets_goal()) return;
        const Layers& layers = machine_->layers();
        if (result_.found &&
            !(how_->prefers_least_state ? std::ranges::lexicographical_compare(layers[stop.layer], layers[layer_])
                                        : visit.spent < result_.total))
            return;
        layer_ = stop.layer;
        goal_ = index;
        is_over_ = !how_->prefers_least_state && how_->goal_test != GoalTest::at_the_end;
        result_.route.clear();
        result_.found = true;
        result_.total = visit.spent;
        for (; task_->wants_route && index != none; index = visits_[index].from)
            result_.route.push_back(
                {state_of(visits_[index]).stop.position, state_of(visits_[index]).stop.layer, visits_[index].spent});
        std::ranges::reverse(result_.route);
    }

    /// In the order in which they are tried.
    std::span<const Ray* const> rays_of(const Visit& visit) {
        graph_->expand(*machine_, visit.node, visit.spent, how_->forgotten);
        rays_.clear();
        const auto key = [this](const Ray* ray) {
            return std::pair(how_->tries_last_move_first ? ~ray->move : ray->move, turn_of(*ray));
        };
        for (const Ray& ray : state_of(visit).rays)
            rays_.insert(std::ranges::upper_bound(rays_, key(&ray), {}, key), &ray);
        return rays_;
    }

    bool follow(Index from, const Ray& ray, const Edge& edge) {
        const Cost total = machine_->total_after(visits_[from].spent, edge.cost, machine_->rules().moves[ray.move]);
        return arrive({edge.to, how_->wraps ? static_cast<std::int32_t>(total) : total, from, turn_of(ray)});
    }

    void leave(Index index) {
        if (how_->marking == Marking::on_improving_until_left) {
            if (!left_.insert(state_of(visits_[index]).mark).second) return;
            visits_[index].spent = mark_of(visits_[index]);
        }
        const Visit visit = visits_[index];
        Cost& mark = mark_of(visit);
        if (how_->marking == Marking::on_leaving ? mark != unmarked
                                                 : how_->marking == Marking::on_improving && visit.spent > mark)
            return;
        if (how_->marking == Marking::on_leaving) mark = visit.spent, note(visit);
        if (how_->is_greedy && std::exchange(layer_, state_of(visit).stop.layer) != state_of(visit).stop.layer)
            waiting_.clear();
        if (how_->goal_test == GoalTest::on_leaving) test_goal(index);
        for (const Ray* const ray : is_over_ ? std::span<const Ray* const>() : rays_of(visit)) {
            auto edge = ray->edges.begin();
            while (edge != ray->edges.end() && !is_over_ && (follow(index, *ray, *edge) || !how_->stops_at_visited))
                ++edge;
            if (task_->trace != nullptr) trace_ray(index, *ray, edge);
        }
    }

    /// Makes the next call from the innermost state, or returns from it.
    void descend() {
        const Index index = waiting_.back();
        const std::span<const Ray* const> rays = rays_of(visits_[index]);
        for (; visits_[index].rays_done < rays.size(); ++visits_[index].rays_done, visits_[index].edges_done = 0) {
            const Ray& ray = *rays[visits_[index].rays_done];
            while (visits_[index].edges_done < ray.edges.size()) {
                if (follow(index, ray, ray.edges[visits_[index].edges_done++])) return;
                if (how_->stops_at_visited) break;
            }
        }
        waiting_.pop_back();
    }

    /// `end` is the first landing that the ray did not get to.
    void trace_ray(Index from, const Ray& ray, std::vector<Edge>::const_iterator end) {
        const MoveRules& move = machine_->rules().moves[ray.move];
        const bool meets_visited = end != ray.edges.end() && !is_over_;
        const bool is_empty = end == ray.edges.begin();
        // An empty ray matters only if a right search would have crossed the cell that stopped it.
        if (!move.is_ray() || !move.to.is_absent() ||
            (is_empty && (!meets_visited || marked_[graph_->states_[end->to].mark] <= visits_[from].spent)))
            return;
        const Position way =
            graph_->states_[end[is_empty ? 0 : -1].to].stop.position - state_of(visits_[from]).stop.position;
        const Coord length = std::gcd(std::gcd(way.row, way.col), way.level);
        const Position step{way.row / length, way.col / length, way.level / length};
        task_->trace->rays.push_back({from, step, is_empty ? 0 : length, meets_visited});
    }

    /// The trace has the visits at which a state's mark stands, and those that led to them or to the goal.
    void write_trace(Trace& trace) {
        std::vector<bool> is_shown(visits_.size());
        std::set<std::uint32_t> marks;
        for (Index index = 0; index < visits_.size(); ++index) {
            const Visit& visit = visits_[index];
            const bool stands = mark_of(visit) == visit.spent && marks.insert(state_of(visit).mark).second;
            for (Index up = index; (stands || index == goal_) && up != none && !is_shown[up]; up = visits_[up].from)
                is_shown[up] = true;
        }
        std::vector<Index> numbers(visits_.size(), none);
        for (Index index = 0; index < visits_.size(); ++index) {
            const Visit& visit = visits_[index];
            if (!is_shown[index]) continue;
            numbers[index] = static_cast<Index>(trace.states.size());
            trace.states.push_back({{state_of(visit).stop.position, state_of(visit).stop.layer, visit.spent},
                                    visit.from == none ? none : numbers[visit.from]});
        }
        for (Trace::Ray& ray : trace.rays) ray.from = numbers[ray.from];
        std::erase_if(trace.rays, [](const Trace::Ray& ray) { return ray.from == none; });
        if (result_.found) trace.goal = visits_[goal_].spent;
    }

    MoveGraph* graph_;
    Machine* machine_;
    const SearchTask* task_;
    const WrongSearch* how_;
    Extent extent_ = machine_->world().extent();
    std::vector<std::size_t> goals_;
    std::vector<Visit> visits_;
    std::deque<Index> waiting_;
    std::size_t left_in_level_ = 0;
    std::vector<Cost> marked_;
    std::set<std::uint32_t> left_;
    std::vector<const Ray*> rays_;
    /// That of the goal, or of the state that a greedy search has settled on.
    Layer layer_ = 0;
    Index goal_ = none;
    bool is_over_ = false;
    SearchResult result_;
};

SearchResult MoveGraph::search(Machine& machine, const SearchTask& task, const WrongSearch& how) {
    return Run(*this, machine, task, how).run();
}

}  // namespace gridsolve
