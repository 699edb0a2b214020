"""Lay the mines of a new game around its first click. A cell is `row * width + column`."""

from random import Random
from typing import NamedTuple

from ...core.errors import InputError
from ..solver.deduction import Deduction
from ..solver.work import STEP, TooHardError, Work


class Field(NamedTuple):
    """The size of a game."""

    width: int
    height: int
    total: int

    def around(self, cell: int) -> list[int]:
        """A cell's neighbours."""
        row, col = divmod(cell, self.width)
        rows = range(max(row - 1, 0), min(row + 2, self.height))
        cols = range(max(col - 1, 0), min(col + 2, self.width))
        return [near for r in rows for c in cols if (near := r * self.width + c) != cell]


def deal(field: Field, first: int, rng: Random) -> set[int]:
    """Random mines that spare the first click, and its neighbours too if there is room."""
    spared = _spared(field, first)
    cells = [cell for cell in range(field.width * field.height) if cell not in spared]
    return set(rng.sample(cells, field.total))


def deal_without_guess(field: Field, first: int, rng: Random) -> set[int]:
    """Mines that logic alone can clear from the first click, unless the work budget runs out.

    Few large layouts are like that, so where logic stops, a mine there is moved elsewhere. The
    game is then played again from the start, since the move changes clues that were used.
    """
    work = Work()
    size = field.width * field.height
    neighbours = [field.around(cell) for cell in range(size)]
    spared = _spared(field, first)
    mines = deal(field, first, rng)
    try:
        while True:
            work.spend(STEP * (100 + 2 * size))
            deduction = _play(neighbours, mines, first, work)
            undecided = mines - deduction.known.keys()
            # With every mine found, the total clears whatever the mines have walled in.
            if not undecided or len(deduction.known) + len(undecided) == size:
                return mines
            movable = sorted(undecided & deduction.clues_at.keys() or mines)
            empty = [cell for cell in range(size) if cell not in mines and cell not in spared]
            unseen = [c for c in empty if c not in deduction.known and c not in deduction.clues_at]
            if empty:
                mines.remove(rng.choice(movable))
                mines.add(rng.choice(unseen or empty))
    except TooHardError:
        raise InputError("minefield.needs_guess") from None


def _spared(field: Field, first: int) -> set[int]:
    block = {first, *field.around(first)}
    return block if field.total + len(block) <= field.width * field.height else {first}


def _play(neighbours: list[list[int]], mines: set[int], first: int, work: Work) -> Deduction:
    """Open every cell that can be shown to be safe, until none is left."""
    deduction = Deduction({}, work)
    deduction.known[first] = False
    seen = 0
    while seen < len(deduction.known):
        found = list(deduction.known)[seen:]
        work.spend(STEP * 25 * len(found) + STEP * (seen // 16))
        seen += len(found)
        for cell in found:
            if cell not in mines:
                deduction.add(cell, neighbours[cell], len(mines.intersection(neighbours[cell])))
        deduction.settle()
    return deduction
