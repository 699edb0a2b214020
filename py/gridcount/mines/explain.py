"""Explain: follow both guesses for the first cell, then fill in the four-state table.

A long strip has millions of steps, so each is made on demand, for the page of clues around it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

from ..core.integers import brief, digits
from ..core.steps import Step, locate
from .counting import Clue, State, advance, finished, state_after
from .text import read, shown

PAGE = 8
_UNITS = [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)]

Chapter = Literal["idea", "empty", "mine", "guesses", "table", "answer"]
Outcome = Literal["continues", "fits", "fails", "unknown"]


class StripStep(Step):
    """A step that shows the page of `clues` from `start` on, of a strip of `length`."""

    length: int
    start: int
    clues: list[str]


class IdeaStep(StripStep):
    """The strip alone."""

    chapter: Literal["idea"]


class Reading(TypedDict):
    """A clue has `seen` mines among the known cells, and the next cell must hold `needed`."""

    seen: int
    needed: str | None
    outcome: Outcome


class GuessStep(StripStep):
    """Step 0 makes the guess; step k reads clue k - 1."""

    chapter: Literal["empty", "mine"]
    cells: list[int]
    reading: Reading | None


class Guess(TypedDict):
    """The first page of a `Trace`."""

    cells: list[int]
    last: int
    outcome: Outcome


class GuessesStep(StripStep):
    """Both guesses, and how many give a layout; None if one forks, and so cannot tell."""

    chapter: Literal["guesses"]
    guesses: list[Guess]
    survivors: int | None


class TableStep(StripStep):
    """Columns of the table, the `moves` into the last one, and its rows that are `summed`."""

    chapter: Literal["table", "answer"]
    states: list[list[str]]
    moves: list[tuple[int, int]]
    summed: list[int]


class Trace(NamedTuple):
    """Where one guess leads. It stops at clue `last`, which "fits", "fails" or is "unknown"."""

    cells: bytearray
    last: int
    outcome: Outcome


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


def explain(text: str, step: int = 0) -> IdeaStep | GuessStep | GuessesStep | TableStep:
    """Step number `step` of the explanation."""
    clues = read(text)
    traces = _traces(text)
    lengths: dict[Chapter, int] = {
        "idea": 1,
        "empty": traces[0].last + 2,
        "mine": traces[1].last + 2,
        "guesses": 1,
        "table": len(clues) + 1,
        "answer": 1,
    }
    chapter, offset, place = locate(lengths, step)
    focus = len(clues) - 1 if chapter == "answer" else max(offset - 1, 0)
    start = focus - focus % PAGE
    window = [shown(clue) for clue in clues[start : start + PAGE]]
    page: StripStep = {**place, "length": len(clues), "start": start, "clues": window}
    match chapter:
        case "empty" | "mine":
            trace = traces[chapter == "mine"]
            cells = list(trace.cells[start : min(offset + 1, start + PAGE)])
            reading = _reading(clues, trace, offset - 1) if offset else None
            return {**page, "chapter": chapter, "cells": cells, "reading": reading}
        case "guesses":
            return _both_guesses(page, traces)
        case "table" | "answer":
            return _table(page, chapter, clues)
    return {**page, "chapter": chapter}


def _reading(clues: Sequence[Clue], trace: Trace, index: int) -> Reading:
    clue, seen = clues[index], sum(trace.cells[max(index - 1, 0) : index + 1])
    return {
        "seen": seen,
        "needed": None if clue is None else str(clue - seen),
        "outcome": trace.outcome if index == trace.last else "continues",
    }


def _both_guesses(page: StripStep, traces: Sequence[Trace]) -> GuessesStep:
    outcomes = [trace.outcome for trace in traces]
    return {
        **page,
        "chapter": "guesses",
        "guesses": [
            {"cells": list(cells[:PAGE]), "last": last, "outcome": outcome}
            for cells, last, outcome in traces
        ],
        "survivors": None if "unknown" in outcomes else outcomes.count("fits"),
    }


def _table(
    page: StripStep, chapter: Literal["table", "answer"], clues: Sequence[Clue]
) -> TableStep:
    start, stop = page["start"], len(clues) if chapter == "answer" else page["offset"]
    states = [state_after(clues[:start])]
    for clue in clues[start:stop]:
        states.append(advance(states[-1], (clue,)))
    written = [[brief(ways, 5) for ways in state] for state in states]
    view: TableStep = {**page, "chapter": chapter, "states": written, "moves": [], "summed": []}
    if chapter == "answer":
        view["summed"] = [row for row, unit in enumerate(_UNITS) if finished(unit)]
        view["answer"] = digits(finished(states[-1]))
    elif stop:
        view["moves"] = _moves(states[-2], clues[stop - 1])
    return view


def _moves(state: State, clue: Clue) -> list[tuple[int, int]]:
    """Which of the four counts `clue` carries where."""
    return [
        (source, target)
        for source, unit in enumerate(_UNITS)
        for target, carried in enumerate(advance(unit, (clue,)))
        if carried and state[source]
    ]
