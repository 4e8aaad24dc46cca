// What one search did, for those who want to see it.
#pragma once

#include "rules/run/machine.hpp"

namespace gridsolve {

struct Trace {
    using Index = std::uint32_t;
    static constexpr Index none = ~Index{0};

    struct State {
        Stop stop;
        /// The state before it on its route, and the one that first put it in the queue, perhaps at a higher total.
        Index from = none;
        Index queued_by = from;
    };
    /// A slide, with the cells that it covered.
    struct Ray {
        Index from;
        Position step;
        Coord length;
        /// Otherwise a wall, the edge or a rule stopped it.
        bool meets_visited;
    };

    std::vector<State> states{};
    std::vector<Ray> rays{};
    /// The total at the goal, if one was reached.
    std::optional<Cost> goal{};
    /// Set if the search stopped with states in its queue. Those with a higher total than this were still waiting.
    std::optional<Cost> horizon{};
};

}  // namespace gridsolve
