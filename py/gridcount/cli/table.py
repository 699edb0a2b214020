"""`gridcount table`."""

from argparse import Namespace

from ..core.messages import in_language
from ..explore.export import export
from ..explore.series import Series, ratios, series
from ..explore.table import Values, tabulate
from .common import what_to_count
from .outcome import Outcome


def run(arguments: Namespace) -> Outcome:
    """The table, or the recurrence of each of its rows or columns."""
    puzzle, mod, settings = what_to_count(arguments)
    values = tabulate(puzzle, arguments.rows, arguments.columns, mod, settings)
    across = arguments.recurrence == "rows" if arguments.recurrence else values.table.across
    lines = _each_series(values, across) if arguments.recurrence else {}
    if arguments.json:
        result = {
            "title": values.title(),
            "rows": [str(place) for place in values.rows],
            "columns": values.headings()[1:],
            "cells": [[str(value) for value in row] for row in values.cells],
            "ratios": ratios(values, across),
            "recurrences": {heading: line["recurrence"] for heading, line in lines.items()},
        }
        return Outcome(result)
    if arguments.recurrence:
        findings = {
            key: in_language(line["finding"], arguments.lang) for key, line in lines.items()
        }
        return Outcome("".join(f"{heading}: {said}\n" for heading, said in findings.items()))
    return Outcome(export(values, arguments.format))


def _each_series(values: Values, across: bool) -> dict[str, Series]:
    corner, *columns = values.headings()
    headings = [f"{corner}={place}" for place in values.rows] if across else columns
    return {heading: series(values, across, index) for index, heading in enumerate(headings)}
