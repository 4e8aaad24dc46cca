// Dijkstra's algorithm over states. A state is a cell and a layer, which is the values of the search's variables.
#pragma once

#include "board.hpp"

template <std::size_t Count>
struct State {
    Position at;
    std::array<Int, Count> variables;
    Int spent;
};

/// Stores a tuple of that length among a state's variables.
[[gnu::always_inline]] inline void spread(const Value& numbers, Int length, Int* variables) {
    require(numbers.size() == length, "a variable's tuple changes its length");
    for (Int at = 0; at < length; ++at) variables[at] = numbers[at].number();
}

/// For a move that has no `say`.
inline std::string no_words() { return {}; }

/// Numbers keys from 0 as they are met, in a hash table with linear probing.
template <std::size_t Count>
class Numbering {
public:
    using Key = std::array<Int, Count>;

    [[nodiscard]] const std::vector<Key>& keys() const { return keys_; }
    void clear() {
        keys_.clear();
        table_.assign(16, -1);
    }
    int number_of(const Key& key) {
        if (const int known = entry_for(key); known >= 0) return known;
        if (2 * keys_.size() >= table_.size()) {
            table_.assign(2 * table_.size(), -1);
            for (std::size_t at = 0; at < keys_.size(); ++at) entry_for(keys_[at]) = int(at);
        }
        keys_.push_back(key);
        return entry_for(key) = int(keys_.size() - 1);
    }
    static bool is_same(const Key& one, const Key& other) {
        bool is_equal = true;
        for (std::size_t at = 0; at < Count; ++at) is_equal &= one[at] == other[at];
        return is_equal;
    }

private:
    int& entry_for(const Key& key) {
        std::uint64_t hash = 0;
        for (const Int part : key) hash = ((hash ^ hash >> 32) + part) * 0x9E3779B97F4A7C15;
        for (hash >>= 64 - __builtin_ctzll(table_.size());; ++hash) {
            int& entry = table_[hash & (table_.size() - 1)];
            if (entry < 0 || is_same(keys_[entry], key)) return entry;
        }
    }

    std::vector<Key> keys_;
    std::vector<int> table_;
};

/// A radix heap: nothing is pushed that is less than the last total popped.
template <class Total>
class Queue {
public:
    struct Entry {
        Total total;
        int state;
    };

    void clear() {
        for (std::vector<Entry>& bucket : buckets_) bucket.clear();
        last_ = std::numeric_limits<Total>::min();
    }
    void push(Entry entry) {
        const auto difference = std::uint64_t(Int{entry.total} ^ last_);
        buckets_[difference == 0 ? 0 : 64 - __builtin_clzll(difference)].push_back(entry);
    }
    std::optional<Entry> pop() {
        for (std::size_t at = 1; buckets_[0].empty(); ++at) {
            if (at == buckets_.size()) return std::nullopt;
            if (buckets_[at].empty()) continue;
            last_ = buckets_[at][0].total;
            for (const Entry entry : buckets_[at]) last_ = std::min(last_, entry.total);
            for (const Entry entry : buckets_[at]) push(entry);
            buckets_[at].clear();
        }
        const Entry entry = buckets_[0].back();
        buckets_[0].pop_back();
        return entry;
    }

private:
    std::array<std::vector<Entry>, 65> buckets_;
    Total last_ = 0;
};

template <class Rules>
Int total_after(Int spent, Int cost) {
    if (Rules::takes_max) return std::max(spent, cost);
    return require(cost >= 0, "a move has a negative cost"), add(spent, cost);
}

template <class Rules>
std::vector<typename Rules::State> starts_of() {
    std::vector<typename Rules::State> starts;
    for (const Position at : positions_of(Rules::from())) {
        if (!is_wall(board.cell(at))) starts.push_back(Rules::start(at));
    }
    return starts;
}

template <class Rules>
class Goals {
public:
    Goals() : is_listed_(board.whole.cells(), !Rules::has_to) {
        for (const Position at : positions_of(Rules::to())) is_listed_[board.whole.index_of(at)] = true;
    }
    [[nodiscard]] bool has(const typename Rules::State& state) const {
        return is_listed_[board.whole.index_of(state.at)] && Rules::is_goal(state);
    }

private:
    std::vector<bool> is_listed_;
};

/// What follows once a state's least total is known.
enum class Next : std::uint8_t { expand, skip, stop };

/// States are numbered in pages of a few cells, so a layer that is hardly reached takes little memory.
template <class Rules>
class Search {
public:
    using State = typename Rules::State;
    using Variables = decltype(State::variables);
    using Total = typename Rules::Total;
    static constexpr bool has_layers = std::tuple_size_v<Variables> > 0;
    static constexpr Total unreached = std::numeric_limits<Total>::max();
    static constexpr int none = -1;

    /// Calls `settle(state, number)` in the order of the totals, and `arrive(from, to, is_better)` for each move that
    /// is as good as any so far. Unless it `keeps_ties`, it leaves out moves that cannot be better.
    template <class Settle, class Arrive>
    void run(bool keeps_ties, const Settle& settle, const Arrive& arrive) {
        clear();
        Visitor<Arrive> visitor{*this, arrive, keeps_ties};
        for (const State& start : starts_of<Rules>())
            visitor.reach(number_of(layers_.number_of(start.variables), start.at), start.spent);
        while (const auto entry = queue_.pop()) {
            if (entry->total != totals_[entry->state]) continue;
            const State state = state_of(entry->state);
            const Next next = settle(state, entry->state);
            if (next == Next::stop) return;
            if (next == Next::skip) continue;
            visitor.from = entry->state;
            visitor.layer = has_layers ? int(pages_[entry->state / page] / pages_a_layer_) : 0;
            Rules::moves(state, visitor);
        }
    }

