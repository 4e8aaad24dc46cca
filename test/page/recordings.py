#!/usr/bin/env python3
"""Holds what pages record against naive searches: recordings.py rule-sets|rays|catalogue SEED COUNT"""

import heapq
import random
import subprocess
import sys
import tempfile
from collections import deque
from pathlib import Path

import pages

ROOT = Path(__file__).resolve().parents[2]
sys.path.append(str(ROOT / "test/language"))
import reference  # noqa: E402
import rule_sets  # noqa: E402


def page_of(folder, *arguments, text=""):
    result = subprocess.run(["gridsolve", *arguments, "--image", folder / "page.html"], input=text, capture_output=True, text=True)
    if result.returncode != 0:
        raise RuntimeError(result.stderr)
    return result.stdout, pages.read(folder / "page.html")[1]


def naive_moves(case, search, scope, state, spent):
    case.stand(scope, state[0])
    scope.update(zip(search["state"], state[1]), spent=spent)
    return [(max(spent, cost) if search.get("total") == "max" else spent + cost, after)
            for cost, after in case.moves(search, scope, search["state"])]


def naive_totals(case, search, scope):
    """The least total of every state, whatever the goal. Also the states that each leads to, with their totals."""
    starts, queue, totals, moves = scope.value(search["from"]), [], {}, {}
    for place in starts if isinstance(starts, list) else [starts]:
        if case.cell[place] not in case.walls:
            case.stand(scope, place)
            queue.append((scope.value(search.get("start-cost", 0)), (place, tuple(map(scope.value, search["state"].values())))))
    heapq.heapify(queue)
    while queue:
        spent, state = heapq.heappop(queue)
        if state not in totals:
            totals[state], moves[state] = spent, naive_moves(case, search, scope, state, spent)
            for move in moves[state]:
                heapq.heappush(queue, move)
    return totals, moves


def check_search(case, problem, shown):
    """Returns how many states were compared."""
    view = shown["views"][0]
    search, flood = view["searches"]
    recorded = pages.states_of(shown, view, search)
    states = [(state.place, tuple(map(eval, state.values))) for state in recorded]
    totals, moves = naive_totals(case, problem["search"], case.names.scope())
    assert len(set(states)) == len(states), "a state comes twice"
    assert [int(state.total) for state in recorded] == [totals[state] for state in states], "the totals"
    horizon = reference.INF if search["horizon"] is None else int(shown["totals"][search["horizon"]])
    assert {state for state, total in totals.items() if total < horizon} <= set(states), "a state is missing"
    for state, one in zip(states, recorded):
        if one.before >= 0:
            assert (totals[state], state) in moves[states[one.before]], "the move to a state"
        if one.before >= 0 and one.queued_by >= 0:
            assert state in (after for _, after in moves[states[one.queued_by]]), "the move that queued a state"
    answer = case.search(problem["search"], case.names.scope())[0]
    assert not totals or int(shown["totals"][view["last"]]) == (max(totals.values()) if answer is None else answer), "the last step"
    wanted = case.search(problem["distances"]["flood"], case.names.scope())[2]
    assert {state.place: int(state.total) for state in pages.states_of(shown, view, flood)} == wanted, "the other search"
    looks = {pages.place_of(view, cell): view["looks"][look] for cell, look in enumerate(view["cells"])}
    assert {place: (text, kind == "wall") for place, (kind, text) in looks.items()} == \
        {place: (str(cell), cell in case.walls) for place, cell in case.cell.items()}, "the board"
    return len(states)


def check_rule_set(folder, rng):
    maker = rule_sets.Maker(rng)
    problem, board = maker.problem(), maker.board()
    if "to" not in problem["search"] and "goal" not in problem["search"]:
        del problem["output"]["none"]
    (folder / "problem.toml").write_text(rule_sets.toml_of(problem))
    case = reference.Case(problem, deque(board.splitlines()), 1)
    answers = list(case.answers(problem))
    if not answers:
        return 0
    printed, cases = page_of(folder, "solve", folder / "problem.toml", text="1\n" + board)
    assert printed.splitlines() == answers, "what is printed"
    for answer, shown in zip(answers, cases, strict=True):
        assert shown["views"][0]["answer"] == answer.strip()[:2000] + "…" * (len(answer.strip()) > 2000), "the answer"
    return sum(check_search(case, problem, shown) for _, shown in zip(case.names.each(problem["search"].get("for")), cases))


def check_rays(folder, rng):
    """A queen's ray stops before a wall, or before a cell that is no farther than its own."""
    rows, cols, walls = rng.randint(2, 12), rng.randint(2, 12), rng.choice([0, 0.15, 0.35])
    floor = {(r, c) for r in range(1, rows + 1) for c in range(1, cols + 1) if rng.random() >= walls} | {(1, 1), (rows, cols)}
    glyphs = {**dict.fromkeys(floor, "."), (1, 1): "S", (rows, cols): "F"}
    text = "".join("".join(glyphs.get((r, c), "X") for c in range(1, cols + 1)) + "\n" for r in range(1, rows + 1))

    def line(place, step):
        while (place := (place[0] + step[0], place[1] + step[1])) in floor:
            yield place

    levels, queue = {(1, 1): 0}, [(1, 1)]
    for place in queue:
        for after in (after for step in reference.STEPS["eight"] for after in line(place, step) if after not in levels):
            levels[after] = levels[place] + 1
            queue.append(after)
    wanted = set()
    for place in (place for place in levels if levels[place] < levels.get((rows, cols), reference.INF)):
        for step in reference.STEPS["eight"]:
            cells = list(line(place, step))
            length = next((at for at, cell in enumerate(cells) if levels[cell] <= levels[place]), len(cells))
            if length > 0:
                wanted.add((place, step, length, length < len(cells)))
    shown, = page_of(folder, "queen", text=f"1\n{rows} {cols}\n{text}")[1]
    view = shown["views"][0]
    states = pages.states_of(shown, view, view["searches"][0])
    assert {state.place: int(state.total) for state in states} == levels, "the levels"
    assert sorted((states[ray.state].place, *ray[1:]) for ray in pages.rays_of(view["searches"][0])) == sorted(wanted), "the rays"
    return len(wanted)


def check_catalogue(folder):
    """Every sample gets a page with the answers that are printed, or else is refused by name."""
    for sample in sorted(ROOT.glob("data/problems/*/sample.in")):
        try:
            printed, cases = page_of(folder, "solve", sample.parent.name, sample)
        except RuntimeError as error:
            print(sample.parent.name, str(error).rpartition("case 1: ")[2][:30])
            continue
        for shown in cases:
            answer = shown["views"][0]["answer"].removesuffix("…")
            assert answer in printed, (sample, answer)
            printed = printed.partition(answer)[2]


def main(kind, seed="1", count="0"):
    with tempfile.TemporaryDirectory() as folder:
        if kind == "catalogue":
            return check_catalogue(Path(folder))
        compared = 0
        for number in range(int(count)):
            try:
                compared += {"rule-sets": check_rule_set, "rays": check_rays}[kind](Path(folder), random.Random(f"{seed} {number}"))
            except (AssertionError, RuntimeError) as error:
                sys.exit(f"{kind} {seed} {number}: {error}")
        assert compared > 5 * int(count)
        print(f"{count} pages agree")


if __name__ == "__main__":
    main(*sys.argv[1:])
