"""The steps of Explain that draw the proof in `cases`, on grids of four rows."""

from itertools import product
from typing import Literal, TypedDict

from ..core.steps import Step
from .cases import SQUARE_SUMS, WIDE_SUMS, Term, cases
from .grid import Cell, to_text

ROWS = 4

Idea = Literal["corners", "rule", "A", "B", "C", "D", "threes", "longRuns"]
STEPS: dict[str, list[Idea | Literal["squareSums", "wideSums"]]] = {
    "cases": ["corners", "rule", "A", "B", "C", "D", "squareSums"],
    "wide": ["threes", "longRuns", "wideSums"],
}


class DrawnTerm(TypedDict):
    """A `Term`, with the digits and the tied cells that all of its fillings share."""

    grid: str
    tied: list[Cell]
    used: list[Cell]
    free: list[Cell]
    factors: list[int]
    count: int


class TermsStep(Step):
    """Terms side by side, and their sum."""

    chapter: Literal["cases", "wide"]
    idea: Idea
    terms: list[DrawnTerm]
    total: int


class SumsStep(Step):
    """Each case's formula, and its values on grids of `columns`; then the values of all four."""

    chapter: Literal["cases", "wide"]
    idea: Literal["squareSums", "wideSums"]
    formulas: dict[str, str]
    columns: list[int]
    values: dict[str, list[int]]
    totals: list[int]


def proof_step(place: Step, chapter: Literal["cases", "wide"]) -> TermsStep | SumsStep:
    """The step at `place`."""
    match idea := STEPS[chapter][place["offset"]]:
        case "squareSums" | "wideSums":
            columns = [ROWS] if idea == "squareSums" else [ROWS + 1, ROWS + 2]
            values = {
                name: [sum(term.ways() for term in cases(ROWS, m)[name]) for m in columns]
                for name in SQUARE_SUMS
            }
            return {
                **place,
                "chapter": chapter,
                "idea": idea,
                "formulas": SQUARE_SUMS if idea == "squareSums" else WIDE_SUMS,
                "columns": columns,
                "values": values,
                "totals": [*map(sum, zip(*values.values(), strict=True))],
            }
        case "corners" | "rule":
            terms = cases(ROWS, ROWS + 2)["D"][:1]
        case "threes":
            terms = cases(ROWS, ROWS + 2)["A"]
        case "longRuns":
            terms = cases(ROWS, ROWS + 2)["D"]
        case _:
            terms = cases(ROWS, ROWS)[idea]
    total = sum(term.ways() for term in terms)
    return {
        **place,
        "chapter": chapter,
        "idea": idea,
        "terms": [*map(_drawn, terms)],
        "total": total,
    }


def _drawn(term: Term) -> DrawnTerm:
    n, m, used, _ = term
    turns = {row + col + 1: col + 1 for row, col in used}
    grid = [
        [int(col < turns[row + col]) if row + col in turns else None for col in range(m)]
        for row in range(n)
    ]
    # Where a diagonal does not turn, the cell below and to the right has equal neighbours.
    unturned = set(product(range(n - 1), range(m - 1))) - {*used, *term.free()}
    tied = [
        (row, col)
        for row, col in product(range(n), range(m))
        if any(i < row and j < col for i, j in unturned)
    ]
    return {
        "grid": to_text(grid),
        "tied": tied,
        "used": used,
        "free": term.free(),
        "factors": term.factors(),
        "count": term.ways(),
    }
