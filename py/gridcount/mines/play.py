"""Play: a strip with hidden clues and exactly one layout.

A game is two strings of equal length: clues ("0" to "3", or "?") and marks ("0", "1" or ".").
"""

from random import Random
from typing import Literal, TypedDict

from ..core.errors import InputError, Limit
from ..core.puzzle import SEED
from .counting import Clue, count
from .deduction import Mark, simplest, solvable
from .layouts import layout
from .naive import clues_of
from .text import shown

SIZE = Limit("size", 4, 60)
# By difficulty: how many clues a deduction may need, and what share of the clues to hide.
LEVELS = {"easy": (1, 0.2), "medium": (2, 0.35), "hard": (SIZE.high, 1.0)}


class Deal(TypedDict):
    """A game with nothing marked."""

    clues: str
    marks: str


class Review(TypedDict):
    """How many marks are wrong, and how many cells have none."""

    wrong: int
    left: int


class Correction(TypedDict):
    """A marked cell that should be `value`."""

    reason: Literal["wrong"]
    cell: int
    value: int


class Inference(TypedDict):
    """Clues `first` to `last` force `cell`. One clue alone is "full" of mines, or "short"."""

    reason: Literal["full", "short", "chain"]
    cell: int
    value: int
    first: int
    last: int


class Finished(TypedDict):
    """There is nothing left to hint at."""

    reason: Literal["done"]


def generate(size: int, level: str, rng: Random) -> list[Clue]:
    """Clues that exactly one layout fits, at least one of them hidden."""
    widest, share = LEVELS[level]

    def is_fair(clues: list[Clue]) -> bool:
        return count(clues) == 1 and (widest >= size or solvable(clues, widest))

    while True:
        clues: list[Clue] = [*clues_of([rng.randrange(2) for _ in range(size)])]
        if not is_fair(clues):
            continue
        for index in rng.sample(range(size), size):
            fewer = [*clues[:index], None, *clues[index + 1 :]]
            if clues.count(None) < share * size and is_fair(fewer):
                clues = fewer
        if None in clues:
            return clues


def deal(size: int, level: str, seed: int) -> Deal:
    """A new game."""
    if level not in LEVELS:
        raise InputError("bad_request", detail="level")
    clues = generate(SIZE.check(size), level, Random(SEED.check(seed)))
    return {"clues": "".join(map(shown, clues)), "marks": "." * size}


def review(clues: str, marks: str) -> Review:
    """Is the player correct so far, and finished?"""
    _, marked, answer = _read_game(clues, marks)
    return {"wrong": len(_wrong(marked, answer)), "left": marked.count(None)}


def hint(clues: str, marks: str) -> Correction | Inference | Finished:
    """One step, with its reason: a wrong mark if there is one, else the simplest deduction."""
    known, marked, answer = _read_game(clues, marks)
    if wrong := _wrong(marked, answer):
        return {"reason": "wrong", "cell": wrong[0], "value": answer[wrong[0]]}
    deduction = simplest(known, marked, len(known))
    if deduction is None:
        return {"reason": "done"}
    cell, value, first, last = deduction
    return {
        "reason": "chain" if first < last else "short" if value else "full",
        "cell": cell,
        "value": value,
        "first": first,
        "last": last,
    }


def _wrong(marks: list[Mark], answer: list[int]) -> list[int]:
    return [cell for cell, mark in enumerate(marks) if mark not in (None, answer[cell])]


def _read_game(clues: str, marks: str) -> tuple[list[Clue], list[Mark], list[int]]:
    well_formed = set(clues) <= set("0123?") and set(marks) <= set("01.")
    if not well_formed or not SIZE.low <= len(clues) == len(marks) <= SIZE.high:
        raise InputError("bad_game")
    known = [None if clue == "?" else int(clue) for clue in clues]
    answer = layout(known, 0, len(known))
    if answer is None or count(known) != 1:
        raise InputError("bad_game")
    return known, [None if mark == "." else int(mark) for mark in marks], answer
