"""A table's cells, and the parts of it that a rule is looked for in."""

from collections.abc import Mapping
from typing import NamedTuple

from ..expressions import Cell
from ..piecewise import Axis, Bound, Region, along, is_inside

MOST_LINES = 3
"""How many rows, columns or diagonals at each edge may be exceptions."""

DOWN, ACROSS, DIAGONALLY = (1, 0), (0, 1), (1, 1)


class Grid(NamedTuple):
    """With a modulus the values are remainders, and with `words` they are places among those."""

    values: Mapping[Cell, int]
    mod: int | None = None
    words: tuple[str, ...] = ()

    def first(self) -> Cell:
        """The least n and the least m."""
        return min(n for n, _ in self.values), min(m for _, m in self.values)


class Part(NamedTuple):
    """A zone or a line. Its `cells` start with those farthest from its edges.

    `steps` lead from a cell to the next: one for a line, and two for a zone.
    """

    region: Region
    cells: list[Cell]
    steps: tuple[Cell, ...]


def zone(grid: Grid, *side: Bound) -> Part:
    """The whole table, or what lies within a bound on the gap."""
    n, m = grid.first()
    region = (Bound("n", ">=", n), Bound("m", ">=", m), *side)

    def order(cell: Cell) -> tuple[int, int, Cell]:
        depth = min(abs(along(axis, cell) - value) for axis, _, value in region)
        return min(depth, MOST_LINES), sum(cell), cell

    cells = (cell for cell in grid.values if is_inside(cell, side))
    return Part(region, sorted(cells, key=order, reverse=True), (DOWN, ACROSS))


def line(grid: Grid, axis: Axis, place: int, *side: Bound) -> Part:
    """The cells at one place on an axis, or those of them within a bound on the gap."""
    on_it = (cell for cell in grid.values if along(axis, cell) == place)
    cells = sorted((cell for cell in on_it if is_inside(cell, side)), reverse=True)
    step = ACROSS if axis == "n" else DOWN if axis == "m" else DIAGONALLY
    return Part(line_from(cells[-1], step) if cells else (), cells, (step,))


def line_from(cell: Cell, step: Cell) -> Region:
    """The cell, and all that the step leads to from it."""
    n, m = cell
    if step == DIAGONALLY:
        return Bound("gap", "==", m - n), Bound("n", ">=", n), Bound("m", ">=", m)
    return Bound("n", ">=" if step[0] else "==", n), Bound("m", ">=" if step[1] else "==", m)
