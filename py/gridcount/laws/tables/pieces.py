"""Every rule that holds on a zone or a line, but for its edges and a few cells."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple

from ..algebra import large_prime_factor
from ..arithmetic import NoValue
from ..expressions import MIRROR, Cell, Cycle, Rule
from ..guessing import LEAST_CONFIRMED
from ..notation import sides_of
from ..piecewise import Bound, Case, Region, along, is_inside
from ..products import Probe, probes, products
from . import shapes
from .cycles import cycles
from .grid import MOST_LINES, Grid, Part, line_from

MOST_BREAKING = 4
"""One wrong cell spoils its own equation, and those of three neighbours."""

RIVALS = 3
"""Rules that agree far from the edges may differ on them, so a few are kept."""

_LATEST_START = MOST_LINES + 2
_SPARE_LINES = 2
_ODDS = 4
_LEAST_REPEATED = 4


class Piece(NamedTuple):
    """The rule could not be tried on the `untried` cells, since their neighbours have no value."""

    case: Case
    fixed: list[Cell]
    confirmed: list[Cell]
    breaking: list[Cell]
    untried: list[Cell]

    def size(self) -> int:
        """How many cells it accounts for."""
        return len(self.fixed) + len(self.confirmed)


class _Candidate(NamedTuple):
    """A rule, the cells that fixed it, whether others would, and any bounds of its own."""

    rule: Rule
    fixing: list[Cell]
    is_fixed_by: Callable[[list[Cell]], bool]
    bounds: Region = ()


def pieces(grid: Grid, part: Part, latest_start: int = _LATEST_START) -> Iterator[Piece]:
    """Formulas come before rules that need other cells. A line's rule may start late."""
    for family, most in _families(grid, part):
        tried = (_tried(candidate, grid, part, latest_start) for candidate in family)
        yield from islice(filter(None, tried), most)


def mirror(grid: Grid, side: Part) -> Piece | None:
    """The side as a reflection of the other, if it is one."""
    tried = {cell: grid.values.get(cell[::-1]) for cell in side.cells}
    confirmed = [cell for cell, value in tried.items() if value == grid.values[cell]]
    untried = [cell for cell, value in tried.items() if value is None]
    breaking = sorted(tried.keys() - {*confirmed, *untried})
    piece = Piece(Case(side.region, MIRROR), [], confirmed, breaking, untried)
    return piece if _is_near(breaking, confirmed, is_zone=True) else None


def _families(grid: Grid, part: Part) -> list[tuple[Iterator[_Candidate], int | None]]:
    """Each with how many of its pieces are worth having. A larger polynomial would be the same."""
    values, mod, words = grid
    is_zone = len(part.steps) == 2
    prime = mod and large_prime_factor(mod)

    def solved(family: list[shapes.Shape]) -> Iterator[_Candidate]:
        for shape in family:
            if shape.unknowns() + LEAST_CONFIRMED <= len(part.cells) + 1:
                fixes = partial(shapes.is_fixed_by, shape, values, prime)
                found = shapes.solutions(shape, part.cells, values, prime, 2 if is_zone else 4)
                yield from (_Candidate(rule, fixing, fixes) for rule, fixing in found)

    def probes_in(cells: list[Cell]) -> Iterator[Probe]:
        return probes(cells, {cell: values[cell] for cell in cells}, part.steps, prime)

    def multiplied() -> Iterator[_Candidate]:
        for again, probe in enumerate(islice(probes_in(part.cells), 2)):
            is_long = is_zone and not again and len(part.cells) > 3 * len(probe.weights)
            for rule in products(probe, values, prime, is_long):
                yield _Candidate(rule, [*probe.weights], lambda cells: any(probes_in(cells)))

    periods = (_Candidate(c, cells, c.is_fixed_by, ends) for c, cells, ends in cycles(part, values))
    if words or (mod and not prime):
        return [(periods, None)]
    return [
        (solved(shapes.polynomials(part.steps)), 1),
        (periods, None),
        (multiplied(), RIVALS),
        (solved(shapes.recurrences(part.steps)), RIVALS),
    ]


