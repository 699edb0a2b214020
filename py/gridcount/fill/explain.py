"""Explain: from the definition to two rules, a search, a table, a proof and a formula."""

from collections.abc import Callable
from itertools import product
from random import Random
from typing import Literal, TypedDict

from ..core.ending import Closing, EndingStep, ending
from ..core.errors import InputError
from ..core.integers import brief, digits
from ..core.steps import Step, locate, name_of
from .counting import FORMULAS, JUDGE_MODULUS, count, form
from .grid import Cell, Grid, diagonal, from_text, to_text
from .judge import JUDGE, PITFALLS
from .paths import Witness, describe, violation
from .proof import STEPS as PROOF_STEPS
from .proof import SumsStep, TermsStep, proof_step
from .sweep import completions, draw_turns, layers, ways_to_reach
from .text import read

MOST_DRAWN = 8
TABLE_ROWS, TABLE_COLUMNS = 5, 7

# A grid for each idea, and the two paths to compare; None asks for a pair that breaks the rule.
_EXAMPLES = {
    "definition": ("100/110/111", ("RRDD", "DRRD")),
    "descending": ("010/011/110", None),
    "tied": ("010/100/100", ("RDRD", "DRRD")),
    "equal": ("010/100/110", None),
    "proof": ("0100/1000/1000/1001", ("RDDDRR", "DRRRDD")),
}

# The grids that each stage can count in time.
_STAGES: dict[str, Callable[[int, int], bool]] = {
    "definition": lambda n, m: max(n, m) <= 3,
    "search": lambda n, m: max(n, m) <= 8,
    "thin": lambda n, m: max(n, m) <= 8 or min(n, m) <= 3,
    "formula": lambda n, m: True,
}

Example = Literal["definition", "descending", "tied", "equal", "proof"]
Chapter = Literal[
    Example, "search", "table", "triple", "cases", "wide", "answer", "scores", Closing
]


class ExampleStep(Step):
    """A fixed grid that shows one idea."""

    chapter: Example
    grid: str
    witness: Witness | None
    tied: list[Cell]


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
    formulas: dict[str, str]
    case: str
    exact: str | None
    modulus: int


class ScoresStep(Step):
    """The contest's subtasks, and what each stage of the solution wins of each."""

    chapter: Literal["scores"]
    subtasks: list[str]
    stages: dict[str, list[int]]


def explain(
    text: str, at: str = "", step: int = 0
) -> (
    ExampleStep
    | SearchStep
    | TableStep
    | TermsStep
    | SumsStep
    | AnswerStep
    | ScoresStep
    | EndingStep
):
    """The step named `at`; with no name, the one that the first release numbered `step`."""
    n, m = read(text)
    rules: dict[Chapter, int] = {"definition": 1, "descending": 1, "tied": 1, "equal": 1}
    diagonals = min(n, MOST_DRAWN) + min(m, MOST_DRAWN) - 1
    first_release = {**rules, "search": diagonals, "table": 1, "triple": 1, "proof": 1, "answer": 1}
    lengths: dict[Chapter, int] = {**rules, "proof": 1, "search": diagonals, "table": 2}
    lengths |= {"triple": 1, "cases": len(PROOF_STEPS["cases"]), "wide": len(PROOF_STEPS["wide"])}
    lengths |= {"answer": 1, "program": 2, "scores": 1, "pitfalls": len(PITFALLS.wrong), "next": 1}
    chapter, _, place = locate(lengths, at or name_of(step, first_release))
    match chapter:
        case "definition" | "descending" | "tied" | "equal" | "proof":
            return _example(place, chapter)
        case "search":
            return _search(place, n, m)
        case "table" | "triple":
            return _table(place, chapter)
        case "cases" | "wide":
            return proof_step(place, chapter)
        case "answer":
            return _answer(place, *sorted((n, m)))
        case "scores":
            return _scores(place)
        case "next":
            place["answer"] = digits(count(n, m, JUDGE_MODULUS))
    return ending(place, chapter, PITFALLS)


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
        "modulus": JUDGE_MODULUS,
        "answer": digits(count(n, m, JUDGE_MODULUS)),
    }


def _scores(place: Step) -> ScoresStep:
    stages = {
        name: [each * sum(reaches(*case) for case in cases) for _, each, cases in JUDGE.subtasks]
        for name, reaches in _STAGES.items()
    }
    labels = [subtask.label for subtask in JUDGE.subtasks]
    return {**place, "chapter": "scores", "subtasks": labels, "stages": stages}
