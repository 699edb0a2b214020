"""Tests for the law of one line of a puzzle's table, at places that the guess never saw.

The puzzle's own judge is of no use here: such a program answers only the inputs of its line.
"""

from ..core.errors import InputError
from ..core.puzzle import Settings, Table
from ..laws.serving import Served
from ..problem.stored import KeptCase
from .series import puzzle_form
from .table import MOST_DIGITS
from .values import Line, Values

_NEXT = 5
_FAR = (100, 10**3, 10**6, 10**9, 10**18)


def cases_beyond(
    values: Values, line: Line, table: Table, settings: Settings, served: Served, is_cpp: bool
) -> list[KeptCase]:
    """The line's first place, the next few past its end, and far ones, where they are `served`."""
    _, places, _ = values.along(line)
    axis = table.columns if line.across and table.columns else table.rows
    last = min(axis.limit.high, int(served["last"] or axis.limit.high))
    following = range(places.stop, places.stop + _NEXT)
    form = puzzle_form(values, line, table)
    cases: list[KeptCase] = []
    far = (place for place in _FAR if place > places.stop)
    for place in sorted({min(each, last) for each in (places.start, *following, *far)}):
        count = _count_at(values, line, place, table, settings)
        # The program for a formula has no last place: in C++, it ends where a long long does.
        if count is not None and not (is_cpp and count >= 2**63):
            cases.append({"input": form.at(place), "output": str(count)})
    return cases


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
