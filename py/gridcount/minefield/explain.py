"""Why a cell has its chance, or a position no layout: as codes and cells for the page to word."""

from operator import mul
from typing import Literal, TypedDict

from ..core.integers import digits, percent
from .board import HIDDEN, Place
from .solver.analysis import Analysis
from .solver.combine import Polynomial
from .solver.conflict import Core, conflicting, forcing
from .solver.sweep import Tally

MOST_CLUES = 200


class Chance(TypedDict):
    """A chance in lowest terms, and its label."""

    numerator: str
    denominator: str
    percent: str


class CitedClue(TypedDict):
    """An open cell, and the mines that it still `needs` among its `hidden` neighbours."""

    cell: Place
    number: int
    needs: int
    hidden: list[Place]


class Argument(TypedDict):
    """Clues that suffice. If `irreducible`, each is needed."""

    clues: list[CitedClue]
    irreducible: bool
    omitted: int


class Impossibility(TypedDict, total=False):
    """Either the clues that conflict or, if they agree, the ranges of totals that would fit."""

    conflict: Argument
    totals: list[tuple[int, int]]


class Given(TypedDict):
    """The cell is open, known to be safe, or taken as a mine."""

    kind: Literal["given"]
    chance: Chance


class Forced(Argument):
    """The clues listed force the cell, whatever the total."""

    kind: Literal["clues"]
    chance: Chance
    mine: bool


class Term(TypedDict):
    """The region's `layouts` with this many `mines`, each with `rest` ways for all else."""

    mines: int | None
    layouts: str
    mined: str
    rest: str


class Sum(TypedDict):
    """The count, split by the mines in the cell's region. A free cell is a region by itself.

    The kind is "total" if the cell is certain, which is then only because of the total.
    """

    kind: Literal["total", "chance"]
    chance: Chance
    is_free: bool
    region: list[Place]
    region_clues: list[Place]
    other_regions: int
    other_free: int
    total: int | None
    placed: int
    terms: list[Term]
    mined: str
    count: str


Reason = Given | Forced | Sum


def exact_chance(analysis: Analysis, row: int, col: int) -> Chance:
    """One cell's chance."""
    part, whole = analysis.chance(row, col).as_integer_ratio()
    return {
        "numerator": digits(part),
        "denominator": digits(whole),
        "percent": percent(part, whole),
    }


def impossibility(analysis: Analysis) -> Impossibility:
    """Why a position has no layout."""
    if analysis.clash is None:
        return {"totals": analysis.fitting_totals}
    core = conflicting(analysis.clues, analysis.clash, analysis.board.width + 2)
    return {"conflict": _argument(analysis, core)}


def explanation(analysis: Analysis, row: int, col: int) -> Reason:
    """The reason for a cell's chance."""
    board = analysis.board
    cell = board.cell(row, col)
    chance = exact_chance(analysis, row, col)
    if board.framed()[cell] != HIDDEN:
        return {"kind": "given", "chance": chance}
    if cell not in analysis.known:
        region, weights, mined = _find(analysis, cell)
        if any(mined) and mined != region.layouts:
            return _sum(analysis, cell, chance, region, weights, mined)
    mine = analysis.ratio(cell).part > 0
    argument = _argument(analysis, forcing(analysis.clues, cell, mine, board.width + 2))
    return {**argument, "kind": "clues", "chance": chance, "mine": mine}


def _argument(analysis: Analysis, core: Core) -> Argument:
    """The clues from the farthest inwards, so that an argument ends where its result is."""
    board = analysis.board
    steps: list[CitedClue] = []
    for clue in reversed(core.clues[:MOST_CLUES]):
        row, col = board.place(clue)
        cells, need = analysis.clues[clue]
        number = int(board.rows[row][col])
        steps.append(
            {"cell": (row, col), "number": number, "needs": need, "hidden": board.places(cells)}
        )
    omitted = len(core.clues) - len(steps)
    return {"clues": steps, "irreducible": core.irreducible, "omitted": omitted}


def _find(analysis: Analysis, cell: int) -> tuple[Tally, Polynomial, list[int]]:
    for region, weights in zip(analysis.tallies, analysis.weights, strict=True):
        for group, mined in zip(region.groups, region.mined, strict=True):
            # A free cell is in no region but the last, which stands for them all.
            if cell in group.cells or not group.clues:
                return region, weights, mined
    raise AssertionError("every undecided cell is in a region or free")


def _sum(
    analysis: Analysis,
    cell: int,
    chance: Chance,
    region: Tally,
    weights: Polynomial,
    mined: list[int],
) -> Sum:
    board = analysis.board
    is_free = not region.groups[0].clues
    cells = [cell] if is_free else [cell for group in region.groups for cell in group.cells]
    clues = {clue for group in region.groups for clue in group.clues}
    scale = analysis.count // sum(map(mul, region.layouts, weights))
    part, whole = analysis.ratio(cell)
    terms: list[Term] = [
        {
            "mines": None if board.total is None else region.fewest + extra,
            "layouts": digits(layouts),
            "mined": digits(mined[extra]),
            "rest": digits(weights[extra] * scale),
        }
        for extra, layouts in enumerate(region.layouts)
        if layouts
    ]
    return {
        "kind": "chance" if 0 < part < whole else "total",
        "chance": chance,
        "is_free": is_free,
        "region": board.places(cells),
        "region_clues": board.places(clues),
        "other_regions": len(analysis.tallies) - bool(analysis.free) - (not is_free),
        "other_free": len(analysis.free) - is_free,
        "total": board.total,
        "placed": analysis.placed,
        "terms": terms,
        "mined": digits(sum(map(mul, mined, weights)) * scale),
        "count": digits(analysis.count),
    }
