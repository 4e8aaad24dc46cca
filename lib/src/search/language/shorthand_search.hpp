// Answers questions about a Map under Rules by writing both out in the rule language.
#pragma once

#include "rules/replay.hpp"
#include "search/language/rule_solver.hpp"

namespace gridsolve {

/// Every start and goal passed to this class must be floor.
class ShorthandSearch {
public:
    /// The map must have a grid. Both must stay as they are until the next load.
    void load(const Map& map, const Rules& rules);

    Answer nearest(const Ends& ends, bool wants_route);
    /// Like nearest(), but searches the whole map, so that later calls with the same starts need no search. The goals
    /// must be plain cells.
    Answer nearest_resuming(const Ends& ends, bool wants_route);
    std::vector<Cost> distances(const std::vector<Cell>& starts);
    /// The unit of the last result, if that was too large for a Cost in the rules' own unit. Only one call gets it.
    std::optional<Cost> take_rounded_unit() { return std::exchange(rounded_unit_, std::nullopt); }

    /// For following a route, whose positions cell_of() turns into cells. It is valid until the next call.
    Replay replay(const Ends& ends, const std::function<std::string(Cell)>& name);
    [[nodiscard]] Cell cell_of(Position at) const { return (at - solver_->corner()).cell(); }

    /// For searching by other means: the written rules with the map loaded, and the task that nearest() would give
    /// them. Both are valid until the next call.
    std::pair<RuleSolver&, SearchTask> pose(const Ends& ends);
    /// A value of one of the written rules' variables, in the map's terms, such as the letters of the keys held.
    [[nodiscard]] std::string in_words(std::string_view variable, std::int64_t value) const;

private:
    /// All that the written rules depend on.
    struct Form {
        Rules rules;
        Features features;
        bool counts_breaks;
        Cost cost_unit;
        Coord outside_width;
        /// The goals to visit, or -1 if any one will do.
        std::int64_t visits;
        bool names_obstacles;

        bool operator==(const Form& other) const;
    };

    void aim(const Ends& ends, bool names_obstacles = false);
    [[nodiscard]] Form form_of(const Ends& ends, bool names_obstacles) const;
    static RuleSource source_of(const Form& form);
    void lay_terrain();
    void lay_things();
    void lay_costs();
    void name_doors();
    [[nodiscard]] Position position_of(Cell cell) const { return Position{cell.row, cell.col} + solver_->corner(); }
    const std::vector<Position>& starts_of(const std::vector<Cell>& starts);
    const std::vector<Position>& goals_of(const Ends& ends);
    void choose_unit(Total largest);
    [[nodiscard]] Cost rounded(Total total) const;
    Answer answer_from(Total total, std::span<const Stop> route);

    const Map* map_ = nullptr;
    const Rules* rules_ = nullptr;
    CaseInput input_;
    std::int64_t keys_ = 0;
    /// These four only keep their memory from one case to the next.
    std::u32string key_labels_;
    std::u32string door_labels_;
    std::vector<Position> starts_;
    std::vector<Position> goals_;
    /// The forms that were used of late, the latest last. `solver_` is null until the map is loaded into one.
    std::vector<std::pair<Form, std::unique_ptr<RuleSolver>>> solvers_;
    RuleSolver* solver_ = nullptr;
    std::optional<Cost> rounded_unit_;
    /// The last search of the whole map, if its starts are not empty.
    SearchResult whole_;
    std::vector<Cell> whole_starts_;
    bool has_whole_routes_ = false;
};

}  // namespace gridsolve
