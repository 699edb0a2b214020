"""What the Explore tab asks for."""

from ..answers import read_modulus
from ..errors import InputError, Limit
from ..puzzle import Json, Puzzle, Settings
from ..reader import read_number
from .export import FORMATS, export
from .series import ratios, series
from .table import table_of, tabulate

LINE = Limit("row", 0, 10**6)


def table(
    puzzle: Puzzle,
    settings: Settings,
    rows: str = "",
    columns: str = "",
    mod: str = "",
    across: bool = False,
    line: int = 0,
) -> Json:
    """The table, in every export format too, and a close look at one row or column of it."""
    values = tabulate(puzzle, rows, columns, read_modulus(puzzle, mod), settings)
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
    }


def case(puzzle: Puzzle, row: str, column: str) -> Json:
    """The judge input behind one cell."""
    spec = table_of(puzzle)
    across = read_number(column, spec.columns.limit) if spec.columns else 0
    text = spec.case(read_number(row, spec.rows.limit), across)
    if text is None:
        raise InputError("explore.no_case")
    return {"text": text}
