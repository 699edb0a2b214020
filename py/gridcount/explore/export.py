"""A table as text for a spreadsheet, a blog post or a program. Only numbers go in."""

import csv
import io
from collections.abc import Callable

from .values import Values


def _rows(values: Values, named: bool = False) -> list[list[str]]:
    pairs = zip(values.rows, values.spelled(), strict=True)
    return [values.headings(named), *([str(place), *row] for place, row in pairs)]


def _csv(values: Values) -> list[str]:
    text = io.StringIO()
    csv.writer(text).writerows(_rows(values))
    return text.getvalue().splitlines()


def _markdown(values: Values) -> list[str]:
    head, *body = _rows(values, named=True)
    return [f"| {' | '.join(row)} |" for row in (head, ["---:"] * len(head), *body)]


def _legend(values: Values, gap: str) -> str:
    axes = [(values.row_name, values.rows), (values.column_name, values.columns)]
    indexes = "".join(
        f"[{name}{f' - {span[0]}' if span[0] else ''}]" for name, span in axes if name
    )
    modulus = f", modulo {values.mod}" if values.mod else ""
    gaps = f"; {gap} was not computed" if any(None in row for row in values.cells) else ""
    return f"{values.title()}: table{indexes.replace('- -', '+ ')}{modulus}{gaps}"


def _entries(values: Values, literal: str, gap: str, row_format: str) -> list[str]:
    row_format = row_format if values.column_name else "{}"
    rows = ([literal.format(cell) if cell else gap for cell in row] for row in values.spelled())
    return [f"    {row_format.format(', '.join(row))}," for row in rows]


def _cpp(values: Values) -> list[str]:
    # No C++ integer holds 2^63 or more, and a literal that large would be cut short.
    fits = all(abs(cell or 0) < 2**63 for row in values.cells for cell in row)
    kind, literal, gap = ("long long", "{}", "-1") if fits else ("char *const", '"{}"', '""')
    size = f"[{len(values.rows)}]" + (f"[{len(values.columns)}]" if values.column_name else "")
    entries = _entries(values, literal, gap, "{{{}}}")
    return [f"// {_legend(values, gap)}", f"const {kind} table{size} = {{", *entries, "};"]


def _python(values: Values) -> list[str]:
    entries = _entries(values, "{}", "None", "[{}]")
    return [f"# {_legend(values, 'None')}", "table = [", *entries, "]"]


FORMATS: dict[str, Callable[[Values], list[str]]] = {
    "csv": _csv,
    "markdown": _markdown,
    "cpp": _cpp,
    "python": _python,
}


def export(values: Values, form: str) -> str:
    """The table in one of FORMATS."""
    return "".join(f"{line}\n" for line in FORMATS[form](values))
