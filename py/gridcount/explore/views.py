"""What the Explore and Guess tabs ask for."""

import json
from typing import TypedDict

from ..core.answers import read_modulus
from ..core.errors import InputError
from ..core.messages import translate
from ..core.puzzle import Puzzle, Settings
from ..core.reader import read_number
from ..laws.serving import Wanted
from ..laws.tables.telling import guess_table
from ..laws.telling import Guess
from ..laws.templating import BOTH
from ..problem.stored import KeptCase
from .beyond import counts_beyond
from .pasted import guess_pasted, read_values
from .series import Tabulated, guess_for_puzzle, puzzle_form, tabulated
from .table import table_of, tabulate


class Guessed(Guess):
    """How many `terms` were read, the index of the `first`, and all of them as a table.

    A sequence is one column, and has no `columns`.
    """

    terms: int
    first: str
    rows: list[str]
    columns: list[str]
    cells: list[list[str]]
    words: list[str]


class JudgeInput(TypedDict):
    """An input for Solve."""

    text: str


class LawProblem(TypedDict):
    """Some fields of a problem."""

    name: str
    statement: str
    solution: str
    cases: str


def table(
    puzzle: Puzzle,
    settings: Settings,
    rows: str = "",
    columns: str = "",
    mod: str = "",
    across: bool = False,
    line: int = 0,
    language: str = "en",
) -> Tabulated:
    """The table, in every export format too, and a close look at one row or column of it."""
    values = tabulate(puzzle, rows, columns, read_modulus(puzzle, mod), settings)
    chosen, guess = guess_for_puzzle(values, across, line, table_of(puzzle), settings, language)
    return tabulated(values, chosen, guess, language)


def law_problem(
    puzzle: Puzzle,
    settings: Settings,
    rows: str = "",
    columns: str = "",
    mod: str = "",
    across: bool = False,
    line: int = 0,
    language: str = "en",
    is_cpp: bool = False,
) -> LawProblem:
    """The program for that line's law as a solution, with cases that lie past the table."""
    values = tabulate(puzzle, rows, columns, read_modulus(puzzle, mod), settings)
    spec = table_of(puzzle)
    chosen, guess = guess_for_puzzle(values, across, line, spec, settings, language)
    programs = guess["programs"]
    program = programs and (programs["cpp"] if is_cpp else programs["python"])
    if not program:
        raise InputError("bad_request", detail="law")
    served = guess["serves"]["cpp" if is_cpp else "python"]
    counts = counts_beyond(values, chosen, spec, settings, served, is_cpp)
    form = puzzle_form(values, chosen, spec)
    cases = [KeptCase(input=form.at(place), output=str(count)) for place, count in counts.items()]
    about = {"title": values.title(), "input": form.shown()}
    _, places, _ = values.along(chosen)
    statement = "statement" if any(place > places[-1] for place in counts) else "statement_within"
    return {
        "name": translate("explore.law_problem.name", language, **about),
        "statement": translate(f"explore.law_problem.{statement}", language, **about),
        "solution": program,
        "cases": json.dumps(cases),
    }


def law(
    puzzle: Puzzle,
    settings: Settings,
    rows: str = "",
    columns: str = "",
    mod: str = "",
    language: str = "en",
) -> Guess:
    """The law of the whole table: that of the exact counts, unless they are out of reach."""
    if not table_of(puzzle).across:
        raise InputError("explore.one_column", puzzle=puzzle.id)
    modulus = read_modulus(puzzle, mod)
    try:
        values = tabulate(puzzle, rows, columns, None, settings)
    except InputError:
        values = tabulate(puzzle, rows, columns, modulus, settings)
    return guess_table(values.grid(), Wanted(BOTH, str(modulus or ""), language), [])


def guess(
    text: str, first: str = "", mod: str = "", program_mod: str = "", language: str = "en"
) -> Guessed:
    """The law of pasted terms or of a pasted table, which are remainders if there is a `mod`."""
    values, remarks = read_values(text, first, mod)
    found = guess_pasted(values, program_mod, language)
    found["remarks"] += remarks
    return {
        **found,
        "terms": sum(cell is not None for row in values.cells for cell in row),
        "first": str(values.rows[0]),
        "rows": [str(place) for place in values.rows],
        "columns": [str(place) for place in values.columns] if values.column_name else [],
        "cells": values.spelled(),
        "words": list(values.words()),
    }


def case(puzzle: Puzzle, row: str, column: str) -> JudgeInput:
    """The judge input behind one cell."""
    spec = table_of(puzzle)
    across = read_number(column, spec.columns.limit) if spec.columns else 0
    text = spec.case(read_number(row, spec.rows.limit), across)
    if text is None:
        raise InputError("explore.no_case")
    return {"text": text}
