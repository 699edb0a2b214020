"""Tests for the law of one line of a puzzle's table, at places that the guess never saw.

The puzzle's own judge is of no use here: such a program answers only the inputs of its line.
"""

from ..core.errors import InputError
from ..core.puzzle import Settings, Table
from ..laws.reach import WORD
from ..laws.serving import Served
from .table import MOST_DIGITS
from .values import Line, Values

_NEXT = 5
_FAR = (100, 10**3, 10**6, 10**9, 10**18)


def counts_beyond(
    values: Values, line: Line, table: Table, settings: Settings, served: Served, is_cpp: bool
) -> dict[int, int]:
    """By place: the line's first, the next few past its end, and far ones, as far as `served`."""
    _, places, _ = values.along(line)
    axis = table.columns if line.across and table.columns else table.rows
    last = min(axis.limit.high, int(served["last"] or axis.limit.high))
    following = range(places.stop, places.stop + _NEXT)
    far = (place for place in _FAR if place > places.stop)
    counts = {}
    for place in sorted({min(each, last) for each in (places.start, *following, *far)}):
        count = _count_at(values, line, place, table, settings)
        # The program for a formula has no last place: in C++, it ends where a long long does.
        if count is not None and not (is_cpp and count >= WORD):
            counts[place] = count
    return counts


def _count_at(
    values: Values, line: Line, place: int, table: Table, settings: Settings
) -> int | None:
    """None if it is too long, or too slow to compute."""
    rows, columns = values.ranges_of(line, range(place, place + 1))
    if values.mod is None and table.digits(rows[0], columns[0], settings) >= MOST_DIGITS:
        return None
    try:
        [[count]] = table.values(rows, columns, values.mod, settings)
    except InputError:
        return None
    return count
