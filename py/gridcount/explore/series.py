"""A table as the page draws it, with a close look at one line: its growth and its law."""

import decimal
from fractions import Fraction
from math import log10
from typing import TypedDict

from ..core.errors import InputError
from ..core.messages import Translated, translated
from ..core.puzzle import Settings, Table
from ..laws.algebra import HUGE_PRIME
from ..laws.formulas import formula
from ..laws.guessing import Search, linear_recurrence, restated, search, sequence_of
from ..laws.law import Law, Recurrence, Sequence
from ..laws.serving import Wanted
from ..laws.tables.grid import Grid
from ..laws.tables.telling import guess_table
from ..laws.telling import USUAL_NEXT, Guess, told
from ..laws.templating import InputForm
from .export import FORMATS, export
from .table import MOST_DIGITS
from .values import DIAGONAL, Line, Values

_FIVE_DIGITS = decimal.Context(prec=5)


class Series(TypedDict):
    """`logs` are base 10, with None for a zero. Remainders and negative numbers have none."""

    variable: str
    places: list[str]
    logs: list[float | None] | None
    guess: Guess | None


class Tabulated(TypedDict):
    """`series` is row number `line` if `across`, else that column; or for -1, the diagonal.

    `words` are the different values of a table that has any.
    """

    title: str
    rows: list[str]
    columns: list[str]
    cells: list[list[str]]
    words: list[str]
    ratios: list[list[str | None]] | None
    across: bool
    line: int
    has_diagonal: bool
    series: Series
    exports: dict[str, str]


class RecurrenceReply(TypedDict):
    """A recurrence, the place that it holds from, and the further terms that confirmed it."""

    formula: str
    coefficients: list[str]
    start: str
    confirmed: int


def ratio(value: int | None, before: int | None) -> str | None:
    """`value / before`: "3" if it is exactly that, else as "≈2.9474"."""
    if not before or value is None:
        return None
    quotient = _FIVE_DIGITS.divide(value, before)
    top, bottom = quotient.as_integer_ratio()
    return f"{'' if top * before == bottom * value else '≈'}{quotient:g}"


def ratios(values: Values, across: bool) -> list[list[str | None]] | None:
    """Each value over its left (or upper) neighbour. Remainders have no meaningful ratio."""
    if values.mod is not None or values.words():
        return None
    cells = values.trusted()

    def before(i: int, j: int) -> int | None:
        return j and cells[i][j - 1] if across else i and cells[i - 1][j]

    return [[ratio(v, before(i, j)) for j, v in enumerate(row)] for i, row in enumerate(cells)]


def line_in(values: Values, across: bool, number: int) -> Line:
    """The line asked for, or the nearest that the table has."""
    if number < 0 and len(values.diagonal()) > 1:
        return DIAGONAL
    return Line(across, min(max(number, 0), len(values.rows if across else values.columns) - 1))


def tabulated(values: Values, line: Line, guess: Guess | None, language: str) -> Tabulated:
    """The table, in every export format too."""
    variable, places, terms = values.along(line)
    has_logs = terms and values.mod is None and not values.words() and min(terms) >= 0
    return {
        "title": values.title(),
        "rows": [str(place) for place in values.rows],
        "columns": [str(place) for place in values.columns],
        "cells": values.spelled(),
        "words": list(values.words()),
        "ratios": ratios(values, line.across),
        "across": line.across,
        "line": line.number,
        "has_diagonal": len(values.diagonal()) > 1,
        "series": {
            "variable": variable,
            "places": [str(place) for place in places],
            "logs": [round(log10(t), 3) if t else None for t in terms] if has_logs else None,
            "guess": guess,
        },
        "exports": {form: export(values, form, language) for form in FORMATS},
    }


