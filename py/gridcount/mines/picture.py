"""What Solve draws: a page of the strip, with a layout and chances, or the clue that fails."""

from fractions import Fraction
from typing import TypedDict

from ..core.errors import Limit
from ..core.integers import percent
from .layouts import count_up_to, first_unmet, layout, mine_counts
from .text import read, shown

PAGE = 40
RANK = Limit("layout", 0, 10**4 - 1)
# Each chance is a fraction about this many bits long, and reducing one takes quadratic time.
MOST_UNKNOWN_FOR_CHANCES = 10_000


class Chance(TypedDict):
    """A cell's chance of a mine."""

    percent: str
    exact: str


class Picture(TypedDict):
    """`form` is every clue. `cells` and `chances` cover the page, from `start` to `stop`."""

    form: list[str]
    page: int
    pages: int
    start: int
    stop: int
    unmet: int | None
    rank: int
    ranks: int
    """How many layouts there are to step through."""
    all: bool
    """Is that all of them?"""
    cells: list[int] | None
    chances: list[Chance] | None
    mostUnknown: int


def picture(text: str, page: int = 0, rank: int = 0) -> Picture:
    """Layout number `rank`. Pages count from 1; page 0 is wherever there is most to see."""
    clues = read(text)
    layouts = count_up_to(clues, RANK.high + 2)
    unmet = None if layouts else first_unmet(clues)
    pages = -(-len(clues) // PAGE)
    page = min(Limit("page", 0, len(clues)).check(page) or (unmet or 0) // PAGE + 1, pages)
    start, stop = (page - 1) * PAGE, min(page * PAGE, len(clues))
    view: Picture = {
        "form": [shown(clue) for clue in clues],
        "page": page,
        "pages": pages,
        "start": start,
        "stop": stop,
        "unmet": unmet,
        "rank": RANK.check(rank),
        "ranks": min(layouts, RANK.high + 1),
        "all": layouts <= RANK.high + 1,
        "cells": None,
        "chances": None,
        "mostUnknown": MOST_UNKNOWN_FOR_CHANCES,
    }
    if unmet is None:
        cells = layout(clues, rank, stop)
        view["cells"] = cells and cells[start:]
        if clues.count(None) <= MOST_UNKNOWN_FOR_CHANCES:
            mined, total = mine_counts(clues, start, stop)
            view["chances"] = [
                {"percent": percent(ways, total), "exact": str(Fraction(ways, total))}
                for ways in mined
            ]
    return view
