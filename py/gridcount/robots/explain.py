"""Explain: walk counts, independence, the 24 arrangements and the closed form.

The walks and the answer are on the visitor's board. The arrangements are always those of
2 x 2, the one board with few enough to show.
"""

from itertools import permutations
from math import prod

from ..integers import brief, reduced
from ..puzzle import Json
from ..steps import locate
from .counting import JUDGE_BOARD, JUDGE_MODULUS, by_permanent, count, count_each
from .text import read, read_board
from .views import drawn_walks

MOST_SHOWN = 6
ARRANGEMENTS = list(permutations(range(JUDGE_BOARD.size)))


def explain(text: str, grid: str = "", step: int = 0) -> Json:
    """Step number `step` of the explanation of the first query."""
    steps = read(text)[0]
    board = read_board(grid)
    times = sorted({*range(min(steps, MOST_SHOWN) + 1), steps})
    lengths = {"walks": len(times), "independent": 1, "arrangements": len(ARRANGEMENTS)}
    chapter, offset, view = locate(lengths | {"sharing": 1, "formula": 1, "answer": 1}, step)
    view |= {"n": str(steps), "board": board}

    if chapter in ("walks", "answer"):
        time = times[offset] if chapter == "walks" else steps
        matrix, mod = drawn_walks(board, time)
        view |= {"time": str(time), "walks": [brief(ways) for ways in matrix[0]], "modulus": mod}
        if chapter == "answer":
            view["answer"] = str(count_each([steps], board, JUDGE_MODULUS)[0])
    elif chapter == "sharing":
        one_step = by_permanent(1, JUDGE_BOARD)
        view |= {"oneStep": one_step, "apart": one_step**2, "all": count(2)}
    else:
        view |= _arrangement(steps, offset if chapter == "arrangements" else -1)
    return view


def _arrangement(steps: int, index: int) -> Json:
    matrix, mod = drawn_walks(JUDGE_BOARD, steps)
    products = [
        reduced(prod(matrix[robot][cell] for robot, cell in enumerate(ends)), mod)
        for ends in ARRANGEMENTS
    ]
    return {
        "matrix": [[brief(ways) for ways in row] for row in matrix],
        "modulus": mod,
        "ends": ARRANGEMENTS[index],
        "product": brief(products[index], 12),
        "sum": brief(reduced(sum(products[:index]) + products[index], mod), 12),
    }
