// Sliding rays, written once over a `Lanes` type that holds one word for each axis. Only the kernels include this,
// and all of it depends on `Lanes`, so that no function built for one CPU can stand in for another's.
#pragma once

#include "kernels/kernel.hpp"

namespace gridsolve::generic {

/// Rays that travel in one heading, on all four axes at once.
template <class Lanes, Heading Way, Shear Kind>
class Rays {
    static constexpr bool forward = Way == Heading::forward;
    static constexpr bool sheared = Kind == Shear::sheared;

    /// A forward step in bits. Sheared, the axes step right by 1, 0, 1 and 2 columns; plain, by 1, -1, 0 and 1.
    static constexpr AxisWords step = sheared ? AxisWords{1, 8, 9, 10} : AxisWords{1, 7, 8, 9};
    static constexpr AxisWords two_steps = sheared ? AxisWords{2, 16, 18, 20} : AxisWords{2, 14, 16, 18};
    static constexpr AxisWords four_steps = sheared ? AxisWords{4, 32, 36, 40} : AxisWords{4, 28, 32, 36};
    static constexpr AxisWords step_across{1, 0, 1, 2};
    static constexpr AxisWords rest_of_row{7, 8, 7, 6};
    static constexpr AxisWords step_down{0, 8, 8, 8};
    static constexpr AxisWords rest_of_tile{64, 56, 56, 56};

    static constexpr Word near_one = forward ? left_columns(1) : right_columns(1);
    static constexpr Word near_two = forward ? left_columns(2) : right_columns(2);
    static constexpr Word far_one = forward ? right_columns(1) : left_columns(1);
    /// The columns in which a step from the tile beside this one lands.
    static constexpr AxisWords entrance =
        sheared ? AxisWords{near_one, 0, near_one, near_two} : AxisWords{near_one, far_one, 0, near_one};

    template <const AxisWords& Bits>
    [[gnu::always_inline]] static Lanes ahead(Lanes lanes) {
        return forward ? lanes.template shifted_up<Bits>() : lanes.template shifted_down<Bits>();
    }
    template <const AxisWords& Bits>
    [[gnu::always_inline]] static Lanes behind(Lanes lanes) {
        return forward ? lanes.template shifted_down<Bits>() : lanes.template shifted_up<Bits>();
    }

public:
    /// Extends the rays through `open` to the tile's edge in three doubling steps (a Kogge-Stone fill).
    [[gnu::always_inline]] static Lanes fill(Lanes rays, Lanes open) {
        open = open.without(Lanes::load(entrance));
        rays = rays | (open & ahead<step>(rays));
        open = open & ahead<step>(open);
        rays = rays | (open & ahead<two_steps>(rays));
        open = open & ahead<two_steps>(open);
        return rays | (open & ahead<four_steps>(rays));
    }

    // A step out of a sheared tile is taken in two halves: across, then down. A ray that leaves by the corner thus
    // passes through the tile beside, and each tile feeds only two others.

