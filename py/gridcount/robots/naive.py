"""The definition, written plainly: the twin that tests hold the fast code against."""

from collections import Counter
from collections.abc import Sequence
from itertools import product

from .board import Board


def endings(board: Board, start: Sequence[int], steps: int) -> int:
    """The ways for robots on the cells `start` to be one to a cell after `steps` steps."""
    positions = Counter({tuple(start): 1})
    for _ in range(steps):
        earlier, positions = positions, Counter()
        for cells, ways in earlier.items():
            for moved in product(*map(board.moves, cells)):
                positions[moved] += ways
    return sum(ways for cells, ways in positions.items() if len(set(cells)) == board.size)


def count(steps: int, rows: int = 2, cols: int = 2) -> int:
    """The number of dances, found by moving all the robots at once in every way."""
    return endings(Board(rows, cols), range(rows * cols), steps)
