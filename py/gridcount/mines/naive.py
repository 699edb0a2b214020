"""The definition, written plainly: the twin that tests hold the fast code against."""

from collections.abc import Sequence
from itertools import product

from .counting import Clue


def clues_of(layout: Sequence[int]) -> list[int]:
    """The clue beside each cell of `layout`."""
    return [sum(layout[max(i - 1, 0) : i + 2]) for i in range(len(layout))]


def layouts(clues: Sequence[Clue]) -> list[tuple[int, ...]]:
    """Every layout that fits `clues`, in dictionary order. Takes O(n 2^n) steps."""
    return [
        layout
        for layout in product((0, 1), repeat=len(clues))
        if all(clue in (None, seen) for clue, seen in zip(clues, clues_of(layout), strict=True))
    ]
