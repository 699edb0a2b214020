"""Counting layouts with the four-state table. Checked against the definition on short strips."""

from collections.abc import Iterable, Sequence
from types import NoneType
from typing import cast

from ..core.arguments import items_of
from ..core.errors import Limit
from ..core.integers import check_modulus, reduced

Clue = int | None
State = tuple[int, int, int, int]
"""Ways so far for the next clue's first two cells to be 00, 01, 10 and 11."""
Matrix = list[list[int]]

LENGTH = Limit("N", 1, 10**6)
CLUE = Limit("clue", 0, 10**18)
START: State = (1, 1, 0, 0)
"""The cell before the strip is empty, and the first cell is either."""

_BLOCK = 512


def count(clues: Iterable[Clue], mod: int | None = None) -> int:
    """The number of mine layouts that fit `clues`; None is an unknown clue.

    Needs 1 <= len(clues) <= 10**6. Exact unless `mod` is given. Takes O(n) steps, and with
    many unknown clues a few multiplications of numbers as long as the answer.
    """
    mod = check_modulus(mod)
    return reduced(finished(state_after(_checked(clues), mod)), mod)


def _checked(clues: Iterable[Clue]) -> list[Clue]:
    items = items_of(clues, LENGTH, "clues", "[1, None, 2]")
    if set(map(type, items)) <= {int, NoneType}:
        # Checking each of a million would take longer than counting.
        for clue in set(items) - {None}:
            CLUE.check(clue)
        return cast("list[Clue]", items)
    return [None if clue is None else CLUE.check(clue) for clue in items]


def finished(state: State) -> int:
    """The layouts in `state` that leave the cell past the end empty."""
    return state[0] + state[2]


def advance(state: State, clues: Iterable[Clue]) -> State:
    """The state after reading `clues` one by one."""
    s00, s01, s10, s11 = state
    for clue in clues:
        if clue is None:
            s00, s10 = s00 + s10, s01 + s11
            s01, s11 = s00, s10
        elif clue == 1:
            s00, s01, s10, s11 = s10, s00, s01, 0
        elif clue == 2:
            s00, s01, s10, s11 = 0, s10, s11, s01
        else:
            s00, s01, s10, s11 = s00 * (clue == 0), 0, 0, s11 * (clue == 3)
    return s00, s01, s10, s11


def state_after(clues: Sequence[Clue], mod: int | None = None) -> State:
    """`advance(START, clues)`, up to multiples of `mod`, without adding huge numbers n times.

    After an unknown clue the state is (x, x, y, y). So a block of clues that ends in one acts
    on (x, y) as a 2 x 2 matrix, and the matrices can be multiplied in a balanced tree.
    """
    matrices = [[[1, 0]]]
    start = 0
    while True:
        try:
            end = clues.index(None, start + _BLOCK) + 1
        except ValueError:
            break
        block = clues[start:end]
        matrices.append([list(advance(unit, block)[::2]) for unit in (START, (0, 0, 1, 1))])
        start = end
    [[x, y]] = _product(matrices, mod)
    return advance((x, x, y, y), clues[start:])


def mirrored(state: State) -> State:
    """The same counts, for a strip read from its other end."""
    return state[0], state[2], state[1], state[3]


def _product(matrices: list[Matrix], mod: int | None) -> Matrix:
    if len(matrices) == 1:
        return matrices[0]
    middle = len(matrices) // 2
    (a, b), (c, d) = _product(matrices[middle:], mod)
    return [
        [reduced(x * a + y * c, mod), reduced(x * b + y * d, mod)]
        for x, y in _product(matrices[:middle], mod)
    ]
