"""The board, and one robot's walks on it. Cells are numbered row by row."""

from collections.abc import Iterator
from functools import cache
from math import cos, log10, pi
from operator import mul
from typing import NamedTuple

from ..core.errors import InputError, Limit
from ..core.integers import reduced

Matrix = list[list[int]]

MOST_CELLS = 20
ROWS = Limit("rows", 1, MOST_CELLS)
COLUMNS = Limit("columns", 1, MOST_CELLS)


class Board(NamedTuple):
    """A rectangle of cells, with one robot on each at the start."""

    rows: int
    cols: int

    @property
    def size(self) -> int:
        return self.rows * self.cols

    def checked(self) -> "Board":
        """This board, if it is within the limits."""
        board = Board(ROWS.check(self.rows), COLUMNS.check(self.cols))
        if board.size > MOST_CELLS:
            raise InputError("robots.too_many_cells", cells=board.size, most=MOST_CELLS)
        return board

    def moves(self, cell: int) -> list[int]:
        """The cells one step from `cell`, itself among them."""
        row, col = divmod(cell, self.cols)
        return [
            other
            for other in range(self.size)
            if abs(other // self.cols - row) + abs(other % self.cols - col) <= 1
        ]

    def log_growth(self) -> float:
        """How many digits one step adds to a walk count: log10 of the largest eigenvalue."""
        return log10(1 + 2 * cos(pi / (self.rows + 1)) + 2 * cos(pi / (self.cols + 1)))


def walks(board: Board, steps: int, mod: int | None = None) -> Matrix:
    """Entry [i][j] counts the walks from cell i to cell j: the matrix (A + I)^steps."""
    cells = range(board.size)
    result = [[reduced(int(i == j), mod) for j in cells] for i in cells]
    for bit in f"{steps:b}":
        result = _square(result, mod)
        if bit == "1":
            result = [one_more_step(board, row, mod) for row in result]
    return result


def walks_from(board: Board, cell: int) -> Iterator[list[int]]:
    """The walk counts from `cell` after 0, 1, 2, ... steps. Reversed, they are the walks to it."""
    counts = [int(other == cell) for other in range(board.size)]
    while True:
        yield counts
        counts = one_more_step(board, counts)


def one_more_step(board: Board, counts: list[int], mod: int | None = None) -> list[int]:
    """Walk counts by cell, one step later."""
    return [reduced(sum(map(counts.__getitem__, near)), mod) for near in _all_moves(board)]


@cache
def _all_moves(board: Board) -> list[list[int]]:
    return [board.moves(cell) for cell in range(board.size)]


def _square(matrix: Matrix, mod: int | None) -> Matrix:
    # The matrix is symmetric, so its rows serve as its columns.
    return [[reduced(sum(map(mul, row, col)), mod) for col in matrix] for row in matrix]
