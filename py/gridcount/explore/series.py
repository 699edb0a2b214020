"""One row or column of a table: its ratios, its growth and its recurrence."""

import decimal
from math import log10
from typing import TypedDict

from ..core.errors import InputError
from ..core.messages import Translated, translated
from . import recurrence
from .table import Values

_FIVE_DIGITS = decimal.Context(prec=5)


class Law(TypedDict):
    """A recurrence, the place that it holds from, and the further terms that confirmed it."""

    formula: str
    coefficients: list[str]
    start: str
    confirmed: int


class Series(TypedDict):
    """`logs` are base 10, with None for a zero. Remainders have none."""

    variable: str
    places: list[str]
    logs: list[float | None] | None
    recurrence: Law | None
    finding: Translated


def ratio(value: int, before: int) -> str | None:
    """`value / before`: "3" if it is exactly that, else as "≈2.9474"."""
    if not before:
        return None
    quotient = _FIVE_DIGITS.divide(value, before)
    top, bottom = quotient.as_integer_ratio()
    return f"{'' if top * before == bottom * value else '≈'}{quotient:g}"


def ratios(values: Values, across: bool) -> list[list[str | None]] | None:
    """Each value over its left (or upper) neighbour. Remainders have no meaningful ratio."""
    if values.mod is not None:
        return None
    cells = values.cells

    def before(i: int, j: int) -> int:
        return j and cells[i][j - 1] if across else i and cells[i - 1][j]

    return [[ratio(v, before(i, j)) for j, v in enumerate(row)] for i, row in enumerate(cells)]


def series(values: Values, across: bool, index: int) -> Series:
    """Row (or column) number `index`: what to plot, and the recurrence of its exact counts."""
    rows, columns = values.rows, values.columns
    terms = values.cells[index] if across else [row[index] for row in values.cells]
    places = columns if across else rows
    axis = values.table.columns if across and values.table.columns else values.table.rows
    view: Series = {
        "variable": axis.limit.name,
        "places": [str(place) for place in places],
        "logs": None,
        "recurrence": None,
        "finding": translated("explore.no_recurrence"),
    }
    if values.mod is None:
        view["logs"] = [round(log10(term), 3) if term else None for term in terms]
        found = recurrence.find(terms)
    else:
        # Remainders under a composite modulus have no one shortest recurrence. That of the exact
        # counts holds under every modulus, and can be found without ever writing them out.
        line = (rows[index : index + 1], columns) if across else (rows, columns[index : index + 1])
        try:
            cells = values.table.values(*line, recurrence.PRIME, values.settings)
        except InputError:
            return {**view, "finding": translated("explore.too_slow")}
        found = recurrence.find([term for row in cells for term in row], recurrence.PRIME)
    if found and recurrence.holds(found, terms, values.mod):
        law: Law = {
            "formula": formula(found.coefficients, axis.limit.name),
            "coefficients": [str(c) for c in found.coefficients],
            "start": str(places[found.start]),
            "confirmed": found.confirmed,
        }
        view["recurrence"] = law
        view["finding"] = translated("explore.recurrence", variable=axis.limit.name, **law)
    return view


def formula(coefficients: list[int], variable: str) -> str:
    """A recurrence as it is written by hand: "a(n) = a(n−1) − 3·a(n−2)"."""
    right = " ".join(
        f"{'−' if c < 0 else '+'} {'' if abs(c) == 1 else f'{abs(c)}·'}a({variable}−{k})"
        for k, c in enumerate(coefficients, 1)
        if c
    )
    return f"a({variable}) = {right.removeprefix('+ ')}"
