"""Explain: from the definition to two rules, a search, a table and a formula."""

from itertools import product
from random import Random

from ..errors import InputError
from ..integers import brief, digits
from ..puzzle import Json
from ..steps import locate
from .counting import JUDGE_MODULUS, count, form
from .grid import Cell, Grid, diagonal, from_text, to_text
from .paths import describe, violation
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


def explain(text: str, step: int = 0) -> Json:
    """Step number `step` of the explanation. A large grid is searched in a smaller copy."""
    n, m = read(text)
    rows, cols = min(n, MOST_DRAWN), min(m, MOST_DRAWN)
    lengths = dict.fromkeys(("definition", "descending", "tied", "equal"), 1)
    lengths["search"] = rows + cols - 1
    lengths |= dict.fromkeys(("table", "triple", "proof", "answer"), 1)
    chapter, offset, view = locate(lengths, step)
    view |= {"n": str(min(n, m)), "m": str(max(n, m)), "checkedUpTo": CHECKED_UP_TO}
    if chapter in _EXAMPLES:
        return view | _example(*_EXAMPLES[chapter], chapter not in ("definition", "descending"))
    if chapter == "search":
        return view | _search(rows, cols, offset) | {"whole": (rows, cols) == (n, m)}
    if chapter == "answer":
        return view | _answer(n, m)
    return view | _table()


def _example(text: str, pair: tuple[str, str] | None, show_tied: bool) -> Json:
    grid = from_text(text)
    pair = pair or violation(grid)
    tied = _tied(grid) if show_tied else []
    return {"grid": text, "witness": pair and describe(grid, pair), "tied": tied}


def _tied(grid: Grid) -> list[Cell]:
    """The tied cells that hold a digit, by the rule as the explanation words it."""
    tied: list[Cell] = []
    for row, col in product(range(1, len(grid)), range(1, len(grid[0]))):
        inherits = (row - 1, col) in tied or (row, col - 1) in tied
        if grid[row][col] is not None and (inherits or grid[row - 1][col] == grid[row][col - 1]):
            tied.append((row, col))
    return tied


def _search(n: int, m: int, moves: int) -> Json:
    """One branch of the search, as far as diagonal `moves`."""
    states, turns = zip(*draw_turns(n, m, Random(n * m)), strict=True)
    sweep = layers(n, m)
    columns = [col for _, col in diagonal(n, m, moves)]
    grid = [
        [int(col < turns[row + col]) if row + col <= moves else None for col in range(m)]
        for row in range(n)
    ]
    return {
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


def _table() -> Json:
    """Counts from the search itself, and which of them are three times their left neighbour."""
    table = [
        [completions([[None] * m] * n) for m in range(1, TABLE_COLUMNS + 1)]
        for n in range(1, TABLE_ROWS + 1)
    ]
    triples = [[k > 0 and ways == 3 * row[k - 1] for k, ways in enumerate(row)] for row in table]
    return {"table": table, "triples": triples}


def _answer(n: int, m: int) -> Json:
    try:
        exact = brief(count(n, m), 30)
    except InputError:
        exact = None
    return {"form": form(n, m).name, "exact": exact, "answer": digits(count(n, m, JUDGE_MODULUS))}
