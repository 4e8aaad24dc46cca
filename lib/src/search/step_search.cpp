#include "search/step_search.hpp"

#include <utility>

namespace gridsolve {
namespace {

constexpr Word shifted(Word cells, Coord bits) { return bits >= 0 ? cells << bits : cells >> -bits; }

/// The cells that a move takes into the tile that is `neighbour` tiles away, at their places there.
constexpr Word moved_into(Offset neighbour, Offset move, Word cells) {
    const Coord down = move.down - neighbour.down * tile_side;
    const Coord right = move.right - neighbour.right * tile_side;
    if (down <= -tile_side || down >= tile_side || right <= -tile_side || right >= tile_side) return 0;
    const Word staying = right >= 0 ? left_columns(tile_side - right) : right_columns(tile_side + right);
    return shifted(cells & staying, down * tile_side + right);
}

/// The cells of a tile from which one straight step lands on floor.
template <Offset Step>
Word can_step(const Word* floor, TileIndex below) {
    constexpr Offset back = Step * -1;
    return moved_into({}, back, *floor) | moved_into(back, back, floor[Step.down * below + Step.right]);
}

template <Movement Which>
class Mover {
    static constexpr std::span<const Offset> moves = piece_of(Which).offsets;

public:
    Mover(Word cells, const Word* floor, TileIndex below) {
        movers_.fill(cells);
        if constexpr (piece_of(Which).needs_clear_corners) {
            const Word south = can_step<Offset{1, 0}>(floor, below);
            const Word north = can_step<Offset{-1, 0}>(floor, below);
            const Word east = can_step<Offset{0, 1}>(floor, below);
            const Word west = can_step<Offset{0, -1}>(floor, below);
            for (std::size_t i = 0; i < moves.size(); ++i) {
                if (moves[i].down != 0) movers_[i] &= moves[i].down > 0 ? south : north;
                if (moves[i].right != 0) movers_[i] &= moves[i].right > 0 ? east : west;
            }
        }
    }

    template <Offset Neighbour>
    [[nodiscard, gnu::always_inline]] Word landings() const {
        return landings<Neighbour>(std::make_index_sequence<moves.size()>{});
    }

private:
    template <Offset Neighbour, std::size_t... Index>
    [[nodiscard, gnu::always_inline]] Word landings(std::index_sequence<Index...> /*each move*/) const {
        return (moved_into(Neighbour, moves[Index], movers_[Index]) | ...);
    }

    /// For each move, the cells that may make it.
    std::array<Word, moves.size()> movers_;
};

struct Planes {
    TileIndex below;
    const Word* floor;
    const Word* unseen;
    Word* gained;
};

template <Offset Neighbour, Movement Which>
void land(const Mover<Which>& mover, TileIndex source, const Planes& planes, TileIndex*& gaining) {
    const TileIndex tile = source + Neighbour.down * planes.below + Neighbour.right;
    const Word before = planes.gained[tile];
    const Word cells = mover.template landings<Neighbour>() & planes.unseen[tile];
    planes.gained[tile] = before | cells;
    *gaining = tile;
    gaining += static_cast<std::size_t>(before == 0) & static_cast<std::size_t>(cells != 0);
}

/// Moves the frontier into `planes.gained`, lists the tiles that gain, and returns the end of that list.
template <Movement Which, std::size_t... Side>
[[gnu::flatten]] TileIndex* spread(std::span<const TileCells> frontier, Planes planes, TileIndex* gaining,
                                   std::index_sequence<Side...> /*neighbouring tiles*/) {
    for (const TileCells source : frontier) {
        const Mover<Which> mover(source.cells, planes.floor + source.tile, planes.below);
        land<Offset{}>(mover, source.tile, planes, gaining);
        (land<all_steps[Side]>(mover, source.tile, planes, gaining), ...);
    }
    return gaining;
}

template <Movement Which>
TileIndex* spread_piece(std::span<const TileCells> frontier, const Planes& planes, TileIndex* gaining) {
    if constexpr (piece_of(Which).gait == Gait::slides) {
        return gaining;
    } else {
        // The first four of all_steps are the straight ones, and straight moves reach no other tiles.
        constexpr bool is_straight =
            std::ranges::all_of(piece_of(Which).offsets, [](Offset move) { return move.down == 0 || move.right == 0; });
        return spread<Which>(frontier, planes, gaining, std::make_index_sequence<(is_straight ? 4 : 8)>{});
    }
}

/// A copy of the loop for each row of `pieces`, with its shifts and masks worked out by the compiler.
constexpr auto spreaders = []<std::size_t... Row>(std::index_sequence<Row...> /*each piece*/) {
    return std::array{&spread_piece<static_cast<Movement>(Row)>...};
}(std::make_index_sequence<pieces.size()>{});

}  // namespace

void StepSearch::begin(const Ends& ends) {
    const TileLayout& layout = state_->layout();
    if (gained_.size() < layout.tiles()) gained_.resize(layout.tiles());
    gaining_tiles_.reserve(layout.tiles());
    for (const End end : both_ends) {
        Frontier& frontier = frontiers_[end];
        frontier.tiles.reserve(layout.tiles());
        TileCells* last = frontier.tiles.data();
        for (const Cell cell : ends[end]) {
            const TileCells origin = layout.locate(cell);
            Word& gained = gained_[to_index(origin.tile)];
            if (std::exchange(gained, gained | origin.cells) == 0) *last++ = origin;
        }
        frontier.size = static_cast<std::size_t>(last - frontier.tiles.data());
        for (TileCells& entry : std::span(frontier.tiles.data(), last))
            entry.cells = std::exchange(gained_[to_index(entry.tile)], 0);
    }
}

Growth StepSearch::grow(End end) {
    Frontier& frontier = frontiers_[end];
    Word* const unseen = state_->unseen(end);
    const Word* const unseen_by_other_end = state_->unseen(opposite(end));
    Word* const gained = gained_.data();
    TileIndex* gaining = gaining_tiles_.data();
    const Planes planes{state_->layout().below(), state_->floor(), unseen, gained};
    const auto spread_moves = spreaders[static_cast<std::size_t>(movement_)];
    frontier.size =
        static_cast<std::size_t>(spread_moves({frontier.tiles.data(), frontier.size}, planes, gaining) - gaining);
    state_->deepen(end);
    const std::span<TileCells> tiles(frontier.tiles.data(), frontier.size);
    Growth growth{.exhausted = tiles.empty()};
    for (TileCells& entry : tiles) {
        const TileIndex tile = *gaining++;
        const Word cells = std::exchange(gained[tile], 0);
        entry = {tile, cells};
        unseen[tile] &= ~cells;
        if (const Word both = cells & ~unseen_by_other_end[tile]; both != 0) [[unlikely]]
            growth.met = {tile, both};
    }
    if (state_->is_recording()) {
        for (const TileCells entry : tiles) state_->record(end, entry);
    }
    return growth;
}

}  // namespace gridsolve
