"""A table as text for a spreadsheet, a blog post or a program. Only numbers and words go in."""

import csv
import io
from collections.abc import Callable
from itertools import count

from .values import Values

IN_DOUBT = "in doubt"
"""The comment that follows such a cell in an array."""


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


def _entries(values: Values, literal: str, gap: str, brackets: str, comment: str) -> list[str]:
    """A row that has a cell in doubt takes a line for each cell, so the comment is on that one."""
    lines = []
    for i, row in enumerate(values.cells):
        cells = [gap if cell is None else literal.format(cell) for cell in row]
        one_a_line = [
            f"{cell},  {comment} {IN_DOUBT}" if (i, j) in values.doubtful else f"{cell},"
            for j, cell in enumerate(cells)
        ]
        if not values.column_name:
            lines += one_a_line
        elif any((i, j) in values.doubtful for j in range(len(row))):
            lines += [brackets[0], *_indented(one_a_line), f"{brackets[1]},"]
        else:
            lines.append(f"{brackets[0]}{', '.join(cells)}{brackets[1]},")
    return _indented(lines)


def _indented(lines: list[str]) -> list[str]:
    return [f"    {line}" for line in lines]


def _cpp(values: Values) -> list[str]:
    known = {cell for row in values.cells for cell in row if cell is not None}
    # No C++ integer holds 2^63 or more, and a literal that large would be cut short.
    if all(isinstance(cell, int) and abs(cell) < 2**63 for cell in known):
        unused = next(number for number in count(-1, -1) if number not in known)
        kind, literal, gap = "long long", "{}", str(unused)
    else:
        kind, literal, gap = "char *const", '"{}"', '""'
    size = f"[{len(values.rows)}]" + (f"[{len(values.columns)}]" if values.column_name else "")
    entries = _entries(values, literal, gap, "{}", "//")
    return [f"// {_legend(values, gap)}", f"const {kind} table{size} = {{", *entries, "};"]


def _python(values: Values) -> list[str]:
    entries = _entries(values, '"{}"' if values.words() else "{}", "None", "[]", "#")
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
