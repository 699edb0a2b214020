"""Count one region's layouts, group by group. Checked against brute force and ms-toollib.

A state is one integer with a byte for each open clue: the mines that it still needs in the low
half, and the safe cells in the high half. Neither passes 7, so a move that overdraws a half sets
its top bit, and a clue that closes leaves its byte zero for the next.

The counts by number of mines are a polynomial, packed into one integer with `width` bits for
each coefficient. A shift and an add then do a whole polynomial.
"""

from functools import reduce
from math import comb
from operator import or_
from typing import NamedTuple

from .deduction import ContradictionError
from .order import best_order
from .regions import Group, Region
from .work import KEPT_WORD, STEP, Work, product_cost, words

Layer = dict[int, int]
"""The ways to reach, or to finish from, each state between two groups."""

_WAYS = [[comb(size, mines) for mines in range(size + 1)] for size in range(9)]


class Sweep(NamedTuple):
    """A region's groups in order, and the states that can be reached before and after each."""

    groups: list[Group]
    moves: list[list[tuple[int, int, int]]]
    """For each group, the choices as (mines, ways to place them, change of state)."""
    layers: list[Layer]


class Tally(NamedTuple):
    """`layouts[i]` layouts have `fewest + i` mines; `mined[g][i]` have one on a cell of group g.

    If the number of mines was not followed, there is one entry for all and `fewest` is 0.
    """

    groups: list[Group]
    fewest: int
    layouts: list[int]
    mined: list[list[int]]


def sweep(region: Region, stride: int, work: Work) -> Sweep:
    """Find every state that can be reached. Raises ContradictionError if there is no layout."""
    groups = best_order(region, stride, work)
    work.spend(STEP * (40 + 40 * len(groups)))
    unswept = dict(region.sizes)
    units: dict[int, int] = {}
    spare_units: list[int] = []
    overdrawn = 0
    layer = {0: 1}
    result = Sweep(groups, [], [layer])
    for cells, clues in groups:
        size = len(cells)
        opened = touched = 0
        for clue in clues:
            if clue not in units:
                units[clue] = spare_units.pop() if spare_units else 1 << 8 * len(units)
                overdrawn |= 0x88 * units[clue]
                need = region.needs[clue]
                opened += (need + 16 * (unswept[clue] - need)) * units[clue]
            touched += units[clue]
        for clue in clues:
            unswept[clue] -= size
            if not unswept[clue]:
                spare_units.append(units.pop(clue))
        moves = [
            (mines, ways, opened - (mines + 16 * (size - mines)) * touched)
            for mines, ways in enumerate(_WAYS[size])
        ]

        length = words(overdrawn) + words(max(layer.values()))
        work.spend(len(layer) * len(moves) * (STEP + 4 * length))
        after: Layer = {}
        for _, ways, change in moves:
            for state, count in layer.items():
                if not (state := state + change) & overdrawn:
                    after[state] = after.get(state, 0) + count * ways
        if not after:
            raise ContradictionError(clues[0])
        work.spend(len(after) * (STEP + KEPT_WORD * (length + 8)))
        layer = after
        result.moves.append(moves)
        result.layers.append(layer)
    return result


def tally(swept: Sweep, by_mines: bool, work: Work) -> Tally:
    """The counts of a swept region, split by number of mines if `by_mines`."""
    # The plain count bounds every coefficient, and a group holds at most 8 mines.
    width = swept.layers[-1][0].bit_length() + 3 if by_mines else 0
    endings = _endings(swept, width, work)
    start, fewest = endings.pop()
    length = (start[0].bit_length() - 1) // width + 1 if width else 1
    result = Tally(swept.groups, fewest, _unpack(start[0], width, length), [])

    layer, dropped = {0: 1}, 0
    for group, moves in zip(swept.groups, swept.moves, strict=True):
        ending, dropped_after = endings.pop()
        ours, theirs = words(max(layer.values())), words(max(ending.values()))
        edges = min(len(layer), len(ending)) * len(group.cells)
        work.spend(len(layer) * len(moves) * (STEP + 3 * ours) + edges * product_cost(ours, theirs))
        after: Layer = {}
        placed = 0
        for mines, ways, change in moves:
            shift = mines * width
            through = 0
            for state, count in layer.items():
                if (state := state + change) in ending:
                    if mines:
                        through += count * ending[state]
                        count = count * ways << shift
                    after[state] = after[state] + count if state in after else count
            placed += through * mines * ways << shift
        excess = (dropped + dropped_after - fewest) * width
        placed = placed << excess if excess >= 0 else placed >> -excess
        work.spend(STEP * 40 + length * (STEP + KEPT_WORD * (width // 30 + 8) + words(placed)))
        result.mined.append(_unpack(placed // len(group.cells), width, length))
        layer, more = _trimmed(after, width)
        dropped += more
    return result


def _endings(swept: Sweep, width: int, work: Work) -> list[tuple[Layer, int]]:
    """The ways to finish from each state that has any, last layer first, with the trim of each."""
    layer, dropped = {0: 1}, 0
    endings = [(layer, dropped)]
    for moves, reached in zip(swept.moves[::-1], swept.layers[-2::-1], strict=True):
        length = words(max(layer.values())) + len(moves) * width // 30
        work.spend(len(layer) * len(moves) * (STEP + 3 * length))
        before: Layer = {}
        for mines, ways, change in moves:
            shift = mines * width
            for state, count in layer.items():
                if (state := state - change) in reached:
                    if mines:
                        count = count * ways << shift
                    before[state] = before[state] + count if state in before else count
        work.spend(len(before) * (STEP + KEPT_WORD * length))
        layer, more = _trimmed(before, width)
        dropped += more
        endings.append((layer, dropped))
    return endings


def _trimmed(layer: Layer, width: int) -> tuple[Layer, int]:
    """The layer without the low coefficients that are zero in every state, and their number."""
    if not width:
        return layer, 0
    bits = reduce(or_, layer.values())
    zeros = ((bits & -bits).bit_length() - 1) // width
    if zeros:
        shift = zeros * width
        layer = {state: count >> shift for state, count in layer.items()}
    return layer, zeros


def _unpack(packed: int, width: int, length: int) -> list[int]:
    if length == 1:
        return [packed]
    mask = (1 << width) - 1
    return [packed >> shift & mask for shift in range(0, length * width, width)]
