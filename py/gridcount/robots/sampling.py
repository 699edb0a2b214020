"""A random dance: first the arrangement, then each robot's walk to its place."""

from collections.abc import Sequence
from itertools import islice
from math import e, log, prod
from random import Random

from ..core.arguments import check_random
from ..core.errors import Limit
from .board import Board, Matrix, walks_from

DANCE_STEPS = Limit("steps", 0, 1000)


def sample(steps: int, rng: Random, rows: int = 2, cols: int = 2) -> list[list[tuple[int, int]]]:
    """A dance, each equally likely: `steps + 1` frames, each listing every robot's (row, col).

    Needs 0 <= steps <= 1000 and at most 20 cells. The arrangement is weighed in floating
    point, so chances are even to about twelve digits.
    """
    board = Board(rows, cols).checked()
    steps, rng = DANCE_STEPS.check(steps), check_random(rng)
    counts = [list(islice(walks_from(board, cell), steps + 1)) for cell in range(board.size)]
    ends = _draw_arrangement([by_step[-1] for by_step in counts], rng)
    routes = []
    for start, end in enumerate(ends):
        route = [start]
        for remaining in reversed(counts[end][:-1]):
            options = board.moves(route[-1])
            route.append(options[_pick([remaining[cell] for cell in options], rng)])
        routes.append(route)
    return [[divmod(cell, board.cols) for cell in frame] for frame in zip(*routes, strict=True)]


def _pick(weights: Sequence[int], rng: Random) -> int:
    """An index, in exact proportion to its weight. `Random.choices` would overflow a float."""
    rank = rng.randrange(sum(weights))
    index = 0
    while rank >= weights[index]:
        rank -= weights[index]
        index += 1
    return index


def _draw_arrangement(matrix: Matrix, rng: Random) -> list[int]:
    """A column for each row, in proportion to the product of the entries picked.

    Exact weights would take a permanent for every choice. Huber and Law's rejection method
    weighs choices by an upper bound on the permanent instead, and starts again with the
    probability left over. The bounds cancel along any run that gets to the end.
    """
    weights = _balanced(matrix)
    while True:
        sums = {row: sum(entries) for row, entries in enumerate(weights)}
        ends = [0] * len(weights)
        for col in range(len(weights)):
            later = {row: total - weights[row][col] for row, total in sums.items()}
            shrink = prod(_bound(later[row]) / _bound(sums[row]) for row in sums)
            luck = rng.random()
            for row in sums:
                luck -= weights[row][col] * shrink / _bound(later[row])
                if luck < 0:
                    ends[row] = col
                    del later[row]
                    break
            else:
                break
            sums = later
        else:
            return ends


def _bound(row_sum: float) -> float:
    """One row's factor in the bound, for entries between 0 and 1."""
    return (row_sum + log(row_sum) / 2 + e - 1 if row_sum >= 1 else 1 + (e - 1) * row_sum) / e


def _balanced(matrix: Matrix) -> list[list[float]]:
    """Scaling rows and columns changes no arrangement's chance, but tightens the bound."""
    largest = max(map(max, matrix))
    weights = [[entry / largest for entry in row] for row in matrix]
    for _ in range(20):
        scaled = [[entry / total for entry in row] for row in weights for total in [sum(row)]]
        weights = [list(col) for col in zip(*scaled, strict=True)]
    return [[entry / max(row) for entry in row] for row in weights]
