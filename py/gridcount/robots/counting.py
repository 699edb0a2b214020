"""Counting dances: the permanent of the walk counts, which on 2 x 2 has a closed form."""

from collections.abc import Sequence
from functools import lru_cache
from typing import TypedDict

from ..core.errors import Limit
from ..core.integers import check_modulus, reduced, widened
from .board import Board, walks
from .cost import check_affordable
from .permanent import permanent

STEPS = Limit("N", 0, 10**18)
JUDGE_BOARD = Board(2, 2)
JUDGE_MODULUS = 9937


class WalkFormulas(TypedDict):
    """One robot's walks on 2 x 2, by the cell that they end on, in LaTeX."""

    same: str
    neighbour: str
    opposite: str


WALK_FORMULAS: WalkFormulas = {
    "same": r"\frac{3^{N} + 2 + (-1)^{N}}{4}",
    "neighbour": r"\frac{3^{N} - (-1)^{N}}{4}",
    "opposite": r"\frac{3^{N} - 2 + (-1)^{N}}{4}",
}
DANCE_FORMULA = r"\frac{3 \cdot 81^{N} + 6 \cdot 9^{N} + 8 \cdot (-3)^{N} + 15}{32}"

_PARTS = [0xFFF << shift for shift in range(0, STEPS.high.bit_length(), 12)]
_remembered_pow = lru_cache(maxsize=len(_PARTS) << 12)(pow)


def count(steps: int, rows: int = 2, cols: int = 2, mod: int | None = None) -> int:
    """The number of dances of `steps` steps on a board of `rows` x `cols`.

    Needs 0 <= steps <= 10**18 and at most 20 cells. Exact unless `mod` is given; an exact count
    that would take too long is refused at once. For k cells it takes O(k^3 log(steps) + k 2^k)
    multiplications.
    """
    return count_each([STEPS.check(steps)], Board(rows, cols).checked(), check_modulus(mod))[0]


def count_each(queries: Sequence[int], board: Board, mod: int | None) -> list[int]:
    """The count for each number of steps, if all of them together are affordable."""
    distinct = set(queries)
    check_affordable(queries, board, mod)
    if board == JUDGE_BOARD:
        counts = {steps: closed_form(steps, mod) for steps in distinct}
    else:
        counts = {steps: by_permanent(steps, board, mod) for steps in distinct}
    return [counts[steps] for steps in queries]


def by_permanent(steps: int, board: Board, mod: int | None = None) -> int:
    """Robots never hinder each other, so each arrangement adds a product of walk counts."""
    return reduced(permanent(walks(board, steps, mod)), mod)


def closed_form(steps: int, mod: int | None = None) -> int:
    """DANCE_FORMULA, which is the permanent on 2 x 2 multiplied out."""
    wide = widened(mod, 32)
    x = (-3) ** steps if wide is None else _power_by_parts(steps, wide)
    square = x * x
    return reduced(3 * square * square + 6 * square + 8 * x + 15, wide) // 32


def _power_by_parts(steps: int, mod: int) -> int:
    """(-3)^steps, twelve bits at a time: among many queries, nearly every part has come before."""
    power = 1
    for part in _PARTS:
        power *= _remembered_pow(-3, steps & part, mod)
    return power % mod
