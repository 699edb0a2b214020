"""The definition, tried on every layout. It is the twin that the fast code is tested against."""

from collections.abc import Iterator
from itertools import product

from ..board import EXPLODED, FLAG, HIDDEN, Board

Cell = tuple[int, int]


def layouts(board: Board) -> Iterator[set[Cell]]:
    """Every set of mines that fits, flags included. Takes 2^h steps for h hidden cells."""
    cells = {(r, c): cell for r, row in enumerate(board.rows) for c, cell in enumerate(row)}
    given = EXPLODED + FLAG if board.trust_flags else EXPLODED
    fixed = {place for place, cell in cells.items() if cell in given}
    hidden = [place for place, cell in cells.items() if cell in HIDDEN + FLAG and cell not in given]
    clues = [
        (set(product((r - 1, r, r + 1), (c - 1, c, c + 1))), int(cell))
        for (r, c), cell in cells.items()
        if cell.isdigit()
    ]
    for choice in product((False, True), repeat=len(hidden)):
        mines = fixed | {place for place, mine in zip(hidden, choice, strict=True) if mine}
        if board.total in (None, len(mines)) and all(
            len(mines & around) == number for around, number in clues
        ):
            yield mines