    /// The rays that cross into the tile beside, before they step down.
    [[gnu::always_inline]] static Lanes crossing(Lanes rays) {
        return behind<rest_of_row>(rays) & Lanes::load(entrance);
    }
    /// Where crossed rays land in their new tile.
    [[gnu::always_inline]] static Lanes landing(Lanes crossed) { return ahead<step_down>(crossed); }
    /// Where a tile's own rays, and those that crossed into it, land in the next band.
    [[gnu::always_inline]] static Lanes descending(Lanes rays, Lanes crossed) {
        return behind<rest_of_tile>(ahead<step_across>(rays).without(Lanes::load(entrance)) | crossed);
    }
    /// The places from which a crossed ray would land on an open cell.
    [[gnu::always_inline]] static Lanes useful_crossings(Word open_beside, Word open_past_corner) {
        return behind<step_down>(Lanes::all(open_beside)) | ahead<rest_of_tile>(Lanes::all(open_past_corner));
    }
};

template <class Lanes, Heading Way>
SweepResult sweep(const Sweep& job) {
    using Ray = Rays<Lanes, Way, Shear::sheared>;
    constexpr bool forward = Way == Heading::forward;
    constexpr std::ptrdiff_t beside = forward ? 1 : -1;
    static constexpr FrontierTile not_listed{};
    static constexpr WaitingRays not_waiting{};
    const std::ptrdiff_t below = forward ? job.below : -job.below;
    const AxisWords old_axes = job.old_axes;
    const AxisWords new_axes = job.new_axes;
    Word* const unseen = job.unseen;
    const Word* const unseen_by_other_end = job.unseen_by_other_end;
    const FrontierTile* input = job.input;
    FrontierTile* output = job.output;
    WaitingRays* head = job.ring;
    WaitingRays* tail = job.ring;
    tail->tile = beyond_all(Way);

    // "Old" rays come from the last level's frontier, and "new" ones from the level that they complete.
    Lanes old_crossed = Lanes::all(0);
    Lanes new_crossed = Lanes::all(0);
    for (std::ptrdiff_t tile = input->tile; tile != beyond_all(Way);) {
        const bool is_listed = input->tile == tile;
        const FrontierTile& listed = *(is_listed ? input : &not_listed);
        input = is_listed ? input - 1 : input;
        const bool is_awaited = head->tile == tile;
        const WaitingRays& waiting = *(is_awaited ? head : &not_waiting);
        head = is_awaited ? head->next : head;

        const Lanes open = Lanes::all(unseen[tile]);
        const Lanes old_entering = Lanes::load(waiting.old_rays) | (Ray::landing(old_crossed) & open);
        const Lanes old_rays = Ray::fill((Lanes::all(listed.frontier) & Lanes::load(old_axes)) | old_entering, open);
        const Lanes reached = (old_rays | Lanes::load_halves(listed.half_reached)).merged() & open;

        const Lanes still_open = open.without(reached);
        const Lanes new_entering = (Lanes::load(waiting.new_rays) | Ray::landing(new_crossed)) & still_open;
        const Lanes new_rays = Ray::fill((reached & Lanes::load(new_axes)) | new_entering, still_open);

        const Word frontier = reached.first();
        unseen[tile] ^= frontier;
        output->tile = static_cast<TileIndex>(tile);
        output->frontier = frontier;
        new_rays.store_halves(output->half_reached);
        if (const Word both = frontier & ~unseen_by_other_end[tile]; both != 0) [[unlikely]] {
            return {static_cast<std::size_t>(output - job.output) + 1, {static_cast<TileIndex>(tile), both}};
        }
        output += static_cast<std::ptrdiff_t>((new_rays | reached).meets(open));

        const Lanes open_below = Lanes::all(unseen[tile + below]);
        const Lanes old_descending = Ray::descending(old_rays, old_crossed);
        const Lanes new_descending = Ray::descending(new_rays, new_crossed);
        if ((old_descending | new_descending).meets(open_below)) {
            (old_descending & open_below).store(tail->old_rays);
            new_descending.store(tail->new_rays);
            tail->tile = static_cast<TileIndex>(tile + below);
            tail = tail->next;
            tail->tile = beyond_all(Way);
        }

        old_crossed = Ray::crossing(old_rays);
        new_crossed = Ray::crossing(new_rays);
        tile += beside;
        // Asking about the lists first lets the CPU start on the next tile before this one's rays are known.
        const std::ptrdiff_t next = (input->tile < head->tile) == forward ? input->tile : head->tile;
        if (next == tile) continue;
        if ((old_crossed | new_crossed).meets(Ray::useful_crossings(unseen[tile], unseen[tile + below]))) continue;
        old_crossed = new_crossed = Lanes::all(0);
        tile = next;
    }
    return {static_cast<std::size_t>(output - job.output)};
}

template <class Lanes>
std::optional<Moves> slide_in_tile(const AxisWords& axes, Word floor, Word from, Word to) {
    const Lanes open = Lanes::all(floor);
    Lanes reached = Lanes::all(from);
    for (Moves moves = 1;; ++moves) {
        const Word before = reached.first();
        const Lanes seeds = reached & Lanes::load(axes);
        reached = (Rays<Lanes, Heading::forward, Shear::none>::fill(seeds, open) |
                   Rays<Lanes, Heading::backward, Shear::none>::fill(seeds, open))
                      .merged();
        if ((reached.first() & to) != 0) return moves;
        if (reached.first() == before) return std::nullopt;
    }
}

}  // namespace gridsolve::generic
