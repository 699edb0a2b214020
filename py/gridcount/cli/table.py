"""`gridcount table`."""

from argparse import Namespace

from ..core.messages import in_language
from ..explore.export import export
from ..explore.series import ratios, recurrence
from ..explore.table import table_of, tabulate
from ..explore.values import Line, Values
from .common import what_to_count
from .outcome import Outcome


def run(arguments: Namespace) -> Outcome:
    """The table, or the recurrence of each of its rows or columns."""
    puzzle, mod, settings = what_to_count(arguments)
    values = tabulate(puzzle, arguments.rows, arguments.columns, mod, settings)
    table = table_of(puzzle)
    across = arguments.recurrence == "rows" if arguments.recurrence else table.across
    corner, *columns = values.headings()
    headings = [f"{corner}={place}" for place in values.rows] if across else columns
    lines = {
        heading: recurrence(values, Line(across, number), table, settings)
        for number, heading in enumerate(headings if arguments.recurrence else ())
    }
    if arguments.json:
        laws = {heading: law for heading, (law, _) in lines.items()}
        return Outcome({**as_json(values, across), "recurrences": laws})
    if arguments.recurrence:
        said = {
            heading: in_language(words, arguments.lang) for heading, (_, words) in lines.items()
        }
        return Outcome("".join(f"{heading}: {words}\n" for heading, words in said.items()))
    return Outcome(export(values, arguments.format, arguments.lang))


def as_json(values: Values, across: bool) -> dict[str, object]:
    """A table, with its numbers as strings. A cell with no value is null."""
    return {
        "title": values.title(),
        "rows": [str(place) for place in values.rows],
        "columns": values.headings()[1:],
        "cells": [[cell or None for cell in row] for row in values.spelled()],
        "ratios": ratios(values, across),
    }
