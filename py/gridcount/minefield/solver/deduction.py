"""What one clue, or two that overlap, force. This is cheap, and cuts a board into small regions."""

from collections.abc import Iterable

from ..board import Clues
from .work import STEP, Work


class ContradictionError(Exception):
    """No layout fits the clues. `clue` is the one at which that became clear."""

    def __init__(self, clue: int) -> None:
        self.clue = clue


class Deduction:
    """Clues being worked through. More may be added after `settle`, as in a game.

    `known` says of each decided cell whether it is a mine, in the order found. The undecided
    rest is `cells` and `needs` by clue, and `clues_at` by cell.
    """

    def __init__(self, clues: Clues, work: Work) -> None:
        self.known: dict[int, bool] = {}
        self.cells: dict[int, set[int]] = {}
        self.needs: dict[int, int] = {}
        self.clues_at: dict[int, list[int]] = {}
        self._work = work
        self._changed: list[int] = []
        work.spend(40 * STEP * len(clues))
        for clue, (cells, need) in clues.items():
            self.add(clue, cells, need)

    def add(self, clue: int, cells: Iterable[int], need: int) -> None:
        """Take in that `cells` hold `need` mines."""
        undecided = set()
        for cell in cells:
            if cell in self.known:
                need -= self.known[cell]
            else:
                undecided.add(cell)
                self.clues_at.setdefault(cell, []).append(clue)
        self.cells[clue] = undecided
        self.needs[clue] = need
        self._changed.append(clue)

    def settle(self) -> None:
        """Decide all that can be. Every clue left needs at least one mine and one safe cell."""
        uncompared: dict[int, None] = {}
        while self._changed or uncompared:
            if not self._changed:
                clue, _ = uncompared.popitem()
                if clue in self.cells:
                    self._compare(clue)
            elif (clue := self._changed.pop()) in self.cells:
                need, size = self.needs[clue], len(self.cells[clue])
                if 0 < need < size:
                    uncompared[clue] = None
                elif need in (0, size):
                    self._decide(self.cells.pop(clue), need > 0)
                else:
                    raise ContradictionError(clue)

    def _compare(self, clue: int) -> None:
        """If one clue's own cells only just cover its lead over another, they are all mines."""
        cells, need = self.cells[clue], self.needs[clue]
        others = {other for cell in cells for other in self.clues_at[cell]}
        self._work.spend(STEP * (10 + 3 * len(others)))
        for other in others:
            theirs = self.cells[other]
            shared = len(cells & theirs)
            lead = need - self.needs[other]
            if lead == len(cells) - shared:
                mines, safe = cells - theirs, theirs - cells
            elif -lead == len(theirs) - shared:
                mines, safe = theirs - cells, cells - theirs
            else:
                continue
            if mines or safe:
                self._decide(mines, True)
                self._decide(safe, False)
                self._changed.append(clue)
                return

    def _decide(self, cells: set[int], mine: bool) -> None:
        for cell in cells:
            self.known[cell] = mine
            for clue in self.clues_at.pop(cell):
                if clue in self.cells:
                    self.cells[clue].remove(cell)
                    self.needs[clue] -= mine
                    self._changed.append(clue)
