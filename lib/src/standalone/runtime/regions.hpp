// Connected regions, by flood fill.
#pragma once

#include "board.hpp"

/// Gives each cell the number of its region, or -1, and returns the regions' sizes.
template <class Rules>
std::vector<int> label_regions(std::vector<int>& labels) {
    const Extent extent = board.whole;
    std::vector<Position> steps;
    for (const Value& step : Each(Rules::steps())) steps.push_back(step_of(step));
    labels.assign(extent.cells(), -1);
    const auto is_free = [&](Position at) {
        return extent.contains(at) && labels[extent.index_of(at)] < 0 && !is_wall(board.cell(at)) && Rules::has(at);
    };
    std::vector<int> sizes;
    std::vector<Position> waiting;
    const auto enter = [&](Position at) {
        labels[extent.index_of(at)] = int(sizes.size() - 1);
        ++sizes.back();
        waiting.push_back(at);
    };
    for (int index = 0; index < extent.cells(); ++index) {
        if (labels[index] >= 0 || !is_free(extent.position_of(index))) continue;
        sizes.push_back(0);
        for (enter(extent.position_of(index)); !waiting.empty();) {
            const Position at = waiting.back();
            waiting.pop_back();
            for (const Position step : steps) {
                if (is_free(at + step) && (Rules::joins(at, at + step) || Rules::joins(at + step, at)))
                    enter(at + step);
            }
        }
    }
    return sizes;
}

/// A list of (id, size, perimeter), each with its places too if they are wanted.
template <class Rules>
Value regions_of(bool wants_places) {
    Value regions = list({});
    std::vector<int>& labels = regions.items().labels;
    const std::vector<int> sizes = label_regions<Rules>(labels);
    std::vector<int> perimeters(sizes.size());
    std::vector<std::vector<Value>> places(wants_places ? sizes.size() : 0);
    for (int index = 0; index < board.whole.cells(); ++index) {
        const int id = labels[index];
        if (id < 0) continue;
        const Position at = board.whole.position_of(index);
        const int shared =
            int(at.col > 0 && labels[index - 1] == id) + int(at.row > 0 && labels[index - board.whole.cols] == id);
        perimeters[id] += 4 - 2 * shared;
        if (wants_places) places[id].push_back(place_of(at));
    }
    for (int id = 0; id < int(sizes.size()); ++id) {
        regions.items().values.push_back(
            wants_places ? tuple({id, sizes[id], perimeters[id], (has_levels ? sorted : list)(std::move(places[id]))})
                         : tuple(id, sizes[id], perimeters[id]));
    }
    return regions;
}

inline Value region(const Value& place, const Value& regions) {
    static const Value none = tuple({-1, 0, 0, list({})});
    const Position at = position_of(place);
    const std::vector<int>& labels = regions.items().labels;
    require(!labels.empty(), "region needs a whole list of regions");
    const int id = board.whole.contains(at) ? labels[board.whole.index_of(at)] : -1;
    return id < 0 ? none : regions[id];
}
