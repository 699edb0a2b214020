"""Explore: of the 4^N strings of clues 0 to 3, how many have no layout, one, or two?

Two layouts with the same clues differ by d, where d[i-1] + d[i] + d[i+1] = 0. So d runs
1, -1, 0, 1, -1, 0, ... and must be 0 just past the end: N leaves 2 when divided by 3. Only
the cells where d is 0 are free, which gives 2^(N // 3) such pairs. The rest follows by
subtraction.
"""

from math import log10

from ..core.errors import Limit
from ..core.integers import reduced
from ..core.puzzle import Axis, Settings, Table
from .counting import LENGTH
from .naive import clues_of

LAYOUTS = Limit("layouts", 0, 2)


def census(length: int, mod: int | None = None) -> list[int]:
    """The numbers of clue strings of this length with 0, 1 and 2 layouts."""
    two = pow(2, length // 3, mod) if length % 3 == 2 else 0
    one = pow(2, length, mod) - 2 * two
    return [reduced(ways, mod) for ways in (pow(4, length, mod) - one - two, one, two)]


def _values(rows: range, columns: range, mod: int | None, _: Settings) -> list[list[int]]:
    return [census(length, mod)[columns.start : columns.stop] for length in rows]


def _example(length: int, layouts: int) -> str | None:
    if layouts == 2 and length % 3 != 2:
        return None
    cells = [int(i % 3 == 0) for i in range(length)] if layouts == 2 else [1] * length
    clues = clues_of(cells)
    if layouts == 0:
        clues[-1] = 3
    return f"{length}\n{' '.join(map(str, clues))}\n"


TABLE = Table(
    rows=Axis(LENGTH, 1, 20),
    columns=Axis(LAYOUTS, 0, 2),
    values=_values,
    digits=lambda length, _layouts, _settings: length * log10(4),
    case=_example,
)
