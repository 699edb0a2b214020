"""All of a board's chances at once: as a heat map for the page, or exactly for `--json`."""

from fractions import Fraction
from typing import TypedDict

from ..core.errors import InputError
from ..core.integers import digits, percent
from .board import Place
from .solver.analysis import ALWAYS, NEVER, Analysis, Ratio

MOST_DIGITS = 8_000_000
"""In all the distinct fractions of one board together."""


class HeatMap(TypedDict):
    """A label for each undecided cell, the certain cells, and the safest of the others."""

    labels: list[list[str | None]]
    safe: list[Place]
    mines: list[Place]
    safest: list[Place]


class ExactChances(TypedDict):
    """Each distinct chance once, ascending, and for each undecided cell its index in that list."""

    fractions: list[str]
    chances: list[list[int | None]]


def heat_map(analysis: Analysis) -> HeatMap:
    """The chances of a position that has layouts, to the nearest per cent."""
    board = analysis.board
    cells_by_ratio = _cells_by_ratio(analysis)
    labels: list[list[str | None]] = [[None] * board.width for _ in board.rows]
    for ratio, cells in cells_by_ratio.items():
        label = percent(*ratio)
        for row, col in map(board.place, cells):
            labels[row][col] = label
    safe, mines = cells_by_ratio.pop(NEVER, []), cells_by_ratio.pop(ALWAYS, [])
    return {
        "labels": labels,
        "safe": board.places(safe),
        "mines": board.places(mines),
        "safest": board.places(_safest(cells_by_ratio)),
    }


def exact_chances(analysis: Analysis) -> ExactChances:
    """The chances of a position that has layouts, in lowest terms."""
    board = analysis.board
    cells_by_ratio = _cells_by_ratio(analysis)
    bits = sum(part.bit_length() + whole.bit_length() for part, whole in cells_by_ratio)
    if bits * 3 // 10 > MOST_DIGITS:
        raise InputError("minefield.too_many_digits", most=MOST_DIGITS)
    cells_by_chance: dict[Fraction, list[int]] = {}
    for ratio in sorted(cells_by_ratio, key=_leading_bits):
        cells_by_chance.setdefault(Fraction(*ratio), []).extend(cells_by_ratio[ratio])
    # Comparing long fractions is slow, but sorting a list that is all but sorted needs few.
    chances = sorted(cells_by_chance)
    grid: list[list[int | None]] = [[None] * board.width for _ in board.rows]
    for index, chance in enumerate(chances):
        for row, col in map(board.place, cells_by_chance[chance]):
            grid[row][col] = index
    fractions = [f"{digits(chance.numerator)}/{digits(chance.denominator)}" for chance in chances]
    return {"fractions": fractions, "chances": grid}


def _cells_by_ratio(analysis: Analysis) -> dict[Ratio, list[int]]:
    # Hashing a long ratio for each of 65,000 cells is slow, and a group's cells share one object.
    shared: dict[int, list[int]] = {}
    for cell, ratio in analysis.ratios.items():
        shared.setdefault(id(ratio), []).append(cell)
    cells_by_ratio: dict[Ratio, list[int]] = {}
    for cells in shared.values():
        cells_by_ratio.setdefault(analysis.ratios[cells[0]], []).extend(cells)
    return cells_by_ratio


def _leading_bits(ratio: Ratio) -> int:
    return (ratio.part << 128) // ratio.whole


def _safest(cells_by_ratio: dict[Ratio, list[int]]) -> list[int]:
    """The cells that share the least chance, exactly."""
    leading = {ratio: _leading_bits(ratio) for ratio in cells_by_ratio}
    lowest = min(leading.values(), default=0)
    close = {ratio: Fraction(*ratio) for ratio, bits in leading.items() if bits == lowest}
    least = min(close.values(), default=0)
    return [cell for ratio in close if close[ratio] == least for cell in cells_by_ratio[ratio]]
