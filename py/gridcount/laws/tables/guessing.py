"""Pieces put together into the law of a table, and whether the evidence is enough for it."""

from collections import ChainMap, Counter
from collections.abc import Iterator
from functools import cache
from itertools import product
from math import log2
from typing import NamedTuple

from ..arithmetic import Number
from ..expressions import Cell
from ..guessing import LEAST_BITS
from ..piecewise import Axis, Bound, Piecewise, Region, is_inside
from .grid import MOST_LINES, Grid, Part, line, line_from, zone
from .pieces import MOST_BREAKING, RIVALS, Piece, mirror, pieces

# More than a sequence needs, since there are more rules to choose from.
_LEAST_BITS = 14
_BITS_FOR_A_PIECE = 6
_LEAST_SURPRISE = 0.5
_LEAST_OPEN = 2


class Account(NamedTuple):
    """What some pieces make of a table. It is a law if no cell is `breaking` it.

    On the `lawless` lines it has only the table's own values.
    """

    law: Piecewise
    pieces: list[Piece]
    lawless: list[Region]
    breaking: list[Cell]

    def is_whole(self) -> bool:
        """Does it go on without end, in every direction that the table does?"""
        bounds = (bound for region, _ in self.law.cases for bound in region)
        return not self.lawless and all(b.relation != "<=" or b.axis == "gap" for b in bounds)


def search(grid: Grid) -> Account | None:
    """A whole law; else one that a few cells break; else one that leaves some lines open.

    In that order, a wrong cell is named, and is not passed over with the line that it lies on.
    """
    if not grid.words and not any(grid.values.values()):
        return None

    @cache
    def piece_on(axis: Axis, place: int, side: Region) -> tuple[Part, Piece | None]:
        part = line(grid, axis, place, *side)
        return part, next(iter(_best(pieces(grid, part), part)), None)

    accounts = []
    for main in _main_pieces(grid):
        account = _account(grid, main, (piece_on(*each) for each in _edges(grid, main)))
        if account and not any(_faults(account)):
            return account
        # With lines unchecked as well, too little has been shown to cast doubt on a cell.
        if account and (account.is_whole() or not account.breaking):
            accounts.append(account)
    return min(accounts, key=lambda each: (_faults(each), len(each.pieces)), default=None)


