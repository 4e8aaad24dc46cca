#!/usr/bin/env python3
"""Compiles standalone programs, and holds them to oracles that share no code with them.

oracles.py expressions SEED COUNT   Python's values of random expressions
oracles.py rule-sets SEED COUNT     the reference's answers to random rule sets, and an enumeration of their best routes
oracles.py problems FILE...         gridsolve's answers, and its verdicts on inputs and outputs with one slip each
"""

import random
import re
import subprocess
import sys
import tempfile
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
sys.path.insert(0, str(SOURCE / "test/language"))
import best_routes
import expressions
import reference
from rule_sets import Maker, toml_of

ACCEPTED, REFUSED = 42, 43
COMPILER = ["g++", "-std=c++17", "-D_GLIBCXX_ASSERTIONS"]


def run(*command, given=b""):
    return subprocess.run(command, input=given, capture_output=True, check=False)


class Bench:
    """A folder in which programs are built, and the faults that they have shown."""

    def __init__(self, folder):
        self.folder, self.wrong = Path(folder), 0
        runtime = "".join(path.read_text() for path in (SOURCE / "lib/src/standalone/runtime").iterdir())
        self.header = self.file("standard.hpp", "\n".join(re.findall("#include <.*>", runtime)).encode())
        subprocess.run(COMPILER + [self.header], check=True)

    def file(self, name, content):
        (self.folder / name).write_bytes(content)
        return self.folder / name

    def built(self, role, problem):
        source = self.file(role + ".cpp", subprocess.check_output(["standalone_source", role, problem]))
        subprocess.run(COMPILER + ["-include", self.header, source, "-o", self.folder / role], check=True)
        return self.folder / role

    def verdict(self, validator, given, output):
        return run(validator, self.file("1.in", given), self.file("1.ans", b""), self.folder, given=output).returncode

    def expect(self, actual, expected, *context):
        if actual != expected:
            self.wrong += 1
            print("expected", expected, "and got", actual, "for", *context)


def check_expressions(bench, seed, count):
    values, _ = expressions.drawn(int(seed), int(count))
    # What has become of inf is never printed, and Python passes over the items that a zip does not need.
    values = [pair for pair in values if expressions.run(bench.folder, [pair[0]]).returncode == 0]
    for first in range(0, len(values), 100):
        batch = values[first:first + 100]
        expressions.run(bench.folder, [text for text, _ in batch])
        result = run(bench.built("solution", bench.folder / "problem.toml"), given=expressions.CASE.encode())
        bench.expect(result.stderr, b"")
        for (text, value), line in zip(batch, result.stdout.decode().split("\n")):
            bench.expect(line, value, text)
    return f"{len(values)} values"


def check_routes(bench, maker, problem, boards):
    """Each best route is right, as places or in words, and none is with a stop left out. Returns how many it tried."""
    is_said = maker.rng.random() < 0.5
    for move in problem["search"]["move"] if is_said else []:
        move["say"] = ";{target}"
    found = ("go{said}" if is_said else "{route}") + " stop {unused * 0 * len(parts)}"
    path = bench.file("routes.toml", toml_of({**problem, "output": {"found": found, "none": "no"}}).encode())
    validator, tried = bench.built("output", path), 0
    for board in boards:
        for route in (best_routes.best_routes(problem, board) or [])[:20]:
            def output(states):
                places = [reference.text_of(state[0]) for state in states]
                return ("go" + "".join(";" + place for place in places[1:]) if is_said else " ".join(places)) + " stop 0"
            given, tried = ("1\n" + board).encode(), tried + 1
            bench.expect(bench.verdict(validator, given, output(route).encode()), ACCEPTED, path.read_text(), board, route)
            gap = maker.rng.randrange(len(route))
            short = output(route[:gap] + route[gap + 1:]).encode()
            verdict = bench.verdict(validator, given, short)
            is_right = run("gridsolve", "check", path, bench.folder / "1.in", given=short).returncode == 0
            bench.expect(verdict, ACCEPTED if is_right else REFUSED, path.read_text(), board, short)
    return tried


