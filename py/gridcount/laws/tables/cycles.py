"""Values that repeat with n, with m, with n + m or n − m, or with n and m each."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product
from math import prod

from ..expressions import Cell, Cycle, Polynomial, linear
from ..piecewise import Bound, Region
from .grid import Part

_N, _M = linear(1, 0), linear(0, 1)
_LONGEST_OF_TWO = 12
_MOST_DISAGREEING = 2

Keys = tuple[tuple[Polynomial, int], ...]


def cycles(part: Part, values: Mapping[Cell, int]) -> Iterator[tuple[Cycle, list[Cell], Region]]:
    """Those that fit far from the edges, each with the cells that fix it and any further bound."""
    if 2 * len({values[cell] for cell in part.cells}) > len(part.cells):
        return
    found: list[Keys] = []
    for keys, bounds in _choices(part):
        is_multiple = any(_repeats(keys, shorter) for shorter in found)
        if not is_multiple and (fitted := _fitted(keys, part.cells, values)):
            yield *fitted, bounds
            if all(fitted[0].at(cell, None, {}) == values[cell] for cell in part.cells):
                found.append(keys)


def _repeats(keys: Keys, shorter: Keys) -> bool:
    periods = dict(keys)
    return all(key in periods and periods[key] % period == 0 for key, period in shorter)


def _choices(part: Part) -> list[tuple[Keys, Region]]:
    """A period must be seen twice. The fewest values come first."""

    def span(key: Polynomial) -> int:
        return len({key.at(cell) for cell in part.cells})

    is_zone = len(part.steps) == 2
    keys = [_N, _M, linear(1, 1), linear(1, -1)] if is_zone else [_N if part.steps[0][0] else _M]
    choices: list[Keys] = [((keys[0], 1),)]
    choices += [((key, period),) for key in keys for period in range(2, span(key) // 2 + 1)]
    bounded: list[tuple[Keys, Region]] = []
    if is_zone:
        rows, columns = span(_N), span(_M)
        down, across = (range(1, min(each // 2, _LONGEST_OF_TWO) + 1) for each in (rows, columns))
        choices += [((_N, p), (_M, q)) for p, q in product(down[1:], across[1:])]
        # The columns may each repeat, and have nothing to do with one another; or the rows.
        n, m = (max(places) for places in zip(*part.cells, strict=True))
        if all(axis != "gap" for axis, _, _ in part.region):
            bounded += [(((_N, p), (_M, columns)), (Bound("m", "<=", m),)) for p in down]
            bounded += [(((_N, rows), (_M, q)), (Bound("n", "<=", n),)) for q in across]
    choices.sort(key=lambda each: prod(period for _, period in each))
    return [*((each, ()) for each in choices), *bounded]


def _fitted(
    keys: Keys, cells: list[Cell], values: Mapping[Cell, int]
) -> tuple[Cycle, list[Cell]] | None:
    """Each value is that of two among the first three cells that should have it."""
    cycle = Cycle(keys, ())
    members: dict[int, list[Cell]] = defaultdict(list)
    disagreeing = set()
    for at, cell in enumerate(cells):
        alike = members[place := cycle.place(cell)]
        alike.append(cell)
        if values[cell] != values[alike[0]] and 3 * at < 2 * len(cells):
            disagreeing.add(place)
            if len(disagreeing) > _MOST_DISAGREEING:
                return None
    if len(members) < prod(period for _, period in keys):
        return None
    fixing = []
    for _, alike in sorted(members.items()):
        is_outvoted = len(alike) > 2 and values[alike[0]] != values[alike[1]] == values[alike[2]]
        fixing.append(alike[1] if is_outvoted else alike[0])
    return Cycle(keys, tuple(values[cell] for cell in fixing)), fixing
