"""What the Explore tab asks for."""

from typing import TypedDict

from ..core.answers import read_modulus
from ..core.errors import InputError, Limit
from ..core.puzzle import Puzzle, Settings
from ..core.reader import read_number
from .export import FORMATS, export
from .series import Series, ratios, series
from .table import table_of, tabulate

LINE = Limit("row", 0, 10**6)


class Tabulated(TypedDict):
    """`series` is row number `line` if `across`, else that column."""

    rows: list[str]
    columns: list[str]
    cells: list[list[str]]
    ratios: list[list[str | None]] | None
    across: bool
    line: int
    series: Series
    exports: dict[str, str]
    title: str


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
    across = across and values.table.across
    line = min(LINE.check(line), len(values.rows if across else values.columns) - 1)
    return {
        "rows": [str(place) for place in values.rows],
        "columns": [str(place) for place in values.columns],
        "cells": [[str(value) for value in row] for row in values.cells],
        "ratios": ratios(values, across),
        "across": across,
        "line": line,
        "series": series(values, across, line),
        "exports": {form: export(values, form) for form in FORMATS},
        "title": values.title(),
    }


def case(puzzle: Puzzle, row: str, column: str) -> JudgeInput:
    """The judge input behind one cell."""
    spec = table_of(puzzle)
    across = read_number(column, spec.columns.limit) if spec.columns else 0
    text = spec.case(read_number(row, spec.rows.limit), across)
    if text is None:
        raise InputError("explore.no_case")
    return {"text": text}
