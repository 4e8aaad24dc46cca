// The one place that chooses an engine.
#include "search/searcher.hpp"

#include <gridsolve/knight.hpp>

#include "search/flood.hpp"
#include "search/regions.hpp"
#include "search/tile_search.hpp"

namespace gridsolve {
namespace {

static_assert(OpenBoard::max_side == KnightBoard::max_side);

Answer answer_from(std::optional<Moves> moves) { return {moves.has_value(), moves.value_or(0)}; }

Answer answer_from(std::optional<Route> route) {
    if (!route) return {};
    return {true, std::ssize(*route) - 1, std::move(*route)};
}

Grid reach_on(const KnightBoard& board, const std::vector<Cell>& starts, Window window) {
    return grid_where(window.size, [&](Cell cell) {
        const Cell to = window.origin + Offset{cell.row, cell.col};
        return std::ranges::any_of(starts, [&](Cell from) { return board.moves(from, to).has_value(); });
    });
}

}  // namespace

class Searcher::Engines {
public:
    void load(const Map& map, const Rules& rules, Queries queries) {
        map_ = &map;
        queries_ = queries;
        if (map.open) {
            assert(rules.movement == Movement::knight);
            if (!knight_ || knight_->size() != map.open->size)
                knight_ = map.open->size ? KnightBoard(*map.open->size) : KnightBoard::infinite();
            return;
        }
        if (!tiles_ || tiles_->movement() != rules.movement) {
            tiles_.emplace(rules.movement);
            contact_ = contact_of(piece_of(rules.movement));
        }
        tiles_->load(map.grid);
        regions_.reset();
        has_flooded_ = false;
    }

    Answer answer(const Ends& ends, const Question& question) {
        assert(map_ != nullptr);
        return map_->open ? on_open_board(ends, question) : on_grid(on_floor(ends), question);
    }

private:
    Answer on_open_board(const Ends& ends, const Question& question) {
        Answer answer;
        PerEnd<Cell> nearest;
        for (const Cell from : ends.starts) {
            for (const Cell to : ends.goals) {
                const std::optional<Moves> moves = knight_->moves(from, to);
                if (!moves || (answer.found && *moves >= answer.moves)) continue;
                answer.found = true;
                answer.moves = *moves;
                nearest = {from, to};
            }
        }
        if (answer.found && question.wants_route) answer.route = knight_->route(nearest.start, nearest.goal).value();
        if (answer.found || !question.wants_reach) return answer;
        if (const auto window = window_round(*map_, ends, {})) answer.reach = reach_on(*knight_, ends.starts, *window);
        return answer;
    }

    const Ends& on_floor(const Ends& ends) {
        const auto is_wall = [this](Cell cell) { return !map_->grid.is_floor(cell); };
        if (std::ranges::none_of(ends.starts, is_wall) && std::ranges::none_of(ends.goals, is_wall)) return ends;
        floor_ends_ = ends;
        for (const End end : both_ends) std::erase_if(floor_ends_[end], is_wall);
        return floor_ends_;
    }

    Answer on_grid(const Ends& ends, const Question& question) {
        if (ends.starts.empty()) return {};
        Answer answer = ends.goals.empty()         ? Answer{}
                        : question.wants_route     ? answer_from(tiles_->route(ends))
                        : question.ask == Ask::way ? Answer{has_way(ends)}
                                                   : answer_from(tiles_->moves(ends));
        if (!answer.found && question.wants_reach) answer.reach = tiles_->reach_from(ends.starts);
        return answer;
    }

    bool has_way(const Ends& ends) {
        if (contact_ && queries_ == Queries::many) {
            if (!regions_) regions_.emplace(map_->grid, *contact_);
            return regions_->joins(ends);
        }
        // A flood sets up the whole grid, so later questions search instead, and pay only for what they touch.
        if (contact_ == Contact::sides && !has_flooded_ && ends.starts.size() == 1 && ends.goals.size() == 1) {
            has_flooded_ = true;
            return flood_.joins(map_->grid, ends.starts[0], ends.goals[0]);
        }
        return tiles_->moves(ends).has_value();
    }

    const Map* map_ = nullptr;
    Queries queries_ = Queries::few;
    Ends floor_ends_;
    std::optional<KnightBoard> knight_;
    std::optional<TileSearch> tiles_;
    std::optional<Contact> contact_;
    std::optional<Regions> regions_;
    Flood flood_;
    bool has_flooded_ = false;
};

// Not value-initialised, which would clear tables that a search may never use.
Searcher::Searcher() : engines_(std::make_unique_for_overwrite<Engines>()) {}
Searcher::~Searcher() = default;

void Searcher::load(const Map& map, const Rules& rules, Queries queries) { engines_->load(map, rules, queries); }
Answer Searcher::answer(const Ends& ends, const Question& question) { return engines_->answer(ends, question); }

bool Searcher::is_quick(const Map& map, const Rules& rules, const Question& question) {
    if (question.wants_route || question.wants_reach) return false;
    return map.open || (question.ask == Ask::way && contact_of(piece_of(rules.movement)));
}

}  // namespace gridsolve
