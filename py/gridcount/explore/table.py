"""A table of a puzzle's values over the ranges that a user picked."""

import re

from ..core.errors import InputError, quote
from ..core.puzzle import Axis, Puzzle, Settings, Table
from ..core.reader import Source, read_number
from .values import Values

MOST_PER_AXIS = 200
MOST_CELLS = 2000
MOST_DIGITS = 2000

_GAP = r"\d *[,; ] *\d"
# "10^18-1" is one number: as a range, it would run downward.
_POWER_MINUS = r"(?i)^[\d.*x×]+(?:\^\d+|e\+?\d+|[⁰¹²³⁴⁵⁶⁷⁸⁹]+) *- *\d{1,2}$"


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
    down, across = read_ranges(rows, columns, table.rows, table.columns)
    if mod is None and table.digits(down[-1], across[-1], settings) >= MOST_DIGITS:
        raise InputError("explore.too_many_digits", most=MOST_DIGITS)
    names = table.rows.limit.name, table.columns.limit.name if table.columns else None
    cells = table.values(down, across, mod, settings)
    return Values(
        puzzle.id, table.variant(settings), *names, down, across, mod, [[*row] for row in cells]
    )


def read_ranges(rows: str, columns: str, down: Axis, across: Axis | None) -> tuple[range, range]:
    """Both ranges, if the table is not too large. With no axis `across`, there is one column."""
    ranges = read_range(rows, down), read_range(columns, across) if across else range(1)
    if (cells := len(ranges[0]) * len(ranges[1])) > MOST_CELLS:
        raise InputError("explore.too_many_cells", found=cells, most=MOST_CELLS)
    return ranges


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
