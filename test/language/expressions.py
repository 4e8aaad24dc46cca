#!/usr/bin/env python3
"""expressions.py SEED COUNT: gridsolve and Python must agree on random expressions, and on which of them fail."""

import ast
import json
import math
import random
import subprocess
import sys
import tempfile
from pathlib import Path

INPUT = {"a": 7, "b": -3, "w": "hello"}
CASE = "1 {a} {b} {w}\n".format(**INPUT)
LET = {"twice": "lambda v: v + v", "pick": "lambda test, one, other: one if test else other", "some": "[a, 0, b, a]"}
# N is a number, B a boolean, S a string, L a list of numbers, I anything to run through, and T a pair of numbers.
FORMS = {
    "N": ["N + N", "N - N", "N * N", "N // N", "N % N", "N ** K", "N << K", "N >> K", "N & N", "N | N", "N ^ N", "-N", "~N",
          "+N", "B", "N if B else N", "N and N", "N or N", "abs(N)", "len(L)", "len(S)", "len(range(K, N, K))", "sum(I)",
          "prod(I)", "gcd(N, N)", "lcm(N, N)", "min(I)", "max(I, default=N)", "min(N, N, N)", "max(N, N)", "L[K]", "T[K % 2]",
          "ord(S[K])", "int(str(N))", "int(S)", "int(B)", "next(V for V in I if B)", "next((V for V in I if B), N)",
          "twice(N)", "pick(B, N, N)", "sum(V * W for V, W in zip(I, I))", "sum(V - W for V, W in enumerate(I))"],
    "B": ["N < N", "N <= N <= N", "N == N != N", "N > N >= N", "S < S", "S == S", "T < T", "L >= L", "T != T", "N in I",
          "N not in L", "S in S", "T in [T, T]", "not N", "not S", "not L", "B and B", "B or B", "B & B", "B | B", "B ^ B",
          "any(B for V in I)", "all(B for V in I)", "all(I)", "not (S and N or L)"],
    "S": ["S + S", "S[K:]", "S[:K]", "S[K:K]", "S[::-1]", "S[K]", "str(N)", "str(B)", "chr(97 + N % 26)", "S if B else S",
          "S or S", "S.join(str(V) for V in I)", "S.join(sorted(S))", "S.join(reversed(S))", "max(S, S)", "twice(S)"],
    "L": ["[N, N, N]", "[N]", "L + L", "L[K:K]", "L[K:K:K]", "L[::K]", "sorted(I)", "[N for V in I]", "[N for V in I if B]",
          "[N for V in I for W in I if B]", "[V for V, W in [T, T]]", "L and L", "twice(L)", "list(I)", "[ord(V) for V in w]"],
    "I": ["L", "L", "range(K)", "range(K, K)", "range(K, K, K)", "reversed(L)", "(N for V in I)", "T"],
    "T": ["(N, N)", "(N, N)", "min(T, T)", "T if B else T", "max((V, W) for V, W in enumerate(L, K))"],
}
ATOMS = {
    "N": ["0", "1", "2", "3", "10", "a", "b", "255", "0x1F", "1_000", "2147483648", "4611686018427387904"],
    "K": ["0", "1", "2", "3", "5", "-1", "-2", "b", "a"],
    "B": ["True", "False"],
    "S": ["''", "'a'", "'ab'", "w", "'-12'", "' 7'", "'é\\n'", '"it\'s"'],
    "L": ["some", "[]", "[3, 1, 2]"],
    "I": ["some", "range(4)"],
    "T": ["(1, 2)", "(a, b)"],
}


def written(kind, depth, rng, names=()):
    if depth == 0 or kind == "K" or rng.random() < 0.15:
        return rng.choice(ATOMS[kind] + list(names) * 3 * (kind == "N"))
    form = rng.choice(FORMS[kind])
    own = {letter: f"{letter.lower()}{depth}" for letter in "VW" if letter in form}
    text = ""
    for at, letter in enumerate(form):
        if letter in own:
            text += own[letter]
        elif letter in ATOMS:
            sees_own = not form[:at].endswith(" in ") and "for" in form and not form.startswith(("S.", "next((", "max((", "sum(", "[V"))
            part = written(letter, depth - 1, rng, names + tuple(own.values()) * sees_own)
            # Without brackets, the two parsers must agree on precedence too.
            is_bare = kind == letter == "N" and not own and "if" not in part and rng.random() < 0.5
            text += part if is_bare and not any(word in part for word in ("not", "for", "'", '"', " in ", "<", ">", "=")) else f"({part})"
        else:
            text += letter
    return text


