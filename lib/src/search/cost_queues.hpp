// The queues of a search by cost. Each gives back everything of the least cost at once, as a batch.
#pragma once

#include <gridsolve/puzzle.hpp>

#include <bit>
#include <cassert>
#include <queue>
#include <span>

namespace gridsolve {

/// A layer's number, then a spot's.
using Slot = std::uint32_t;

struct Arrival {
    Slot slot;
    /// A start comes from itself.
    Slot from;
};

/// For small costs (Dial's algorithm): a ring with a bucket for each cost that may be waiting. With moves that all cost
/// 1, it is the two levels of a BFS.
class BucketQueue {
public:
    static constexpr Cost dearest_move = 255;

    class Bucket {
    public:
        /// Without a branch on `is_wanted`, which no CPU can guess.
        void offer(Arrival arrival, bool is_wanted) {
            if (end_ == limit_) [[unlikely]]
                grow();
            *end_ = arrival;
            end_ += static_cast<std::ptrdiff_t>(is_wanted);
        }

    private:
        friend BucketQueue;

        [[gnu::noinline]] void grow() {
            const std::size_t used = items_.size();
            items_.resize(2 * used + 64);
            end_ = items_.data() + used;
            limit_ = items_.data() + items_.size();
        }

        std::vector<Arrival> items_;
        Arrival* end_ = nullptr;
        Arrival* limit_ = nullptr;
    };

    void reset(Cost dearest) {
        assert(dearest <= dearest_move);
        ring_.resize(std::bit_ceil(static_cast<std::size_t>(dearest) + 1));
        mask_ = static_cast<std::uint32_t>(ring_.size() - 1);
        for (Bucket& bucket : ring_) bucket.end_ = bucket.items_.data();
        cost_ = 0;
    }

    Bucket& at(Cost cost) { return ring_[static_cast<std::uint32_t>(cost) & mask_]; }
    [[nodiscard]] Cost cost() const { return cost_; }

    /// Empty at the end. It stays valid until the next call.
    std::span<Arrival> take_batch() {
        for (std::size_t tried = 0; tried < ring_.size(); ++tried, ++cost_) {
            Bucket& bucket = at(cost_);
            if (bucket.end_ == bucket.items_.data()) continue;
            std::swap(bucket, batch_);
            bucket.end_ = bucket.items_.data();
            return {batch_.items_.data(), batch_.end_};
        }
        return {};
    }

private:
    std::vector<Bucket> ring_;
    std::uint32_t mask_ = 0;
    Bucket batch_;
    Cost cost_ = 0;
};

/// For any costs.
class HeapQueue {
public:
    struct Bucket {
        HeapQueue* queue;
        Cost cost;

        void offer(Arrival arrival, bool is_wanted) const {
            if (is_wanted) queue->heap_.push({cost, arrival});
        }
    };

    void reset(Cost /*dearest*/) { heap_ = {}; }
    Bucket at(Cost cost) { return {this, cost}; }
    [[nodiscard]] Cost cost() const { return cost_; }

    std::span<Arrival> take_batch() {
        batch_.clear();
        if (!heap_.empty()) cost_ = heap_.top().cost;
        for (; !heap_.empty() && heap_.top().cost == cost_; heap_.pop()) batch_.push_back(heap_.top().arrival);
        return batch_;
    }

private:
    struct Entry {
        Cost cost;
        Arrival arrival;

        /// Ties are broken, so that every standard library gives the same route.
        bool operator<(const Entry& other) const {
            if (cost != other.cost) return cost > other.cost;
            return std::pair(arrival.slot, arrival.from) > std::pair(other.arrival.slot, other.arrival.from);
        }
    };

    std::priority_queue<Entry> heap_;
    std::vector<Arrival> batch_;
    Cost cost_ = 0;
};

}  // namespace gridsolve
