"""Deductions as a player makes them: a few neighbouring clues at a time."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate
from typing import NamedTuple

from .counting import Clue

Mark = int | None
_Triple = tuple[int, int, int]
_TRIPLES = [(a, b, c) for a in (0, 1) for b in (0, 1) for c in (0, 1)]


class Deduction(NamedTuple):
    """Clues `first` to `last`, with the marks already made, force `cell` to be `value`."""

    cell: int
    value: int
    first: int
    last: int


def simplest(clues: Sequence[Clue], marks: Sequence[Mark], widest: int) -> Deduction | None:
    """A deduction from as few neighbouring clues as possible, and at most `widest`.

    Needs marks that some layout agrees with.
    """
    padded = (0, *marks, 0)
    for width in range(1, widest + 1):
        for first in range(len(clues) - width + 1):
            cells = padded[first : first + width + 2]
            if None in cells and None not in (clues[first], clues[first + width - 1]):
                forced = _forced(tuple(clues[first : first + width]), cells)
                if forced:
                    return Deduction(first - 1 + forced[0], forced[1], first, first + width - 1)
    return None


def solvable(clues: Sequence[Clue], widest: int) -> bool:
    """Do deductions from at most `widest` clues settle every cell?"""
    marks: list[Mark] = [None] * len(clues)
    while deduction := simplest(clues, marks, widest):
        marks[deduction.cell] = deduction.value
    return None not in marks


@lru_cache(maxsize=4096)
def _forced(clues: tuple[Clue, ...], cells: tuple[Mark, ...]) -> tuple[int, int] | None:
    """The first unmarked of `cells` that `clues` force, and its value. Clue i sees cells i..i+2."""

    def following(before: list[_Triple], options: list[_Triple]) -> list[_Triple]:
        ends = {triple[1:] for triple in before}
        return [triple for triple in options if triple[:2] in ends]

    def preceding(after: list[_Triple], options: list[_Triple]) -> list[_Triple]:
        starts = {triple[:2] for triple in after}
        return [triple for triple in options if triple[1:] in starts]

    options = [_fitting(clue, cells[i : i + 3]) for i, clue in enumerate(clues)]
    reached = list(accumulate(options, following))
    possible = list(accumulate(reversed(reached), preceding))[::-1]
    for index, mark in enumerate(cells):
        clue = min(index, len(clues) - 1)
        values = {triple[index - clue] for triple in possible[clue]}
        if mark is None and len(values) == 1:
            return index, values.pop()
    return None


@lru_cache(maxsize=256)
def _fitting(clue: Clue, marks: tuple[Mark, ...]) -> list[_Triple]:
    return [
        triple
        for triple in _TRIPLES
        if clue in (None, sum(triple))
        and all(mark in (None, cell) for mark, cell in zip(marks, triple, strict=True))
    ]
