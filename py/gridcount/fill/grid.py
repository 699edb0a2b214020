"""Grids of 0, 1 and None (blank), and the text that the page keeps them in."""

from collections.abc import Iterable, Sequence

from ..core.arguments import items_of, shown
from ..core.errors import InputError, Limit

Grid = Sequence[Sequence[int | None]]
Cell = tuple[int, int]

GRID_ROWS = Limit("rows", 1, 200)
GRID_COLUMNS = Limit("columns", 1, 200)


def checked(grid: Grid) -> Grid:
    """`grid` as lists of ints, if it is a rectangle of 0, 1 and None within the limits."""
    example = "[[0, 1], [None, 1]]"
    rows = items_of(grid, GRID_ROWS, "grid", example)
    cells = [items_of(row, GRID_COLUMNS, "grid_row", "[0, None, 1]") for row in rows]
    for index, row in enumerate(cells):
        if len(row) != len(cells[0]):
            raise InputError("fill.ragged", row=index, found=len(row), expected=len(cells[0]))
        for column, digit in enumerate(row):
            if isinstance(digit, Iterable) or digit not in (0, 1, None):
                raise InputError("fill.digit", row=index, column=column, token=shown(digit))
    return [[None if digit is None else int(digit == 1) for digit in row] for row in cells]


def shape(grid: Grid) -> tuple[int, int]:
    """(n, m) of a grid that `checked` accepts."""
    grid = checked(grid)
    return len(grid), len(grid[0])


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
