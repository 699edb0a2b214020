"""A table of a puzzle's values over the ranges that a user picked."""

import re
from typing import NamedTuple

from ..core.errors import InputError, quote
from ..core.puzzle import Axis, Puzzle, Settings, Table
from ..core.reader import Source, read_number

MOST_PER_AXIS = 200
MOST_CELLS = 2000
MOST_DIGITS = 2000

_GAP = r"\d *[,; ] *\d"
# "10^18-1" is one number: as a range, it would run downward.
_POWER_MINUS = r"(?i)^[\d.*x×]+(?:\^\d+|e\+?\d+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+) *- *\d{1,2}$"


class Values(NamedTuple):
    """`cells[i][j]` is the value at `rows[i]`, `columns[j]`."""

    puzzle: Puzzle
    table: Table
    settings: Settings
    rows: range
    columns: range
    mod: int | None
    cells: list[list[int]]

    def title(self) -> str:
        """The puzzle, with whatever else decides the values: "robots 2x3"."""
        return " ".join(filter(None, (self.puzzle.id, self.table.variant(self.settings))))

    def headings(self, named: bool = False) -> list[str]:
        """The corner, then a heading for each column. If `named`, it tells the variant."""
        corner, axis = self.table.rows.limit.name, self.table.columns
        if axis is None:
            variant = self.table.variant(self.settings)
            return [corner, f"count ({variant})" if named and variant else "count"]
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
    down = read_range(rows, table.rows)
    across = read_range(columns, table.columns) if table.columns else range(1)
    if len(down) * len(across) > MOST_CELLS:
        raise InputError("explore.too_many_cells", found=len(down) * len(across), most=MOST_CELLS)
    if mod is None and table.digits(down[-1], across[-1], settings) >= MOST_DIGITS:
        raise InputError("explore.too_many_digits", most=MOST_DIGITS)
    cells = table.values(down, across, mod, settings)
    return Values(puzzle, table, settings, down, across, mod, cells)


def read_range(text: str, axis: Axis) -> range:
    """A range as "1..10", "1-10", "1~10" or "1到10", or one number. Nothing means the default."""
    if not text.strip():
        return range(axis.first, axis.last + 1)
    plain = Source(text).text.strip()
    ends = re.split(r"(?i)\.{2,}|[:~〜…到至]+|\bto\b", plain)
    if len(ends) == 1 and not re.search(_POWER_MINUS, plain):
        ends = re.split(r"(?<=[\d⁰¹²³⁴⁵⁶⁷⁸⁹]) *-+", plain)
    # "1,100" and "1 100" could be two ends, or one number with its thousands set apart.
    if (
        len(ends) > 2
        or not all(map(str.strip, ends))
        or (len(ends) == 1 and re.search(_GAP, plain))
    ):
        raise InputError("explore.not_a_range", token=quote(text.strip()))
    try:
        first, last = read_number(ends[0], axis.limit), read_number(ends[-1], axis.limit)
    except InputError as error:
        if error.code != "not_a_number":
            raise
        raise InputError("explore.not_a_range", token=quote(text.strip())) from None
    if not 0 <= last - first < MOST_PER_AXIS:
        name = axis.limit.name
        raise InputError("explore.bad_range", name=name, first=first, last=last, most=MOST_PER_AXIS)
    return range(first, last + 1)
