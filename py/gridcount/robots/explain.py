"""Explain: one step's dances, walk counts, independence, the arrangements and the closed form.

The walks and the answer are on the visitor's board. The rest is always of 2 x 2, the one board
with few enough arrangements to show; those steps give the visitor's `board` too, to say so.
"""

from collections import defaultdict
from itertools import permutations
from math import prod
from typing import Literal, TypedDict

from ..core.ending import Closing, EndingStep, ending
from ..core.integers import brief, reduced
from ..core.steps import Step, locate, name_of
from .board import Board, walks
from .counting import (
    DANCE_FORMULA,
    JUDGE_BOARD,
    JUDGE_MODULUS,
    WALK_FORMULAS,
    WalkFormulas,
    count,
    count_each,
)
from .judge import PITFALLS
from .text import read, read_board
from .views import drawn_walks

MOST_SHOWN = 3
ARRANGEMENTS = [list(ends) for ends in permutations(range(JUDGE_BOARD.size))]
# By the bits in which a robot's first and last cells differ: same, neighbour or opposite.
_LETTERS = "abbc"

Chapter = Literal[
    "nine", "walks", "independent", "arrangements", "sharing", "formula", "answer", Closing
]


class NineStep(Step):
    """Where the robots end in each dance of one step, by its kind."""

    chapter: Literal["nine"]
    board: Board
    kinds: dict[str, list[list[int]]]


class WalksStep(Step):
    """The first robot's walks after `time` steps, and one step `before`.

    The count on the first cell is the sum of those that it `reads`.
    """

    chapter: Literal["walks", "answer"]
    board: Board
    time: str
    walks: list[str]
    before: list[str] | None
    reads: list[int]
    modulus: int | None


class Group(TypedDict):
    """`size` arrangements, `ends` among them, with the same `product` of walk counts."""

    letters: str
    size: int
    ends: list[int]
    product: str


class MatrixStep(Step):
    """The walk counts of 2 x 2, its arrangements by their product, and the `sum` over all."""

    chapter: Literal["independent", "arrangements"]
    n: str
    board: Board
    matrix: list[list[str]]
    modulus: int | None
    groups: list[Group]
    sum: str


class SharingStep(Step):
    """The dances of one step; and of two, with the robots `apart` in between, or `all`."""

    chapter: Literal["sharing"]
    board: Board
    oneStep: int
    apart: int
    all: int


class FormulaStep(Step):
    """The closed forms on 2 x 2, in LaTeX."""

    chapter: Literal["formula"]
    board: Board
    walks: WalkFormulas
    dances: str


def explain(
    text: str, grid: str = "", at: str = "", step: int = 0
) -> NineStep | WalksStep | MatrixStep | SharingStep | FormulaStep | EndingStep:
    """The step named `at`; with no name, the one that the first release numbered `step`."""
    steps = read(text)[0]
    board = read_board(grid)
    times = sorted({*range(min(steps, MOST_SHOWN) + 1), steps})
    lengths: dict[Chapter, int] = {"nine": 1, "walks": len(times), "independent": 1}
    lengths |= {"arrangements": 1, "sharing": 1, "formula": 1, "answer": 1}
    lengths |= {"program": 2, "pitfalls": len(PITFALLS.wrong), "next": 1}
    first_release = {"walks": min(steps, 7) + 1, "independent": 1, "arrangements": 24}
    first_release |= {"sharing": 1, "formula": 1, "answer": 1}
    chapter, offset, place = locate(lengths, at or name_of(step, first_release))
    if chapter in ("answer", "next"):
        place["answer"] = str(count_each([steps], board, JUDGE_MODULUS)[0])
    match chapter:
        case "nine":
            return {**place, "chapter": chapter, "board": board, "kinds": _one_step()}
        case "walks" | "answer":
            return _walks(place, chapter, board, times[offset] if chapter == "walks" else steps)
        case "independent" | "arrangements":
            return _matrix(place, chapter, board, steps)
        case "sharing":
            one = count(1)
            return {
                **place,
                "chapter": chapter,
                "board": board,
                "oneStep": one,
                "apart": one**2,
                "all": count(2),
            }
        case "formula":
            return {
                **place,
                "chapter": chapter,
                "board": board,
                "walks": WALK_FORMULAS,
                "dances": DANCE_FORMULA,
            }
    return ending(place, chapter, PITFALLS)


def _one_step() -> dict[str, list[list[int]]]:
    kinds: dict[str, list[list[int]]] = {"rest": [], "swap": [], "swaps": [], "rotation": []}
    for ends in ARRANGEMENTS:
        if all(cell in JUDGE_BOARD.moves(robot) for robot, cell in enumerate(ends)):
            moved = sum(cell != robot for robot, cell in enumerate(ends))
            paired = all(ends[cell] == robot for robot, cell in enumerate(ends))
            kinds[["rest", "swap", "swaps"][moved // 2] if paired else "rotation"].append(ends)
    return kinds


def _walks(place: Step, chapter: Literal["walks", "answer"], board: Board, time: int) -> WalksStep:
    matrix, mod = drawn_walks(board, time)
    return {
        **place,
        "chapter": chapter,
        "board": board,
        "time": str(time),
        "walks": [brief(ways) for ways in matrix[0]],
        "before": [brief(ways) for ways in walks(board, time - 1, mod)[0]] if time else None,
        "reads": board.moves(0),
        "modulus": mod,
    }


def _matrix(
    place: Step, chapter: Literal["independent", "arrangements"], board: Board, steps: int
) -> MatrixStep:
    matrix, mod = drawn_walks(JUDGE_BOARD, steps)
    alike = defaultdict(list)
    for ends in ARRANGEMENTS:
        letters = sorted(_LETTERS[robot ^ cell] for robot, cell in enumerate(ends))
        alike["".join(letters)].append(ends)

    def ways(ends: list[int]) -> int:
        return reduced(prod(matrix[robot][cell] for robot, cell in enumerate(ends)), mod)

    return {
        **place,
        "chapter": chapter,
        "n": str(steps),
        "board": board,
        "matrix": [[brief(ways) for ways in row] for row in matrix],
        "modulus": mod,
        "groups": [
            {
                "letters": letters,
                "size": len(group),
                "ends": group[0],
                "product": brief(ways(group[0])),
            }
            for letters, group in sorted(alike.items())
        ],
        "sum": brief(reduced(sum(map(ways, ARRANGEMENTS)), mod), 12),
    }
