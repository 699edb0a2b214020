"""Explain: follow both guesses for the first cell, then fill in the four-state table.

A long strip has millions of steps, so each is made on demand, for the stretch of clues around it.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple, TypedDict

from ..core.ending import Closing, EndingStep, ending
from ..core.integers import brief, digits
from ..core.steps import Step, locate, name_of
from .counting import Clue, State, advance, finished, state_after
from .judge import PITFALLS
from .text import read, shown

MOST_CELLS_DRAWN = 12
MOST_CLUES_TABLED = 4
_UNITS = [(1, 0, 0, 0), (0, 1, 0, 0), (0, 0, 1, 0), (0, 0, 0, 1)]

Chapter = Literal["idea", "empty", "mine", "guesses", "table", "answer", Closing]
Outcome = Literal["continues", "fits", "fails", "unknown"]


class Stretch(TypedDict):
    """The `clues` from `start` on, of a strip of `length`, and the cells known there."""

    length: int
    start: int
    clues: list[str]
    cells: list[int]


class IdeaStep(Step, Stretch):
    """The strip alone."""

    chapter: Literal["idea"]


class Reading(TypedDict):
    """A clue has `seen` mines among the known cells, and the next cell must hold `needed`."""

    seen: int
    needed: str | None
    outcome: Outcome


class GuessStep(Step, Stretch):
    """Step 0 makes the guess; step k reads clue k - 1."""

    chapter: Literal["empty", "mine"]
    reading: Reading | None


class Guess(Stretch):
    """The stretch where a `Trace` stops."""

    last: int
    outcome: Outcome


class GuessesStep(Step):
    """Both guesses, and how many give a layout; None if one forks, and so cannot tell."""

    chapter: Literal["guesses"]
    guesses: list[Guess]
    survivors: int | None


class TableStep(Step):
    """The table's columns from `start` clues on, and the clues between them.

    `moves` go from a row of the last column but one to a row of the last, of which the answer
    takes those that are `summed`.
    """

    chapter: Literal["table", "answer"]
    start: int
    clues: list[str]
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


def explain(
    text: str, at: str = "", step: int = 0
) -> IdeaStep | GuessStep | GuessesStep | TableStep | EndingStep:
    """The step named `at`; with no name, the one that the first release numbered `step`."""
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
    at = at or name_of(step, lengths)
    lengths |= {"program": 3, "pitfalls": len(PITFALLS.wrong), "next": 1}
    chapter, offset, place = locate(lengths, at)
    match chapter:
        case "idea":
            return {**place, **_stretch(clues, 0, b""), "chapter": chapter}
        case "empty" | "mine":
            trace = traces[chapter == "mine"]
            stretch = _stretch(clues, offset, trace.cells[: offset + 1])
            reading = _reading(clues, trace, offset - 1) if offset else None
            return {**place, **stretch, "chapter": chapter, "reading": reading}
        case "guesses":
            return _both_guesses(place, clues, traces)
        case "table" | "answer":
            return _table(place, chapter, clues)
        case "next":
            place["answer"] = digits(finished(state_after(clues)))
    return ending(place, chapter, PITFALLS)


def _stretch(clues: Sequence[Clue], focus: int, cells: bytes | bytearray) -> Stretch:
    """As much as is drawn, with the cell at `focus` near its end."""
    stop = min(max(focus + 3, MOST_CELLS_DRAWN), len(clues))
    start = max(stop - MOST_CELLS_DRAWN, 0)
    drawn = [shown(clue) for clue in clues[start:stop]]
    return {"length": len(clues), "start": start, "clues": drawn, "cells": [*cells[start:stop]]}


def _reading(clues: Sequence[Clue], trace: Trace, index: int) -> Reading:
    clue, seen = clues[index], sum(trace.cells[max(index - 1, 0) : index + 1])
    return {
        "seen": seen,
        "needed": None if clue is None else str(clue - seen),
        "outcome": trace.outcome if index == trace.last else "continues",
    }


def _both_guesses(place: Step, clues: Sequence[Clue], traces: Sequence[Trace]) -> GuessesStep:
    outcomes = [trace.outcome for trace in traces]
    return {
        **place,
        "chapter": "guesses",
        "guesses": [
            {**_stretch(clues, last, cells), "last": last, "outcome": outcome}
            for cells, last, outcome in traces
        ],
        "survivors": None if "unknown" in outcomes else outcomes.count("fits"),
    }


def _table(place: Step, chapter: Literal["table", "answer"], clues: Sequence[Clue]) -> TableStep:
    stop = len(clues) if chapter == "answer" else place["offset"]
    start = max(stop - MOST_CLUES_TABLED, 0)
    states = [state_after(clues[:start])]
    for clue in clues[start:stop]:
        states.append(advance(states[-1], (clue,)))
    view: TableStep = {
        **place,
        "chapter": chapter,
        "start": start,
        "clues": [shown(clue) for clue in clues[start : start + MOST_CLUES_TABLED]],
        "states": [[brief(ways, 5) for ways in state] for state in states],
        "moves": [],
        "summed": [],
    }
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
