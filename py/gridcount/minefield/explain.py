"""Why a cell has its chance, or a position no layout: as codes and cells for the page to word."""

from operator import mul

from ..integers import digits, percent
from ..puzzle import Json
from .analysis import Analysis
from .board import HIDDEN, Board
from .combine import Polynomial
from .conflict import Core, conflicting, forcing
from .sweep import Tally

MOST_CLUES = 200


def places(board: Board, cells: list[int]) -> list[list[int]]:
    """Cells as [row, column], in reading order."""
    return [list(board.place(cell)) for cell in sorted(cells)]


def exact_chance(analysis: Analysis, row: int, col: int) -> Json:
    """A cell's chance in lowest terms, and its label."""
    part, whole = analysis.chance(row, col).as_integer_ratio()
    return {
        "numerator": digits(part),
        "denominator": digits(whole),
        "percent": percent(part, whole),
    }


def impossibility(analysis: Analysis) -> Json:
    """The clues that conflict or, if they agree, the totals that would fit."""
    if analysis.clash is None:
        return {"totals": [list(run) for run in analysis.fitting_totals]}
    core = conflicting(analysis.clues, analysis.clash, analysis.board.width + 2)
    return {"conflict": _steps(analysis, core)}


def explanation(analysis: Analysis, row: int, col: int) -> Json:
    """The reason for a cell's chance. Its `kind` is one of:

    given    the cell is open, known to be safe, or taken as a mine
    clues    the clues listed force it, whatever the total
    total    it is certain only because of the total, as the sum shows
    chance   it is uncertain, and the sum gives its chance
    """
    board = analysis.board
    cell = board.cell(row, col)
    reply = {"chance": exact_chance(analysis, row, col)}
    if board.framed()[cell] != HIDDEN:
        return reply | {"kind": "given"}
    part, whole = analysis.ratio(cell)
    if cell not in analysis.known:
        region, weights, mined = _find(analysis, cell)
        if any(mined) and mined != region.layouts:
            kind = "chance" if 0 < part < whole else "total"
            return reply | {"kind": kind} | _sum(analysis, cell, region, weights, mined)
    core = forcing(analysis.clues, cell, part > 0, board.width + 2)
    return reply | {"kind": "clues", "mine": part > 0} | _steps(analysis, core)


def _steps(analysis: Analysis, core: Core) -> Json:
    """The clues from the farthest inwards, so that an argument ends where its result is."""
    board = analysis.board
    steps = []
    for clue in reversed(core.clues[:MOST_CLUES]):
        row, col = board.place(clue)
        cells, need = analysis.clues[clue]
        number = int(board.rows[row][col])
        steps.append(
            {"cell": [row, col], "number": number, "needs": need, "hidden": places(board, cells)}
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
    analysis: Analysis, cell: int, region: Tally, weights: Polynomial, mined: list[int]
) -> Json:
    """The count, split by the mines in the cell's region. A free cell is a region by itself."""
    board = analysis.board
    is_free = not region.groups[0].clues
    cells = [cell] if is_free else [cell for group in region.groups for cell in group.cells]
    clues = {clue for group in region.groups for clue in group.clues}
    scale = analysis.count // sum(map(mul, region.layouts, weights))
    terms = [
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
        "is_free": is_free,
        "region": places(board, cells),
        "region_clues": places(board, list(clues)),
        "other_regions": len(analysis.tallies) - bool(analysis.free) - (not is_free),
        "other_free": len(analysis.free) - is_free,
        "total": board.total,
        "placed": analysis.placed,
        "terms": terms,
        "mined": digits(sum(map(mul, mined, weights)) * scale),
        "count": digits(analysis.count),
    }
