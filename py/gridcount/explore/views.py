"""What the Explore and Guess tabs ask for."""

from typing import TypedDict

from ..core.answers import read_modulus
from ..core.errors import InputError
from ..core.puzzle import Puzzle, Settings
from ..core.reader import read_number
from ..laws.guessing import search
from ..laws.telling import Guess, told
from .series import Tabulated, guess_for_puzzle, line_in, tabulated
from .table import table_of, tabulate
from .terms import read_sequence


class Guessed(Guess):
    """How many `terms` were read, and the index of the `first`."""

    terms: int
    first: str


class JudgeInput(TypedDict):
    """An input for Solve."""

    text: str


def table(
    puzzle: Puzzle,
    settings: Settings,
    rows: str = "",
    columns: str = "",
    mod: str = "",
    across: bool = False,
    line: int = 0,
) -> Tabulated:
    """The table, in every export format too, and a close look at one row or column of it."""
    values = tabulate(puzzle, rows, columns, read_modulus(puzzle, mod), settings)
    # A row of a table with one column is a single value, and shows nothing.
    chosen = line_in(values, across and table_of(puzzle).across, line)
    return tabulated(values, chosen, guess_for_puzzle(values, chosen, table_of(puzzle), settings))


def guess(text: str, first: str = "", mod: str = "", program_mod: str = "") -> Guessed:
    """The law of pasted terms, which are remainders if there is a `mod`."""
    sequence, left_out = read_sequence(text, first, mod)
    found = told(search(sequence), sequence, program_mod=program_mod)
    found["remarks"] += left_out
    return {**found, "terms": len(sequence.terms), "first": str(sequence.first)}


def case(puzzle: Puzzle, row: str, column: str) -> JudgeInput:
    """The judge input behind one cell."""
    spec = table_of(puzzle)
    across = read_number(column, spec.columns.limit) if spec.columns else 0
    text = spec.case(read_number(row, spec.rows.limit), across)
    if text is None:
        raise InputError("explore.no_case")
    return {"text": text}
