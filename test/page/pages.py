#!/usr/bin/env python3
"""Reads the data of a page, for the tests. pages.py FILE.html prints an outline of it."""

import base64
import json
import re
import sys
import zlib
from collections import namedtuple
from itertools import accumulate
from pathlib import Path

State = namedtuple("State", "place values total before queued_by")
Ray = namedtuple("Ray", "state step length meets_visited")


def read(path):
    """Returns the list of contents, and the cases."""
    elements = re.findall(r'<script type="text/plain">([A-Za-z0-9+/=]+)</script>', Path(path).read_text())
    contents, *cases = (json.loads(zlib.decompress(base64.b64decode(element, validate=True))) for element in elements)
    return contents, cases


def place_of(view, cell):
    """As a problem numbers it."""
    rest, col = divmod(cell, len(view["columnNames"]))
    level, row = divmod(rest, len(view["rowNames"]))
    names = [view["rowNames"][row], view["columnNames"][col], *view["levelNames"][level:level + 1]]
    return tuple(int(name) if name.lstrip("-").isdigit() else name for name in names)


def states_of(case, view, search):
    """Without those that were still queued when the recording ended."""
    states, cells, layers = [], [], []
    befores = list(accumulate(search["from"], initial=-1))[1:]
    for at, (step, before) in enumerate(zip(accumulate(search["step"]), befores)):
        if search["horizon"] is not None and step > search["horizon"]:
            break
        base = before if 0 <= before < at else at - 1
        cells.append(search["cell"][at] + (cells[base] if at else 0))
        layers.append(search["layer"][at] + (layers[base] if at else 0))
        states.append(State(place_of(view, cells[-1]), tuple(search["layers"][layers[-1]]), case["totals"][step], before,
                            before + search["queuedBy"][at]))
    return states


def rays_of(search):
    ways = (search["ways"][way] for way in search["rayWay"])
    return [Ray(state, tuple(way[:2]), length, way[3])
            for state, way, length in zip(accumulate(search["rayFrom"]), ways, search["rayLength"])]


def outline(path):
    contents, cases = read(path)
    yield from [contents["title"], *contents["notes"]]
    for entry, case in zip(contents["cases"], cases, strict=True):
        yield entry["name"]
        for view in case["views"]:
            def places(key, view=view):
                return " ".join(",".join(map(str, place_of(view, cell))) for cell in view.get(key, []))
            yield f"  {view['title'] or 'answer'}: {' '.join(view['answer'].split())}"
            yield f"    {', '.join(search['name'] for search in view['searches'])} to {view['measure']} {case['totals'][view['last']]}"
            yield f"    cells: {' '.join(f'{kind}:{text}' for kind, text in view['looks'])}"
            yield f"    route: {places('route')}"
            if stopped := [ray for ray in rays_of(view["searches"][0]) if ray.length == 0]:
                states = states_of(case, view, view["searches"][0])
                yield f"    stopped at once: {sorted((states[ray.state].place, ray.step) for ray in stopped)}"
            if "parted" in view:
                yield f"    marked: {places('parted')}"
        if parting := case.get("parting"):
            at = f"total {case['totals'][parting['step']]}" if "step" in parting else f"move {parting['move']}"
            yield f"  they part at {at}: {parting['words']}"


if __name__ == "__main__":
    print(*outline(sys.argv[1]), sep="\n")
