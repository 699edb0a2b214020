"""Explain: follow both guesses for the first cell, then fill in the four-state table.

A long strip has millions of steps, so each is made on demand, for the page of clues around it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from ..integers import brief, digits
from ..puzzle import Json
from ..steps import locate
from .counting import Clue, State, advance, finished, state_after
from .text import read, shown

PAGE = 8


class Trace(NamedTuple):
    """Where one guess leads. It stops at clue `last`, which "fits", "fails" or is "unknown"."""

    cells: bytearray
    last: int
    outcome: str


def follow(clues: Sequence[Clue], guess: int) -> Trace:
    """Derive each cell from the clue before it, as the usual contest solution does."""
    cells = bytearray([guess])
    before = 0
    for index, clue in enumerate(clues):
        at_end = index == len(clues) - 1
        if clue is None:
            return Trace(cells, index, "fits" if at_end else "unknown")
        needed = clue - before - cells[-1]
        if needed not in ((0,) if at_end else (0, 1)):
            return Trace(cells, index, "fails")
        if not at_end:
            before = cells[-1]
            cells.append(needed)
    return Trace(cells, len(clues) - 1, "fits")


@lru_cache(maxsize=1)
def _traces(text: str) -> tuple[Trace, Trace]:
    return follow(read(text), 0), follow(read(text), 1)


def explain(text: str, step: int = 0) -> Json:
    """Step number `step` of the explanation."""
    clues = read(text)
    traces = _traces(text)
    lengths = {
        "idea": 1,
        "empty": traces[0].last + 2,
        "mine": traces[1].last + 2,
        "guesses": 1,
        "table": len(clues) + 1,
        "answer": 1,
    }
    chapter, offset, view = locate(lengths, step)
    focus = len(clues) - 1 if chapter == "answer" else max(offset - 1, 0)
    start = focus - focus % PAGE
    window = clues[start : start + PAGE]
    view |= {"length": len(clues), "start": start, "clues": [shown(clue) for clue in window]}

    if chapter in ("empty", "mine"):
        view |= _guess_step(clues, traces[chapter == "mine"], offset, start)
    elif chapter == "guesses":
        view["guesses"] = [
            {"cells": list(trace.cells[:PAGE]), "last": trace.last, "outcome": trace.outcome}
            for trace in traces
        ]
    elif chapter in ("table", "answer"):
        states = [state_after(clues[:start])]
        for clue in window if chapter == "answer" else window[: offset - start]:
            states.append(advance(states[-1], (clue,)))
        view["states"] = [[brief(ways, 5) for ways in state] for state in states]
        view["moves"] = _moves(states[-2], clues[focus]) if len(states) > 1 else []
        if chapter == "answer":
            view["answer"] = digits(finished(states[-1]))
    return view


def _moves(state: State, clue: Clue) -> list[tuple[int, int]]:
    """Which of the four counts `clue` carries where."""
    units = [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)]
    return [
        (source, target)
        for source, unit in enumerate(units)
        for target, carried in enumerate(advance(unit, (clue,)))
        if carried and state[source]
    ]


def _guess_step(clues: Sequence[Clue], trace: Trace, offset: int, start: int) -> Json:
    """Step 0 makes the guess; step k reads clue k - 1."""
    view: Json = {"cells": list(trace.cells[start : min(offset + 1, start + PAGE)])}
    if offset:
        index = offset - 1
        clue = clues[index]
        seen = [trace.cells[index - 1] if index else 0, trace.cells[index]]
        view |= {
            "seen": seen,
            "needed": None if clue is None else str(clue - sum(seen)),
            "outcome": trace.outcome if index == trace.last else "continues",
        }
    return view