def _tried(candidate: _Candidate, grid: Grid, part: Part, latest_start: int) -> Piece | None:
    rule, fixed = candidate.rule, set(candidate.fixing)
    holds: dict[Cell, bool | None] = {}
    wrong = 0
    for at, cell in enumerate(part.cells):
        try:
            holds[cell] = rule.at(cell, grid.mod, grid.values) == grid.values[cell]
        except NoValue:
            # Where a rule would divide by 0 it says nothing, and so could hide a wrong cell.
            holds[cell] = False if all(c in grid.values for c in rule.reads(cell)) else None
        wrong += holds[cell] is False
        if wrong > MOST_BREAKING + at // 2:
            return None
    if len(part.steps) == 2:
        region = _without_edges(part.region, holds) + candidate.bounds
    else:
        early = part.cells[::-1][: latest_start + 1]
        late = max((at + 1 for at, cell in enumerate(early[:-1]) if not holds[cell]), default=0)
        region = line_from(early[late], part.steps[0])
    inside = [cell for cell in part.cells if is_inside(cell, region)]
    piece = Piece(
        Case(region, rule),
        [cell for cell in inside if holds[cell] and cell in fixed],
        [cell for cell in inside if holds[cell] and cell not in fixed],
        [cell for cell in inside if holds[cell] is False],
        [cell for cell in inside if holds[cell] is None],
    )
    return piece if _is_confirmed(piece, candidate, grid, len(part.steps) == 2) else None


def _without_edges(region: Region, holds: dict[Cell, bool | None]) -> Region:
    """Each bound moves in past the lines on which the rule fails for half of the cells."""
    bounds = list(region)
    for at, (axis, relation, edge) in enumerate(region):
        inward = 1 if relation == ">=" else -1
        if inward < 0 and axis != "gap":
            continue
        inside = [cell for cell in holds if is_inside(cell, tuple(bounds))]
        for place in range(edge, edge + inward * MOST_LINES, inward):
            on_it = [holds[cell] for cell in inside if along(axis, cell) == place]
            if on_it and 2 * on_it.count(True) <= len(on_it):
                bounds[at] = Bound(axis, relation, place + inward)
    return tuple(bounds)


def _is_near(breaking: list[Cell], confirmed: list[Cell], is_zone: bool) -> bool:
    """Is a rule confirmed, or are so few cells against it that they are in question instead?

    On a short line one wrong cell spoils half of the equations, so less is asked for a suspicion.
    """
    if not breaking:
        return len(confirmed) >= LEAST_CONFIRMED
    most = len(confirmed) // _ODDS if is_zone else len(confirmed) + 1
    return len(confirmed) > 1 and len(breaking) <= min(most, MOST_BREAKING)


def _is_confirmed(piece: Piece, candidate: _Candidate, grid: Grid, is_zone: bool) -> bool:
    """In a zone, the cells that confirm a rule must be enough to fix it again by themselves.

    So no one cell decides anything, and no wrong cell can bend the rule to suit it.
    """
    rule, fixes = piece.case.rule, candidate.is_fixed_by
    # Among zeros, any recurrence holds.
    zeros_tell = isinstance(rule, Cycle) or rule.is_polynomial()
    telling = [cell for cell in piece.confirmed if zeros_tell or grid.values[cell]]
    if not _is_near(piece.breaking, telling, is_zone):
        return False
    if isinstance(rule, Cycle):
        others = telling + piece.breaking
        return fixes(others) and (not is_zone or _comes_round(candidate, piece.fixed + others))
    if not is_zone:
        return True
    # Five rows fit some quartic in n whatever they hold, however many columns say so.
    held = piece.fixed + telling
    spare = [sorted({cell[axis] for cell in held})[:_SPARE_LINES] for axis in (0, 1)]
    fewer = ([cell for cell in held if cell[axis] not in spare[axis]] for axis in (0, 1))
    return fixes(telling) and all(map(fixes, fewer))


def _comes_round(candidate: _Candidate, cells: list[Cell]) -> bool:
    """Is each period seen twice? Further columns add nothing to a period that is in n alone."""
    assert isinstance(candidate.rule, Cycle)
    keys = candidate.rule.keys
    least = _LEAST_REPEATED if len(keys) == 1 else 0
    ended = [sides_of(bound)[0] for bound in candidate.bounds]
    spans = {key: len({key.at(cell) for cell in cells}) for key, _ in keys if key not in ended}
    is_wide = all(len(set(places)) > _SPARE_LINES for places in zip(*cells, strict=True))
    return is_wide and all(spans[key] >= p + max(p, least) for key, p in keys if key in spans)
