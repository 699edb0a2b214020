"""Explain: from the definition to two rules, a search, a table and a formula."""

from itertools import product
from random import Random
from typing import Literal, TypedDict

from ..core.errors import InputError
from ..core.formulas import Formula
from ..core.integers import brief, digits
from ..core.steps import Step, locate
from .counting import FORMULAS, JUDGE_MODULUS, count, form
from .grid import Cell, Grid, diagonal, from_text, to_text
from .paths import Witness, describe, violation
from .sweep import completions, draw_turns, layers, ways_to_reach
from .text import read

MOST_DRAWN = 8
TABLE_ROWS, TABLE_COLUMNS = 5, 7
CHECKED_UP_TO = 40

# A grid for each idea, and the two paths to compare; None asks for a pair that breaks the rule.
_EXAMPLES = {
    "definition": ("100/110/111", ("RRDD", "DRRD")),
    "descending": ("010/011/110", None),
    "tied": ("010/100/100", ("RDRD", "DRRD")),
    "equal": ("010/100/110", None),
    "proof": ("0100/1000/1000/1001", ("RDDDRR", "DRRRDD")),
}


Example = Literal["definition", "descending", "tied", "equal", "proof"]
Chapter = Literal[Example, "search", "table", "triple", "answer"]


class ExampleStep(Step):
    """A fixed grid that shows one idea."""

    chapter: Example
    grid: str
    witness: Witness | None
    tied: list[Cell]
    checkedUpTo: int


class Choice(TypedDict):
    """One way to fill a diagonal."""

    digits: str
    allowed: bool
    taken: bool


class SearchStep(Step):
    """One branch of the search, as far as diagonal `offset`. Unless `whole`, on a smaller grid."""

    chapter: Literal["search"]
    grid: str
    tied: list[Cell]
    options: list[Choice]
    ways: str
    whole: bool


class TableStep(Step):
    """Counts from the search itself, and which of them are three times their left neighbour."""

    chapter: Literal["table", "triple"]
    table: list[list[int]]
    triples: list[list[bool]]


class AnswerStep(Step):
    """The formulas by case, and the `case` of the visitor's grid, whose smaller side is `n`."""

    chapter: Literal["answer"]
    n: str
    m: str
    formulas: dict[str, Formula]
    case: str
    exact: str | None


def explain(text: str, step: int = 0) -> ExampleStep | SearchStep | TableStep | AnswerStep:
    """Step number `step` of the explanation."""
    n, m = read(text)
    lengths: dict[Chapter, int] = {"definition": 1, "descending": 1, "tied": 1, "equal": 1}
    lengths["search"] = min(n, MOST_DRAWN) + min(m, MOST_DRAWN) - 1
    lengths |= {"table": 1, "triple": 1, "proof": 1, "answer": 1}
    chapter, _, place = locate(lengths, step)
    match chapter:
        case "search":
            return _search(place, n, m)
        case "table" | "triple":
            return _table(place, chapter)
        case "answer":
            return _answer(place, *sorted((n, m)))
    return _example(place, chapter)


def _example(place: Step, chapter: Example) -> ExampleStep:
    text, pair = _EXAMPLES[chapter]
    grid = from_text(text)
    pair = pair or violation(grid)
    return {
        **place,
        "chapter": chapter,
        "grid": text,
        "witness": pair and describe(grid, pair),
        "tied": [] if chapter in ("definition", "descending") else _tied(grid),
        "checkedUpTo": CHECKED_UP_TO,
    }


def _tied(grid: Grid) -> list[Cell]:
    """The tied cells that hold a digit, by the rule as the explanation words it."""
    tied: list[Cell] = []
    for row, col in product(range(1, len(grid)), range(1, len(grid[0]))):
        inherits = (row - 1, col) in tied or (row, col - 1) in tied
        if grid[row][col] is not None and (inherits or grid[row - 1][col] == grid[row][col - 1]):
            tied.append((row, col))
    return tied


def _search(place: Step, rows: int, cols: int) -> SearchStep:
    n, m, moves = min(rows, MOST_DRAWN), min(cols, MOST_DRAWN), place["offset"]
    states, turns = zip(*draw_turns(n, m, Random(n * m)), strict=True)
    sweep = layers(n, m)
    columns = [col for _, col in diagonal(n, m, moves)]
    grid = [
        [int(col < turns[row + col]) if row + col <= moves else None for col in range(m)]
        for row in range(n)
    ]
    return {
        **place,
        "chapter": "search",
        "whole": (n, m) == (rows, cols),
        "grid": to_text(grid),
        "tied": _tied(grid),
        "options": [
            {
                "digits": "".join(str(int(col < turn)) for col in columns),
                "allowed": turn in sweep[moves][states[moves]],
                "taken": turn == turns[moves],
            }
            for turn in range(columns[0], columns[-1] + 2)
        ],
        "ways": str(ways_to_reach(sweep)[moves + 1].total()),
    }


def _table(place: Step, chapter: Literal["table", "triple"]) -> TableStep:
    table = [
        [completions([[None] * m] * n) for m in range(1, TABLE_COLUMNS + 1)]
        for n in range(1, TABLE_ROWS + 1)
    ]
    triples = [[k > 0 and ways == 3 * row[k - 1] for k, ways in enumerate(row)] for row in table]
    return {**place, "chapter": chapter, "table": table, "triples": triples}


def _answer(place: Step, n: int, m: int) -> AnswerStep:
    try:
        exact = brief(count(n, m), 30)
    except InputError:
        exact = None
    return {
        **place,
        "chapter": "answer",
        "n": str(n),
        "m": str(m),
        "formulas": FORMULAS,
        "case": form(n, m).case,
        "exact": exact,
        "answer": digits(count(n, m, JUDGE_MODULUS)),
    }
