"""`minefield.analyse` beside ms-toollib, natively and warm.

Our time covers reading the text, the count, and every cell's chance as a Fraction.
"""

import multiprocessing
import os
import resource
import signal
from random import Random
from statistics import median
from time import perf_counter

import ms_toollib

from bench.common import table
from gridcount.minefield import analyse
from gridcount.minefield.formats.reading import read
from minefield import boards

SECONDS_EACH = 0.3
MOST_RUNS = 31
PEER_BYTES = 4 * 2**30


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


def _run_peer(board, answer):
    resource.setrlimit(resource.RLIMIT_AS, (PEER_BYTES, PEER_BYTES))
    os.close(2)
    cells = boards.for_toollib(board)
    answer.value = milliseconds(ms_toollib.cal_probability_onboard, cells, board.total)


def peer_milliseconds(board):
    """Its time and whether it finished. On a lattice it can eat all memory, so it runs apart."""
    context = multiprocessing.get_context("fork")
    answer = context.Value("d", 0)
    process = context.Process(target=_run_peer, args=(board, answer))
    start = perf_counter()
    process.start()
    process.join()
    if process.exitcode == -signal.SIGABRT:
        return 1000 * (perf_counter() - start), False
    assert process.exitcode == 0
    return answer.value, True


def measure():
    """A Markdown table of times and their ratios."""
    rows = []
    for name, board in positions():
        own = milliseconds(ours, board.text(), board)
        other, finished = peer_milliseconds(board)
        ratio = f"{other / own:.1f}× faster" if own < other else f"{own / other:.1f}× slower"
        over = "" if finished else "over "
        rows.append([name, f"{own:.2f}", f"{over}{other:,.2f}", over + ratio])
    return table(["position", "gridcount, ms", "ms-toollib, ms", "gridcount is"], rows)
