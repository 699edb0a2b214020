"""A table of a puzzle's values over the ranges that a user picked."""

import re
from typing import NamedTuple

from ..core.errors import InputError, quote
from ..core.puzzle import Axis, Puzzle, Settings, Table
from ..core.reader import Source, read_number

MOST_PER_AXIS = 200
MOST_CELLS = 2000
MOST_DIGITS = 2000


class Values(NamedTuple):
    """`cells[i][j]` is the value at `rows[i]`, `columns[j]`."""

    puzzle: Puzzle
    table: Table
    settings: Settings
    rows: range
    columns: range
    mod: int | None
    cells: list[list[int]]

    def headings(self) -> list[str]:
        """The corner, then a heading for each column."""
        corner, axis = self.table.rows.limit.name, self.table.columns
        if axis is None:
            return [corner, "count"]
        return [corner, *(f"{axis.limit.name}={column}" for column in self.columns)]


def table_of(puzzle: Puzzle) -> Table:
    """The puzzle's table, if it has one."""
    if puzzle.table is None:
        raise InputError("explore.no_table", puzzle=puzzle.id)
    return puzzle.table


def tabulate(
    puzzle: Puzzle, rows: str, columns: str, mod: int | None, settings: Settings
) -> Values:
    """The values over two ranges written as "1..10". An empty range means the default."""
    table = table_of(puzzle)
    if table.columns is None and columns.strip():
        raise InputError("explore.one_column", puzzle=puzzle.id)
    down = _read_range(rows, table.rows)
    across = _read_range(columns, table.columns) if table.columns else range(1)
    if len(down) * len(across) > MOST_CELLS:
        raise InputError("explore.too_many_cells", found=len(down) * len(across), most=MOST_CELLS)
    if mod is None and table.digits(down[-1], across[-1], settings) >= MOST_DIGITS:
        raise InputError("explore.too_many_digits", most=MOST_DIGITS)
    cells = table.values(down, across, mod, settings)
    return Values(puzzle, table, settings, down, across, mod, cells)


def _read_range(text: str, axis: Axis) -> range:
    if not text.strip():
        return range(axis.first, axis.last + 1)
    plain = Source(text).text
    ends = re.split(r"\.{2,}|[:~…]", plain)
    if len(ends) == 1:
        ends = re.split(r"(?<=\d) *-", plain) if re.fullmatch(r"[\d -]+", plain) else ends
    if len(ends) > 2:
        raise InputError("explore.not_a_range", token=quote(text))
    first, last = read_number(ends[0], axis.limit), read_number(ends[-1], axis.limit)
    if not 0 <= last - first < MOST_PER_AXIS:
        name = axis.limit.name
        raise InputError("explore.bad_range", name=name, first=first, last=last, most=MOST_PER_AXIS)
    return range(first, last + 1)
