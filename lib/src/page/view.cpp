#include "page/view.hpp"

namespace gridsolve {

PageBoard::PageBoard(Extent whole, Position first_inside) : extent(whole), corner(first_inside) {
    if (extent.size().cells() > most_page_states / extent.levels) refuse_page(most_page_states, "cells");
}

void PageBoard::lay(const std::function<Look(Position)>& look_at) {
    std::map<Look, std::uint32_t> known;
    extent.each([&](Position at, std::size_t /*index*/) {
        const auto [entry, is_new] = known.try_emplace(look_at(at), looks.size());
        if (is_new) looks.push_back(entry->first);
        cells.push_back(entry->second);
    });
}

void View::lead_with(Recording recording, std::optional<Cost> goal) {
    if (recording.trace.goal != goal)
        throw std::runtime_error("the search for the page does not give the answer; this is a bug in gridsolve");
    const std::vector<Trace::State>& states = recording.trace.states;
    const bool counts_moves = std::ranges::all_of(states, [&](const Trace::State& state) {
        return state.from == Trace::none || Total{state.stop.spent} - states[state.from].stop.spent == unit;
    });
    measure = counts_moves ? Measure::level : Measure::cost;
    searches.push_back(std::move(recording));
}

std::optional<Cost> View::last_total() const {
    std::optional<Cost> last;
    for (const Recording& search : std::span(searches).first(plays_all ? searches.size() : 1)) {
        const Trace& trace = search.trace;
        if (!trace.states.empty()) last = std::max(last, {trace.goal.value_or(trace.states.back().stop.spent)});
    }
    return last;
}

}  // namespace gridsolve
