"""Grids of 0, 1 and None (blank), and the text that the page keeps them in."""

from collections.abc import Sequence

from ..core.errors import InputError, Limit, quote

Grid = Sequence[Sequence[int | None]]
Cell = tuple[int, int]

GRID_ROWS = Limit("rows", 1, 200)
GRID_COLUMNS = Limit("columns", 1, 200)


def shape(grid: Grid) -> tuple[int, int]:
    """(n, m), if `grid` is a rectangle of 0, 1 and None within the limits."""
    n = GRID_ROWS.check(len(grid))
    m = GRID_COLUMNS.check(len(grid[0]))
    for index, row in enumerate(grid):
        if len(row) != m:
            raise InputError("fill.ragged", row=index, found=len(row), expected=m)
        for column, digit in enumerate(row):
            if digit not in (0, 1, None):
                raise InputError("fill.digit", row=index, column=column, token=quote(repr(digit)))
    return n, m


def diagonal(n: int, m: int, moves: int) -> list[Cell]:
    """The cells reached after `moves` moves, from bottom-left to top-right."""
    return [(moves - col, col) for col in range(max(moves - n + 1, 0), min(moves, m - 1) + 1)]


def from_text(text: str) -> list[list[int | None]]:
    """Rows of "0", "1" and ".", joined by "/"."""
    if not set(text) <= set("01./"):
        raise InputError("bad_game")
    return [[None if digit == "." else int(digit) for digit in row] for row in text.split("/")]


def to_text(grid: Grid) -> str:
    """The inverse of `from_text`."""
    return "/".join("".join("." if digit is None else str(digit) for digit in row) for row in grid)
