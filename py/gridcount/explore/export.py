"""A table as text for a spreadsheet, a blog post or a program. Only numbers go in."""

import csv
import io
from collections.abc import Callable

from .table import Values


def _rows(values: Values, named: bool = False) -> list[list[str]]:
    pairs = zip(values.rows, values.cells, strict=True)
    return [values.headings(named), *([str(place), *map(str, row)] for place, row in pairs)]


def _csv(values: Values) -> list[str]:
    text = io.StringIO()
    csv.writer(text).writerows(_rows(values))
    return text.getvalue().splitlines()


def _markdown(values: Values) -> list[str]:
    head, *body = _rows(values, named=True)
    return [f"| {' | '.join(row)} |" for row in (head, ["---:"] * len(head), *body)]


def _legend(values: Values) -> str:
    axes = [(values.table.rows, values.rows), (values.table.columns, values.columns)]
    indexes = "".join(
        f"[{axis.limit.name}{f' - {span[0]}' if span[0] else ''}]" for axis, span in axes if axis
    )
    return f"{values.title()}: table{indexes}" + (f", modulo {values.mod}" if values.mod else "")


def _entries(values: Values, literal: str, row_format: str) -> list[str]:
    row_format = row_format if values.table.columns else "{}"
    return [
        f"    {row_format.format(', '.join(map(literal.format, row)))}," for row in values.cells
    ]


def _cpp(values: Values) -> list[str]:
    # No C++ integer holds 2^63 or more, and a literal that large would be cut short.
    fits = max(map(max, values.cells)) < 2**63
    kind, literal = ("long long", "{}") if fits else ("char *const", '"{}"')
    size = f"[{len(values.rows)}]" + (f"[{len(values.columns)}]" if values.table.columns else "")
    entries = _entries(values, literal, "{{{}}}")
    return [f"// {_legend(values)}", f"const {kind} table{size} = {{", *entries, "};"]


def _python(values: Values) -> list[str]:
    return [f"# {_legend(values)}", "table = [", *_entries(values, "{}", "[{}]"), "]"]


FORMATS: dict[str, Callable[[Values], list[str]]] = {
    "csv": _csv,
    "markdown": _markdown,
    "cpp": _cpp,
    "python": _python,
}


def export(values: Values, form: str) -> str:
    """The table in one of FORMATS."""
    return "".join(f"{line}\n" for line in FORMATS[form](values))
