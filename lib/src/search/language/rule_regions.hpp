// The value of one of a RuleSet's [regions].
#pragma once

#include "rules/run/world.hpp"

namespace gridsolve {

/// The list of regions, in reading order. A region is a tuple of the fields that the rules use.
expr::Value regions_in(World& world, const RegionRules& rules);
/// For each cell, the id of its region, or -1.
std::vector<std::int32_t> region_ids(World& world, const RegionRules& rules);
/// The one that holds the place, among a list that regions_in() gave.
expr::Value region_at(World& world, const expr::Value& regions, Position at, const Term& call);

}  // namespace gridsolve
