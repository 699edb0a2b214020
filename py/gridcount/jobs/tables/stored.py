"""A table as the page keeps it, in the field `table`. Every release must read it.

It is {"rows": "1..9", "columns": "", "template": "{n}\\n", "cells": [[text]]}. A cell is a number
or a word after "'", either of which ends in "?" if it is in doubt; or the reason why there is none.
It may also have "doubts": [{"kind": text, "line": 7, "cells": [[row, column]]}], and "meant": true,
if the visitor has said that those cells are right.
"""

import json
from typing import Any, NamedTuple

from ...core.errors import InputError
from ...explore.values import DOUBT, Values
from ...problem.stored import parsed
from .doubts import KINDS, Cell, Doubt
from .tabulating import Tabulation, empty_table, read_template, value_in

_WORD_MARK = "'"


class StoredTable(NamedTuple):
    """`texts` has each cell as it was stored."""

    values: Values
    template: str
    texts: list[list[str]]
    doubts: dict[Doubt, list[Cell]]
    is_meant: bool


def table_text(tabulation: Tabulation) -> str:
    """A table as far as it has got."""
    values, gaps = tabulation.values, tabulation.gaps

    def stored(i: int, j: int, text: str) -> str:
        return (
            _WORD_MARK + text
            if isinstance(values.cells[i][j], str)
            else text or gaps.get((i, j), "")
        )

    cells = [
        [stored(i, j, text) for j, text in enumerate(row)] for i, row in enumerate(values.spelled())
    ]
    rows, columns = (f"{span[0]}..{span[-1]}" for span in (values.rows, values.columns))
    ranges = {"rows": rows, "columns": columns if values.column_name else ""}
    doubts = [{**doubt._asdict(), "cells": at} for doubt, at in tabulation.doubts.items()]
    return json.dumps({**ranges, "template": tabulation.template, "cells": cells, "doubts": doubts})


def read_table(text: str) -> StoredTable:
    """The table in the field of that name."""
    match parsed(text, "own.bad_table"):
        case {
            "rows": str(rows),
            "columns": str(columns),
            "template": str(template),
            "cells": [*cells],
            **rest,
        }:
            values = empty_table(rows, columns)
            shape = [len(row) if isinstance(row, list) else 0 for row in cells]
            if shape == [len(values.columns)] * len(values.rows):
                stored = [[str(cell) for cell in row] for row in cells]
                values = _with_cells(values, stored)
                doubts = _read_doubts(rest.get("doubts", []), values.doubtful)
                return StoredTable(
                    values, _template(template, values), stored, doubts, rest.get("meant") is True
                )
    raise InputError("own.bad_table")


def _template(text: str, values: Values) -> str:
    try:
        return read_template(text, bool(values.column_name))
    except InputError:
        raise InputError("own.bad_table") from None


def _with_cells(values: Values, texts: list[list[str]]) -> Values:
    cells = [[_value(text.removesuffix(DOUBT)) for text in row] for row in texts]
    doubtful = frozenset(
        (i, j)
        for i, row in enumerate(texts)
        for j, text in enumerate(row)
        if cells[i][j] is not None and text.endswith(DOUBT)
    )
    return values._replace(cells=cells, doubtful=doubtful)


def _value(text: str) -> int | str | None:
    value = value_in(text.removeprefix(_WORD_MARK))
    return value if isinstance(value, str) == text.startswith(_WORD_MARK) else None


def _read_doubts(stored: Any, doubtful: frozenset[Cell]) -> dict[Doubt, list[Cell]]:
    """A cell whose reason is missing, or is one of another release, stays in doubt."""
    doubts: dict[Doubt, set[Cell]] = {}
    try:
        for each in stored:
            cells = doubtful.intersection((int(i), int(j)) for i, j in each["cells"])
            if cells and each["kind"] in KINDS:
                doubts.setdefault(Doubt(each["kind"], int(each["line"])), set()).update(cells)
    except (TypeError, KeyError, ValueError, OverflowError):
        raise InputError("own.bad_table") from None
    if unexplained := doubtful.difference(*doubts.values()):
        doubts.setdefault(Doubt("unwatched"), set()).update(unexplained)
    return {doubt: sorted(cells) for doubt, cells in doubts.items()}