def check_rule_sets(bench, seed, count):
    routes = 0
    for number in range(int(count)):
        maker = Maker(random.Random(f"{seed} {number}"))
        problem, boards = maker.problem(), [maker.board() for _ in range(30)]
        search, text = problem["search"], f"{len(boards)}\n" + "".join(boards)
        has_goal = "to" in search or "goal" in search
        if not has_goal:
            del problem["output"]["none"]
        solution = bench.built("solution", bench.file("problem.toml", toml_of(problem).encode()))
        result = run(solution, given=text.encode())
        bench.expect((result.stdout + result.stderr).decode(), reference.solve(problem, text), toml_of(problem), text)
        if has_goal and "total" not in search and "for" not in search:
            routes += check_routes(bench, maker, problem, boards[:10])
    return f"{count} rule sets, {routes} routes"


def with_slip(text, rng):
    """Changes one byte, one number or one line."""
    at, lines = rng.randrange(len(text)), text.splitlines(keepends=True)
    line, number = rng.randrange(len(lines)), rng.choice(list(re.finditer(rb"-?\d+", text)) or [None])
    slips = [text[:at] + byte + text[at + skipped:]
             for byte, skipped in [(b"", 1), (bytes([rng.choice(text)]), 1), (bytes([rng.choice(text)]), 1),
                                   (bytes([rng.randrange(32, 127)]), 1), (bytes([rng.choice(text + b" \n\r0-\t")]), 0)]]
    slips.append(b"".join(lines[:line] + rng.choice([[], [lines[line]] * 2, [lines[line], b"\n"]]) + lines[line + 1:]))
    if number:
        other = b"%d" % (int(number[0]) + rng.choice([-2, -1, 1, 2, 10, 1000]))
        slips += [text[:number.start()] + other + text[number.end():]] * 2
    return rng.choice(slips)


def check_problem(bench, problem, tally):
    rng = random.Random(1)
    sizes = [["--size", "3x4"], ["--size", "5"], []]
    drawn = [run("gridsolve", "gen", problem, "--seed", str(seed), *sizes[seed % 3]).stdout for seed in range(15)]
    stored = [path.read_bytes() for path in sorted(Path(problem).with_suffix("").glob("*.in")) if path.stat().st_size < 3000]
    inputs = [text for text in drawn + stored if text]
    solution, validator = bench.built("solution", problem), bench.built("input", problem)
    has_route = re.search(r"\{(directions|route|lines\(route\)|said)\}|one_of", Path(problem).read_text())
    checker = bench.built("output", problem) if has_route else None
    for given in inputs + [with_slip(rng.choice(inputs), rng) for _ in range(100)]:
        strict = run("gridsolve", "solve", problem, "--strict", given=given)
        tally[strict.returncode != 0] += 1
        bench.expect(run(validator, given=given).returncode, REFUSED if strict.returncode else ACCEPTED, problem, given, strict.stderr)
        if strict.returncode != 0:
            continue
        answer = run(solution, given=given).stdout
        if not checker:
            bench.expect(answer, strict.stdout, problem, given)
            continue
        for output in [answer, strict.stdout] + [with_slip(answer, rng) for _ in range(4)]:
            is_right = run("gridsolve", "check", problem, bench.file("1.in", given), given=output).returncode == 0
            bench.expect(bench.verdict(checker, given, output), ACCEPTED if is_right else REFUSED, problem, given, output)
            bench.expect(is_right or output != answer, True, problem, given, output)


def check_problems(bench, *problems):
    for problem in problems:
        tally = [0, 0]
        check_problem(bench, problem, tally)
        bench.expect(min(tally) > 0, True, problem, "valid and invalid inputs")
    return f"{len(problems)} problems"


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        own = Bench(scratch)
        check = {"expressions": check_expressions, "rule-sets": check_rule_sets, "problems": check_problems}[sys.argv[1]]
        print(f"{check(own, *sys.argv[2:])}, {own.wrong} wrong")