def search_line(grid: Grid) -> Account | None:
    """The period of a sequence of words, which may begin after a third of them."""
    part = line(grid, "m", 0)
    accounts = []
    for piece in pieces(grid, part, latest_start=len(part.cells) // 3):
        given = {c: grid.values[c] for c in part.cells if not is_inside(c, piece.case.region)}
        # Any stretch that comes twice is a period, if what precedes it may be passed over.
        repeats = len(piece.confirmed) >= len(piece.fixed) + len(given)
        if repeats and _surplus(grid, [piece], least=1) >= LEAST_BITS + 2 * len(given):
            law = Piecewise([piece.case], given, grid.first(), None, grid.words)
            accounts.append(Account(law, [piece], [], piece.breaking))
    return min(accounts, key=lambda each: (len(each.breaking), len(each.law.given)), default=None)


def _faults(account: Account) -> tuple[bool, int, bool]:
    """The gravest first. A formula reaches further than a rule that takes every step."""
    is_stepwise = any(rule.is_stepwise() for _, rule in account.law.cases)
    return not account.is_whole(), len(account.breaking), is_stepwise


def _main_pieces(grid: Grid) -> Iterator[list[Piece]]:
    """One for the whole table; or one for each side of the diagonal; or none, but only lines."""
    gaps = [m - n for n, m in grid.values]
    if min(gaps) < 0 < max(gaps):
        yield from ([piece] for piece in pieces(grid, zone(grid)))
    wide, narrow = (">=", "<=") if sum(gaps) > 0 else ("<=", ">=")
    if sum(gaps) == 0:
        wide, narrow = narrow, wide
    larger = zone(grid, Bound("gap", wide, 0))
    smaller = zone(grid, Bound("gap", narrow, 1 if narrow == ">=" else -1))
    if firsts := _best(pieces(grid, larger), larger):
        if not smaller.cells:
            yield from ([first] for first in firsts)
        else:
            if reflected := mirror(grid, smaller):
                yield from ([first, reflected] for first in firsts)
            yield from map(list, product(firsts, _best(pieces(grid, smaller), smaller)))
    yield []


def _best(found: Iterator[Piece], part: Part) -> list[Piece]:
    """The few that account for most of the part. One that accounts for all ends the search."""
    best = []
    for piece in found:
        if piece.size() == len(part.cells):
            return [piece]
        best.append(piece)
    return sorted(best, key=lambda piece: len(piece.fixed) - 2 * piece.size())[:RIVALS]


def _edges(grid: Grid, main: list[Piece]) -> Iterator[tuple[Axis, int, Region]]:
    """The lines that have a cell outside the pieces, those with the most such cells first."""
    n, m = grid.first()
    is_split = any(axis == "gap" for piece in main for axis, _, _ in piece.case.region)
    above, below = ((Bound("gap", relation, 0),) if is_split else () for relation in (">=", "<="))
    edges: list[tuple[Axis, int, Region]] = []
    for k in range(MOST_LINES):
        edges += [("n", n + k, above), ("m", m + k, below)]
    if is_split:
        edges += [("gap", k, ()) for k in range(-MOST_LINES, MOST_LINES + 1)]
    outside = _outside(grid, main)
    counts = {
        e: sum(is_inside(c, (Bound(e[0], "==", e[1]), *e[2])) for c in outside) for e in edges
    }
    # What lies outside on every line at once is no exception.
    if main or len(outside) <= sum(counts.values()):
        yield from sorted(filter(counts.get, edges), key=lambda edge: -counts[edge])


def _outside(grid: Grid, found: list[Piece]) -> set[Cell]:
    return {c for c in grid.values if not any(is_inside(c, piece.case.region) for piece in found)}


def _account(
    grid: Grid, main: list[Piece], edges: Iterator[tuple[Part, Piece | None]]
) -> Account | None:
    found, left, lawless = list(main), _outside(grid, main), []
    has_steps = any(piece.case.rule.is_stepwise() for piece in main)
    for part, piece in edges:
        # A line is open if its far end is. A few first cells are only what a rule starts from.
        if not piece and left.issuperset(part.cells[:_LEAST_OPEN]):
            if not has_steps:
                return None
            lawless.append(part)
        elif piece and (covered := {c for c in left if is_inside(c, piece.case.region)}):
            found.append(piece)
            left -= covered
        if not left:
            break
    lawless = [part for part in lawless if part.cells[0] in left]
    unchecked = left - _vouched(grid, found, left) - {c for part in lawless for c in part.cells}
    if len(unchecked) > MOST_BREAKING or _surplus(grid, found) < _LEAST_BITS:
        return None
    given = {cell: grid.values[cell] for cell in left}
    law = Piecewise([piece.case for piece in found], given, grid.first(), grid.mod, grid.words)
    untried = [cell for piece in found for cell in piece.untried]
    reached = law.values(untried)
    if len(reached) < len(untried):
        return None
    breaking = unchecked | {cell for cell, value in reached.items() if value != grid.values[cell]}
    breaking.update(cell for piece in found for cell in piece.breaking)
    lines = [line_from(min(left.intersection(part.cells)), part.steps[0]) for part in lawless]
    return Account(law, found, lines, sorted(breaking))


def _vouched(grid: Grid, found: list[Piece], cells: set[Cell]) -> set[Cell]:
    """Those of the cells that a confirmed one is made from, so that no other value would do."""
    vouched = set()
    known: dict[Cell, Number] = dict(grid.values)
    for piece in found if cells else ():
        rule = piece.case.rule
        for cell in piece.confirmed:
            for read in cells.intersection(rule.reads(cell)):
                changed = ChainMap({read: known[read] + 1}, known)
                if rule.at(cell, grid.mod, changed) != grid.values[cell]:
                    vouched.add(read)
    return vouched


def _surplus(grid: Grid, found: list[Piece], least: float = _LEAST_SURPRISE) -> float:
    """The bits that the confirmed cells show, less what the pieces were free to choose.

    A value that comes out right says little if most of the table has it, but `least` at any rate.
    """
    often, size = Counter(grid.values.values()), len(grid.values)
    fixed = {cell for piece in found for cell in piece.fixed}
    confirmed = {cell for piece in found for cell in piece.confirmed} - fixed
    shown = sum(max(log2(size / often[grid.values[c]]), least) for c in confirmed)
    return shown - len(fixed) - _BITS_FOR_A_PIECE * (len(found) - 1)