    [[nodiscard]] std::size_t size() const { return totals_.size(); }
    void swap_totals(std::vector<Total>& other) { totals_.swap(other); }
    [[nodiscard]] State state_of(int number) const {
        if (!has_layers) return {board.whole.position_of(number), {}, totals_[number]};
        const Int key = pages_[number / page];
        return {board.whole.position_of(int(key % pages_a_layer_) * page + number % page),
                layers_.keys()[key / pages_a_layer_], totals_[number]};
    }

private:
    static constexpr int page = 16;

    template <class Arrive>
    struct Visitor {
        Search& search;
        const Arrive& arrive;
        bool keeps_ties;
        int from = none;
        int layer = 0;

        [[gnu::always_inline]] void reach(int to, Int total) {
            Total& known = search.totals_[to];
            if (total > known || (total == known && !keeps_ties)) return;
            arrive(from, to, total < known);
            if (total < known) search.queue_.push({known = Total(total), to});
        }
        template <class Say>
        [[gnu::always_inline]] void land(const State& state, Position at, const Variables& variables, Int cost,
                                         const Say& /*say*/) {
            const bool is_kept = Numbering<std::tuple_size_v<Variables>>::is_same(variables, state.variables);
            reach(search.number_of(is_kept ? layer : search.layers_.number_of(variables), at),
                  total_after<Rules>(state.spent, cost));
        }
        /// Whether a ray from there, at no greater total, covers the rest of this one.
        bool is_covered(const State& state, Position at) {
            if (keeps_ties) return false;
            const int number = search.number_of(layer, at);
            return search.totals_[number] <= state.spent;
        }
        /// For a move that is the same from all cells of one kind: whether it is yet to be made in this layer.
        bool is_first(int move, Cell cell) {
            const std::size_t before = search.made_.keys().size();
            return keeps_ties || std::size_t(search.made_.number_of({move, layer, cell})) == before;
        }
    };

    void clear() {
        queue_.clear();
        layers_.clear();
        made_.clear();
        far_pages_.clear();
        for (std::vector<int>& firsts : firsts_) firsts.clear();
        pages_.clear();
        pages_a_layer_ = board.whole.cells() / page + 1;
        totals_.assign(has_layers ? 0 : board.whole.cells(), unreached);
    }

    [[gnu::always_inline]] int number_of(int layer, Position at) {
        const int index = board.whole.index_of(at);
        if (!has_layers) return index;
        const Int key = layer * pages_a_layer_ + index / page;
        const bool is_known = key < Int(firsts_[0].size()) && firsts_[0][key] != none;
        return (is_known ? firsts_[0][key] : first_of_page(key)) + index % page;
    }
    [[gnu::noinline]] int first_of_page(Int key) {
        const bool is_far = key >= 1 << 22;
        std::vector<int>& firsts = firsts_[is_far ? 1 : 0];
        const std::size_t at = is_far ? far_pages_.number_of({key}) : key;
        if (at >= firsts.size()) firsts.resize(at + 1, none);
        if (firsts[at] != none) return firsts[at];
        require(totals_.size() < 1U << 30, "the search has too many states");
        pages_.push_back(key);
        totals_.resize(totals_.size() + page, unreached);
        return firsts[at] = int(totals_.size()) - page;
    }

    Queue<Total> queue_;
    std::vector<Total> totals_;
    Numbering<std::tuple_size_v<Variables>> layers_;
    Numbering<3> made_;
    /// A page's key is its place among all the layers' pages. Its first state is found by that key, or if the key is
    /// large, by its number in `far_pages_`.
    std::vector<Int> pages_;
    std::array<std::vector<int>, 2> firsts_;
    Numbering<1> far_pages_;
    Int pages_a_layer_ = 1;
};

/// One for each set of rules, so that its memory serves every case.
template <class Rules>
inline Search<Rules> search_of;

/// The least total to each cell.
template <class Rules>
class Table {
public:
    Table() : totals_(Search<Rules>::has_layers ? board.whole.cells() : 0, Search<Rules>::unreached) {
        Search<Rules>& search = search_of<Rules>;
        const auto settle = [this](const typename Rules::State& state, int /*number*/) {
            if (Search<Rules>::has_layers && (*this)[state.at] == inf)
                totals_[board.whole.index_of(state.at)] = typename Rules::Total(state.spent);
            return Next::expand;
        };
        search.run(false, settle, [](int /*from*/, int /*to*/, bool /*is_better*/) {});
        if (!search.has_layers) search.swap_totals(totals_);
    }
    /// `inf` where there is no way.
    Int operator[](Position at) const {
        const auto total = totals_[board.whole.index_of(at)];
        return total == Search<Rules>::unreached ? inf : total;
    }

private:
    std::vector<typename Rules::Total> totals_;
};

/// Passes on every landing of a move, with a function that gives its words.
template <class Land>
struct EveryMove {
    Land land;

    template <class State>
    static bool is_covered(const State& /*state*/, Position /*at*/) {
        return false;
    }
    static bool is_first(int /*move*/, Cell /*cell*/) { return true; }
};

template <class Rules, class Land>
void each_move(const typename Rules::State& from, const Land& land) {
    EveryMove<const Land&> visitor{land};
    Rules::moves(from, visitor);
}
