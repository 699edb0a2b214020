"""From clues that no layout fits, pick a few that already conflict."""

from contextlib import suppress
from typing import NamedTuple

from ..board import Clue, Clues
from .deduction import ContradictionError, Deduction
from .regions import split
from .sweep import sweep
from .work import BUDGET, TooHardError, Work

# The search comes on top of an analysis, and both must end within the time promised.
_BUDGET = BUDGET // 4
_SUPPOSITION = -1


class Core(NamedTuple):
    """Clues that suffice, nearest to the cause first. If `irreducible`, each is needed."""

    clues: list[int]
    irreducible: bool


def conflicting(clues: Clues, clash: int, stride: int) -> Core:
    """A small conflicting set among the clues linked to `clash`, which must conflict."""
    return _core(clues, _linked(clues, clash), {}, stride)


def forcing(clues: Clues, cell: int, mine: bool, stride: int) -> Core:
    """A small set of clues that force `cell`: they conflict with supposing the opposite."""
    supposed = {_SUPPOSITION: Clue([cell], int(not mine))}
    return _core(clues, _linked(clues | supposed, _SUPPOSITION)[1:], supposed, stride)


def _linked(clues: Clues, start: int) -> list[int]:
    """The clues linked to `start` through shared cells, nearest first."""
    clues_at: dict[int, list[int]] = {}
    for clue, (cells, _) in clues.items():
        for cell in cells:
            clues_at.setdefault(cell, []).append(clue)
    order = [start]
    reached = {start}
    for clue in order:
        for cell in clues[clue].cells:
            new = [other for other in clues_at.pop(cell, ()) if other not in reached]
            reached.update(new)
            order += new
    return order


def _core(clues: Clues, core: list[int], supposed: Clues, stride: int) -> Core:
    work = Work(_BUDGET)

    def conflict(chosen: list[int]) -> bool:
        try:
            deduction = Deduction({clue: clues[clue] for clue in chosen} | supposed, work)
            deduction.settle()
            for region in split(deduction):
                sweep(region, stride, work)
        except ContradictionError:
            return True
        return False

    with suppress(TooHardError):
        # A cell touches at most eight clues, and one that suffices alone is the best reason.
        for clue in core[:8]:
            if conflict([clue]):
                return Core([clue], True)
        size = 2
        while size < len(core) and not conflict(core[:size]):
            size *= 2
        core = core[:size]
        # Drop stretches, the farthest first, halving their length down to single clues.
        stretch = len(core)
        while stretch > 1:
            stretch = (stretch + 1) // 2
            for end in range(len(core), 0, -stretch):
                rest = core[: max(end - stretch, 0)] + core[end:]
                if conflict(rest):
                    core = rest
        return Core(core, True)
    return Core(core, False)