def checked(value):
    if isinstance(value, int) and not -2**63 <= value < 2**63 or isinstance(value, float):
        raise OverflowError
    return value


def folded(start, step):
    def fold(items):
        total = start
        for item in items:
            total = checked(step(total, item))
        return total
    return fold


class Checks(ast.NodeTransformer):
    """Python's numbers have no limit, so each one is checked for 64 bits."""

    def generic_visit(self, node):
        node = super().generic_visit(node)
        if isinstance(node, ast.BinOp) and isinstance(node.op, (ast.Pow, ast.LShift)):
            node.right = ast.Call(ast.Name("small", ast.Load()), [node.right], [])
        is_number = isinstance(node, (ast.BinOp, ast.UnaryOp, ast.Call))
        return ast.Call(ast.Name("checked", ast.Load()), [node], []) if is_number else node


def small(exponent):
    if exponent > 1000:
        raise TypeError
    return exponent


def evaluated(text, names):
    return eval(compile(ast.fix_missing_locations(Checks().visit(ast.parse(text, mode="eval"))), "", "eval"), names)


def run(folder, expressions):
    found = "".join(f"{{json({text})}}\n" for text in expressions) + "{json((twice(1), pick(a, w, w), some))}"
    path = Path(folder) / "problem.toml"
    path.write_text("[input]\ncase = '{side} {a} {b} {w:word}'\n[let]\n" + "".join(f"{name} = '{text}'\n" for name, text in LET.items()) +
                    f"[output]\nfound = {json.dumps(found)}\n")
    return subprocess.run(["gridsolve", "solve", path], input=CASE, capture_output=True, text=True)


def drawn(seed, count):
    """That many expressions with their values as JSON, and those that failed on the way."""
    rng = random.Random(seed)
    names = dict(INPUT, checked=checked, small=small, gcd=math.gcd, lcm=math.lcm,
                 sum=folded(0, lambda a, b: a + b), prod=folded(1, lambda a, b: a * b))
    for name, text in LET.items():
        names[name] = evaluated(text, names)
    values, failures = [], []
    while len(values) < count:
        text = written(rng.choice("NNNBSLT"), rng.randint(1, 4), rng)
        try:
            if len(text) < 400:
                values.append((text, json.dumps(evaluated(text, names), separators=(",", ":"))))
        except (ArithmeticError, ValueError, IndexError, StopIteration, RuntimeError):
            failures.append(text)
        except (TypeError, SyntaxError, NameError):
            pass
    return values, failures


def main(seed, count):
    values, failures = drawn(seed, count)
    wrong = 0
    with tempfile.TemporaryDirectory() as folder:
        for first in range(0, count, 30):
            batch = values[first:first + 30]
            if run(folder, [text for text, _ in batch]).stdout.splitlines()[:-1] == [value for _, value in batch]:
                continue
            for text, value in batch:
                result = run(folder, [text])
                # What has become of inf is never printed. Python passes over the items that a zip does not need.
                is_allowed = "inf cannot be printed" in result.stderr or "zip(" in text and "case 1" in result.stderr
                if result.stdout.split("\n")[0] != value and not is_allowed:
                    wrong += 1
                    print(text, "is", value, "and not", result.stdout, result.stderr)
        for text in failures[:count // 20]:
            result = run(folder, [text])
            if result.returncode != 2 or result.stdout:
                wrong += 1
                print(text, "fails, but gave", result.stdout)
    print(f"{len(values)} values, {len(failures[:count // 20])} failures, {wrong} wrong")


if __name__ == "__main__":
    main(int(sys.argv[1]), int(sys.argv[2]))
