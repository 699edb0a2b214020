"""`minefield.analyse` beside ms-toollib, natively and warm.

Our time covers reading the text, the count, and every cell's chance as a Fraction.
"""

from random import Random
from statistics import median
from time import perf_counter

import ms_toollib

from bench.common import table
from gridcount.minefield import analyse
from gridcount.minefield.reading import read
from minefield import boards

SECONDS_EACH = 0.3
MOST_RUNS = 31


def positions():
    for file in sorted(boards.POSITIONS.glob("*.mine")):
        yield file.stem, read(file.read_text())
    for seed in range(8):
        board = boards.played(Random(seed), 30, 16, 99, 2 + seed, flagged=seed % 2 == 1)
        yield f"generated expert {seed}", board
    for seed in range(2):
        yield f"generated lattice-4 {seed}", boards.lattice(Random(seed), 4)
    for seed in range(2):
        yield f"generated huge {seed}", boards.played(Random(seed), 100, 100, 2000, 150)


def ours(text, board):
    analysis = analyse(text)
    columns = range(board.width)
    return [[analysis.chance(row, col) for col in columns] for row in range(board.height)]


def milliseconds(function, *arguments):
    """The median of warm runs. A call that takes seconds is timed once: it has nothing to warm."""
    times = []
    while len(times) < MOST_RUNS and sum(times[1:]) < SECONDS_EACH:
        start = perf_counter()
        function(*arguments)
        times.append(perf_counter() - start)
        if times[0] > 1:
            break
    return 1000 * median(times[1:] or times)


def measure():
    """A Markdown table of times and their ratios."""
    rows = []
    for name, board in positions():
        own = milliseconds(ours, board.text(), board)
        cells = boards.for_toollib(board)
        other = milliseconds(ms_toollib.cal_probability_onboard, cells, board.total)
        ratio = f"{other / own:.1f}× faster" if own < other else f"{own / other:.1f}× slower"
        rows.append([name, f"{own:.2f}", f"{other:.2f}", ratio])
    return table(["position", "gridcount, ms", "ms-toollib, ms", "gridcount is"], rows)
