// A map of rooms with thin walls, searched as its plan: the ordinary board that has a cell for each room and each wall.
#pragma once

#include "model/puzzle.hpp"

namespace gridsolve {

class RoomSearch {
public:
    /// The rules must have a meaning for rooms, and the map must stay as it is until the next load.
    void load(const Map& rooms, const Rules& rules, Queries queries);
    Answer answer(const Ends& ends, const Question& question);

    /// What is searched in place of the rooms. A step between two rooms is two steps there.
    [[nodiscard]] const Map& plan() const { return plan_; }
    [[nodiscard]] const Rules& rules() const { return rules_; }
    [[nodiscard]] Ends on_plan(const Ends& ends, Ask ask) const;

private:
    const Map* rooms_ = nullptr;
    Map plan_;
    Rules rules_;
    Searcher searcher_;
};

}  // namespace gridsolve
