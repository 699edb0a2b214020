"""Explain: walk counts, independence, the 24 arrangements and the closed form.

The walks and the answer are on the visitor's board. The arrangements are always those of
2 x 2, the one board with few enough to show.
"""

from itertools import permutations
from math import prod
from typing import Literal

from ..core.formulas import Formula
from ..core.integers import brief, reduced
from ..core.steps import Step, locate
from .board import Board
from .counting import (
    DANCE_FORMULA,
    JUDGE_BOARD,
    JUDGE_MODULUS,
    WALK_FORMULAS,
    WalkFormulas,
    count,
    count_each,
)
from .text import read, read_board
from .views import drawn_walks

MOST_SHOWN = 6
ARRANGEMENTS = list(permutations(range(JUDGE_BOARD.size)))

Chapter = Literal["walks", "independent", "arrangements", "sharing", "formula", "answer"]


class WalksStep(Step):
    """The first robot's walks after `time` steps."""

    chapter: Literal["walks", "answer"]
    board: Board
    time: str
    walks: list[str]
    modulus: int | None


class MatrixStep(Step):
    """The walk counts of 2 x 2, one arrangement's `product`, and the `sum` up to it."""

    chapter: Literal["independent", "arrangements"]
    n: str
    board: Board
    matrix: list[list[str]]
    modulus: int | None
    ends: list[int]
    product: str
    sum: str


class SharingStep(Step):
    """The dances of one step; and of two, with the robots `apart` in between, or `all`."""

    chapter: Literal["sharing"]
    oneStep: int
    apart: int
    all: int


class FormulaStep(Step):
    """The closed forms on 2 x 2."""

    chapter: Literal["formula"]
    walks: WalkFormulas
    dances: Formula


def explain(
    text: str, grid: str = "", step: int = 0
) -> WalksStep | MatrixStep | SharingStep | FormulaStep:
    """Step number `step` of the explanation of the first query."""
    steps = read(text)[0]
    board = read_board(grid)
    times = sorted({*range(min(steps, MOST_SHOWN) + 1), steps})
    lengths: dict[Chapter, int] = {"walks": len(times), "independent": 1}
    lengths |= {"arrangements": len(ARRANGEMENTS), "sharing": 1, "formula": 1, "answer": 1}
    chapter, offset, place = locate(lengths, step)
    match chapter:
        case "walks":
            return _walks(place, chapter, board, times[offset])
        case "independent" | "arrangements":
            return _matrix(place, chapter, board, steps)
        case "sharing":
            one = count(1)
            return {**place, "chapter": chapter, "oneStep": one, "apart": one**2, "all": count(2)}
        case "formula":
            return {**place, "chapter": chapter, "walks": WALK_FORMULAS, "dances": DANCE_FORMULA}
    [answer] = count_each([steps], board, JUDGE_MODULUS)
    return {**_walks(place, chapter, board, steps), "answer": str(answer)}


def _walks(place: Step, chapter: Literal["walks", "answer"], board: Board, time: int) -> WalksStep:
    matrix, mod = drawn_walks(board, time)
    return {
        **place,
        "chapter": chapter,
        "board": board,
        "time": str(time),
        "walks": [brief(ways) for ways in matrix[0]],
        "modulus": mod,
    }


def _matrix(
    place: Step, chapter: Literal["independent", "arrangements"], board: Board, steps: int
) -> MatrixStep:
    matrix, mod = drawn_walks(JUDGE_BOARD, steps)
    so_far = ARRANGEMENTS[: place["offset"] + 1]
    products = [
        reduced(prod(matrix[robot][cell] for robot, cell in enumerate(ends)), mod)
        for ends in so_far
    ]
    return {
        **place,
        "chapter": chapter,
        "n": str(steps),
        "board": board,
        "matrix": [[brief(ways) for ways in row] for row in matrix],
        "modulus": mod,
        "ends": list(so_far[-1]),
        "product": brief(products[-1], 12),
        "sum": brief(reduced(sum(products), mod), 12),
    }
