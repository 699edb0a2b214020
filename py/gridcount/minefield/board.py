"""A position, its clues, and its `.mine` text."""

from collections.abc import Iterable
from typing import NamedTuple

from ..core.errors import Limit

WIDTH = Limit("columns", 1, 255)
HEIGHT = Limit("rows", 1, 255)
TOTAL = Limit("minefield.total", 0, WIDTH.high * HEIGHT.high)

HIDDEN, FLAG, EXPLODED, SAFE = "HF?S"
"""The cells that are not clues. A SAFE cell is unopened, but known to hold no mine."""

Place = tuple[int, int]
"""A row and a column."""


class Clue(NamedTuple):
    """The undecided cells around an open one, and how many mines it still needs among them."""

    cells: list[int]
    need: int


Clues = dict[int, Clue]
"""By the index of the open cell."""


class Board(NamedTuple):
    """Rows of `.mine` characters, and how to take them."""

    rows: tuple[str, ...]
    total: int | None = None
    trust_flags: bool = True
    format: str = "mine"

    @property
    def width(self) -> int:
        return len(self.rows[0])

    @property
    def height(self) -> int:
        return len(self.rows)

    def text(self) -> str:
        """The board as a `.mine` file."""
        total = "?" if self.total is None else self.total
        # JSMinesweeper would read "?" back as hidden.
        rows = (row.replace(EXPLODED, "M") for row in self.rows)
        return "\n".join((f"{self.width}x{self.height}x{total}", *rows, ""))

    def cell(self, row: int, col: int) -> int:
        """The index of a cell in `framed()`. Refuses one that is off the board."""
        height, width = len(self.rows), len(self.rows[0])
        if not (type(row) is type(col) is int and 0 <= row < height and 0 <= col < width):
            row = Limit("row", 0, height - 1).check(row)
            col = Limit("column", 0, width - 1).check(col)
        return (row + 1) * (width + 2) + col + 1

    def place(self, index: int) -> Place:
        """The (row, column) at `index`."""
        row, col = divmod(index, self.width + 2)
        return row - 1, col - 1

    def places(self, cells: Iterable[int]) -> list[Place]:
        """The places of these indexes, in reading order."""
        return [self.place(cell) for cell in sorted(cells)]

    def framed(self) -> str:
        """All cells in one string, with a blank frame so that each has eight neighbours.

        Every cell that is taken as a mine is a FLAG here, and every undecided one HIDDEN.
        """
        edge = " " * (self.width + 3)
        cells = edge + "  ".join(self.rows) + edge
        if not self.trust_flags:
            cells = cells.replace(FLAG, HIDDEN)
        return cells.replace(EXPLODED, FLAG)

    def clues(self) -> Clues:
        """Every clue that says something: it touches a hidden cell, or is already wrong."""
        cells = self.framed()
        down = self.width + 2
        offsets = (-down - 1, -down, 1 - down, -1, 1, down - 1, down, down + 1)
        clues = {}
        for index in [index for index, cell in enumerate(cells) if cell in "012345678"]:
            left, right = index - 1, index + 2
            around = cells[left - down : right - down] + cells[left:right]
            around += cells[left + down : right + down]
            need = int(cells[index]) - around.count(FLAG)
            if need or HIDDEN in around:
                hidden = [index + step for step in offsets if cells[index + step] == HIDDEN]
                clues[index] = Clue(hidden, need)
        return clues
