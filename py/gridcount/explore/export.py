"""A table as text for a spreadsheet, a blog post or a program. Only numbers and words go in.

terms/ reads the comments of an array back, in either language.
"""

import csv
import io
from collections.abc import Callable
from itertools import count

from ..core.messages import translate
from ..laws.reach import WORD
from .values import Values


def _rows(values: Values, named: bool = False) -> list[list[str]]:
    pairs = zip(values.rows, values.spelled(), strict=True)
    return [values.headings(named), *([str(place), *row] for place, row in pairs)]


def _csv(values: Values, _language: str) -> list[str]:
    text = io.StringIO()
    csv.writer(text).writerows(_rows(values))
    return text.getvalue().splitlines()


def _markdown(values: Values, _language: str) -> list[str]:
    head, *body = _rows(values, named=True)
    return [f"| {' | '.join(row)} |" for row in (head, ["---:"] * len(head), *body)]


def _legend(values: Values, gap: str, language: str) -> str:
    axes = [(values.row_name, values.rows), (values.column_name, values.columns)]
    indexes = "".join(
        f"[{name}{f' - {span[0]}' if span[0] else ''}]" for name, span in axes if name
    )
    legend = f"{values.title()}: table{indexes.replace('- -', '+ ')}"
    if values.mod:
        legend += translate("explore.comment.modulo", language, mod=values.mod)
    if any(None in row for row in values.cells):
        legend += translate("explore.comment.gap", language, gap=gap)
    return legend


def _entries(values: Values, literal: str, gap: str, brackets: str, doubt: str) -> list[str]:
    """A row that has a cell in doubt takes a line for each cell, so the `doubt` is on that one."""
    lines = []
    for i, row in enumerate(values.cells):
        cells = [gap if cell is None else literal.format(cell) for cell in row]
        one_a_line = [
            f"{cell},  {doubt}" if (i, j) in values.doubtful else f"{cell},"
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


def _cpp(values: Values, language: str) -> list[str]:
    known = {cell for row in values.cells for cell in row if cell is not None}
    # No C++ integer holds 2^63 or more, and a literal that large would be cut short.
    if all(isinstance(cell, int) and abs(cell) < WORD for cell in known):
        unused = next(number for number in count(-1, -1) if number not in known)
        kind, literal, gap = "long long", "{}", str(unused)
    else:
        kind, literal, gap = "char *const", '"{}"', '""'
    size = f"[{len(values.rows)}]" + (f"[{len(values.columns)}]" if values.column_name else "")
    doubt = f"// {translate('explore.comment.in_doubt', language)}"
    entries = _entries(values, literal, gap, "{}", doubt)
    return [
        f"// {_legend(values, gap, language)}",
        f"const {kind} table{size} = {{",
        *entries,
        "};",
    ]


def _python(values: Values, language: str) -> list[str]:
    doubt = f"# {translate('explore.comment.in_doubt', language)}"
    entries = _entries(values, '"{}"' if values.words() else "{}", "None", "[]", doubt)
    return [f"# {_legend(values, 'None', language)}", "table = [", *entries, "]"]


FORMATS: dict[str, Callable[[Values, str], list[str]]] = {
    "csv": _csv,
    "markdown": _markdown,
    "cpp": _cpp,
    "python": _python,
}


def export(values: Values, form: str, language: str = "en") -> str:
    """The table in one of FORMATS, with any comments in `language`."""
    return "".join(f"{line}\n" for line in FORMATS[form](values, language))