def guess_for_puzzle(
    values: Values, across: bool, number: int, table: Table, settings: Settings, language: str
) -> tuple[Line, Guess]:
    """The line that is asked for, and its law.

    It is that of the exact counts, which holds under any modulus, unless they are out of reach.
    """
    # A row of a table with one column is a single value, and shows nothing.
    line = line_in(values, across and table.across, number)
    _, places, terms = values.along(line)
    shown = Sequence(terms, places[0], values.mod)
    counts = _counts(values, line, table, settings)
    wanted = Wanted(puzzle_form(values, line, table), str(values.mod or ""), language)
    if counts and counts.mod is None:
        return line, told(search(counts), counts, wanted)
    law = counts and _linear(counts, shown)
    return line, told(Search(law) if law else search(shown), shown, wanted)


def guess_for_line(
    values: Values, line: Line, wanted: Wanted, how_many: int = USUAL_NEXT
) -> Guess | None:
    """The law of one line of a visitor's table, or its period if it has words."""
    _, places, terms = values.along(line)
    if not terms:
        return None
    known = values.known_on(line)
    if words := values.words():
        following = [(max(known) + step, 0) for step in range(1, how_many + 1)]
        grid = Grid({(place, 0): cell for place, cell in known.items()}, None, words)
        return guess_table(grid, wanted, following)
    sequence = sequence_of(terms, places[0], values.mod)
    return told(search(sequence, known), sequence, wanted, how_many)


def input_form(values: Values, line: Line, template: str) -> InputForm:
    """The inputs behind one line, from a `template` such as "{n} {m}" for those of the table."""
    row, column = f"{{{values.row_name}}}", f"{{{values.column_name}}}"
    if line == DIAGONAL:
        template = template.replace(column, row)
    elif line.across:
        template = template.replace(row, str(values.rows[line.number]))
    else:
        template = template.replace(column, str(values.columns[line.number]))
    return InputForm.of(template)


def puzzle_form(values: Values, line: Line, table: Table) -> InputForm:
    """The inputs behind one line of a puzzle's table."""
    # Where rows are not worth studying, the columns are kinds of count and no part of an input.
    names = [values.row_name, values.column_name] if table.across else [values.row_name]
    return input_form(values, line, " ".join(f"{{{name}}}" for name in names))


def recurrence(
    values: Values, line: Line, table: Table, settings: Settings
) -> tuple[RecurrenceReply | None, Translated]:
    """The shortest linear recurrence of a line's exact counts, and a sentence about it."""
    variable, places, terms = values.along(line)
    counts = _counts(values, line, table, settings)
    law = counts and _linear(counts, Sequence(terms, places[0], values.mod))
    if not law or not isinstance(law.rule, Recurrence):
        return None, translated("explore.no_recurrence" if counts else "explore.too_slow")
    reply: RecurrenceReply = {
        "formula": formula(law, variable),
        "coefficients": [str(Fraction(c, law.rule.lead[0])) for [c] in law.rule.earlier],
        "start": str(law.start),
        "confirmed": law.confirmed,
    }
    return reply, translated("explore.recurrence", variable=variable, **reply)


def _linear(counts: Sequence, shown: Sequence) -> Law | None:
    law = linear_recurrence(counts)
    return restated(law, shown) if law and shown.mod else law


def _counts(values: Values, line: Line, table: Table, settings: Settings) -> Sequence | None:
    """A line's exact counts, or their remainders by HUGE_PRIME if they are too long."""
    _, places, terms = values.along(line)
    if values.mod is None:
        return Sequence(terms, places[0], None)
    rows, columns = values.ranges_of(line, places)
    mod = None if table.digits(rows[-1], columns[-1], settings) < MOST_DIGITS else HUGE_PRIME
    try:
        cells = table.values(rows, columns, mod, settings)
    except InputError:
        return None
    part = values._replace(rows=rows, columns=columns, cells=[[*row] for row in cells])
    terms = part.along(line._replace(number=min(line.number, 0)))[2]
    return Sequence(terms, places[0], mod)
