"""Judge input to judge output, by gridcount and by the usual contest method written plainly.

This file runs by itself, natively and inside Pyodide.
"""

from itertools import permutations
from math import prod
from random import Random
from statistics import median
from time import perf_counter

from gridcount import registry
from gridcount.core.answers import answers
from gridcount.mines.naive import clues_of

SQUARE = [0, 2, 12, 112, 912, 7136, 56768, 453504, 3626752]
WIDER = [0, 4, 36, 336, 2688, 21312, 170112, 1360128, 10879488]


def two_guesses(text):
    _, *clues = map(int, text.split())
    layouts = 0
    for cell in (0, 1):
        before = 0
        for clue in clues:
            before, cell = cell, clue - cell - before
            if cell not in (0, 1):
                break
        layouts += cell == 0
    return [layouts]


def four_states(text):
    ways = {(0, 0): 1, (0, 1): 1}
    for clue in text.split()[1:]:
        earlier, ways = ways, {}
        for (a, b), count in earlier.items():
            for c in (0, 1):
                if clue in ("?", str(a + b + c)):
                    ways[b, c] = ways.get((b, c), 0) + count
    return [ways.get((0, 0), 0) + ways.get((1, 0), 0)]


def table_and_tripling(text):
    n, m = sorted(map(int, text.split()))
    ways = SQUARE[n] if n == m else WIDER[n]
    for _ in range(m - n - 1):
        ways = ways * (2 if n == 1 else 3) % 1_000_000_007
    return [ways]


def walks_and_arrangements(text):
    counts = []
    for steps in map(int, text.split()):
        walks = [1, 0, 0, 0]
        for _ in range(steps):
            walks = [(walks[k] + walks[k ^ 1] + walks[k ^ 2]) % 9937 for k in range(4)]
        ways = (prod(walks[a ^ b] for a, b in enumerate(ends)) for ends in permutations(range(4)))
        counts.append(sum(ways) % 9937)
    return counts


def strip(length, unknown=0):
    rng = Random(1)
    clues = clues_of(rng.choices((0, 1), k=length))
    return f"{length}\n" + " ".join("?" if rng.random() < unknown else str(c) for c in clues)


def queries(count, top):
    return "\n".join(str(top - k) for k in range(count))


def scattered(count):
    rng = Random(1)
    return "\n".join(str(rng.randrange(10**18)) for _ in range(count))


# By name: the input, and the contest method, if that would ever finish.
WORKLOADS = {
    "mines N = 10⁴": (lambda: strip(10**4), two_guesses),
    "mines N = 10⁵": (lambda: strip(10**5), two_guesses),
    "mines N = 10⁶": (lambda: strip(10**6), two_guesses),
    "mines N = 10⁴, all `?`": (lambda: strip(10**4, 1), four_states),
    "mines N = 10⁵, all `?`": (lambda: strip(10**5, 1), four_states),
    "mines N = 10⁶, all `?`": (lambda: strip(10**6, 1), None),
    "fill 8 × 10⁶": (lambda: "8 1000000", table_and_tripling),
    "fill 8 × 10⁷": (lambda: "8 10000000", table_and_tripling),
    "fill 10¹⁸ × 10¹⁸": (lambda: f"{10**18} {10**18}", None),
    "robots every N ≤ 100": (lambda: queries(101, 100), walks_and_arrangements),
    "robots every N ≤ 1000": (lambda: queries(1001, 1000), walks_and_arrangements),
    "robots 10⁵ queries up to 10¹⁸": (lambda: scattered(10**5), None),
}


def milliseconds(name, plainly):
    make, contest_method = WORKLOADS[name]
    puzzle = registry.puzzle(name.split()[0])

    def ours(text):
        return answers(puzzle, text, puzzle.modulus, {})

    text, times = make(), []
    while len(times) < 15 and sum(times) < 1:
        # A text that differs each time, since the reader remembers the last one.
        text += " "
        start = perf_counter()
        result = (contest_method if plainly else ours)(text)
        times.append(perf_counter() - start)
    if plainly:
        assert result == puzzle.solve(text, puzzle.modulus, {})
    return 1000 * median(times)
