"""What Solve draws: a page of the strip, with a layout and chances, or the clue that fails."""

from fractions import Fraction

from ..errors import Limit
from ..integers import percent
from ..puzzle import Json
from .layouts import count_up_to, first_unmet, layout, mine_counts
from .text import read, shown

PAGE = 40
RANK = Limit("layout", 0, 10**4 - 1)
# Each chance is a fraction about this many bits long, and reducing one takes quadratic time.
MOST_UNKNOWN_FOR_CHANCES = 10_000


def picture(text: str, page: int = 0, rank: int = 0) -> Json:
    """Layout number `rank`. Pages count from 1; page 0 is wherever there is most to see."""
    clues = read(text)
    layouts = count_up_to(clues, RANK.high + 2)
    unmet = None if layouts else first_unmet(clues)
    pages = -(-len(clues) // PAGE)
    page = min(Limit("page", 0, len(clues)).check(page) or (unmet or 0) // PAGE + 1, pages)
    start, stop = (page - 1) * PAGE, min(page * PAGE, len(clues))
    view: Json = {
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
        view["cells"] = layout(clues, rank, stop)
        view["cells"] = view["cells"] and view["cells"][start:]
        if clues.count(None) <= MOST_UNKNOWN_FOR_CHANCES:
            mined, total = mine_counts(clues, start, stop)
            view["chances"] = [
                {"percent": percent(ways, total), "exact": str(Fraction(ways, total))}
                for ways in mined
            ]
    return view
