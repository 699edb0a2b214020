"""A board -> its count and every chance: deduce, split, sweep each region, then combine."""

from fractions import Fraction
from math import prod
from operator import mul
from typing import NamedTuple

from ...core.errors import InputError
from ..board import FLAG, HIDDEN, Board
from .combine import Polynomial, fitting_totals, share
from .deduction import ContradictionError, Deduction
from .regions import Group, split
from .sweep import Tally, sweep, tally
from .work import KEPT_WORD, STEP, Work, product_cost, words


class Ratio(NamedTuple):
    """A chance, not in lowest terms: reducing a long one costs more than finding it did."""

    part: int
    whole: int


NEVER, ALWAYS = Ratio(0, 1), Ratio(1, 1)


class Analysis:
    """All that is known of a position. Cells are named by their index from `Board.cell`.

    `count` is the number of layouts, and `ratios` has every undecided cell's chance. If the
    count is 0, either the clues conflict near the clue `clash`, or only `fitting_totals` fit.
    """

    def __init__(self, board: Board, work: Work | None = None) -> None:
        self.board = board
        self.clues = board.clues()
        self.count = 0
        self.ratios: dict[int, Ratio] = {}
        self.clash: int | None = None
        self.fitting_totals: list[tuple[int, int]] = []
        self.known: dict[int, bool] = {}
        self.free: list[int] = []
        self.placed = 0
        """The mines that lie in no region: trusted flags, and those in `known`."""
        self.tallies: list[Tally] = []
        self.weights: list[Polynomial] = []
        self._cells = board.framed()
        self._fractions: dict[Ratio, Fraction] = {}
        work = work or Work()
        try:
            self._count_regions(work)
        except ContradictionError as contradiction:
            self.clash = contradiction.clue
            return
        self._combine(work)
        if self.count:
            self._find_ratios(work)

    def chance(self, row: int, col: int) -> Fraction:
        """The share of layouts with a mine on this cell. Needs a count above 0."""
        ratio = self.ratio(self.board.cell(row, col))
        fraction = self._fractions.get(ratio)
        if fraction is None:
            fraction = self._fractions[ratio] = Fraction(*ratio)
        return fraction

    def ratio(self, cell: int) -> Ratio:
        """The chance at any cell: an open one is never a mine, and a trusted flag always is."""
        if not self.count:
            raise InputError("minefield.impossible")
        return self.ratios.get(cell) or (ALWAYS if self._cells[cell] == FLAG else NEVER)

    def _count_regions(self, work: Work) -> None:
        deduction = Deduction(self.clues, work)
        deduction.settle()
        self.known = deduction.known
        self.placed = self._cells.count(FLAG) + sum(self.known.values())
        self.free = [
            index
            for index, cell in enumerate(self._cells)
            if cell == HIDDEN and index not in self.known and index not in deduction.clues_at
        ]
        sweeps = [sweep(region, self.board.width + 2, work) for region in split(deduction)]
        by_mines = self.board.total is not None
        self.tallies = [tally(swept, by_mines, work) for swept in sweeps]
        if self.free:
            # Free cells are alike, so one stands for all as a last region of its own.
            layouts, mined = ([1, 1], [0, 1]) if by_mines else ([2], [1])
            self.tallies.append(Tally([Group(self.free[:1], ())], 0, layouts, [mined]))

    def _combine(self, work: Work) -> None:
        other_free = max(len(self.free) - 1, 0)
        if self.board.total is None:
            self.count = prod(region.layouts[0] for region in self.tallies) << other_free
            self.weights = [(1,)] * len(self.tallies)
            return
        mines = self.board.total - self.placed
        self.count, self.weights = share(self.tallies, other_free, mines, work)
        if not self.count:
            self.fitting_totals = fitting_totals(self.tallies, other_free, self.placed)

    def _find_ratios(self, work: Work) -> None:
        self.ratios = {cell: ALWAYS if mine else NEVER for cell, mine in self.known.items()}
        for region, weights in zip(self.tallies, self.weights, strict=True):
            whole = sum(map(mul, region.layouts, weights))
            each = len(weights) * product_cost(words(max(region.layouts)), words(max(weights)))
            work.spend(len(region.groups) * (10 * STEP + each + KEPT_WORD * words(whole)))
            for group, mined in zip(region.groups, region.mined, strict=True):
                part = sum(map(mul, mined, weights))
                ratio = NEVER if not part else ALWAYS if part == whole else Ratio(part, whole)
                self.ratios |= dict.fromkeys(group.cells if group.clues else self.free, ratio)
