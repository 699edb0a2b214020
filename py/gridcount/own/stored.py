"""What the page keeps of a problem as text. Every release must read these, each in version 1.

problem file  {"format": "gridcount problem", "version": 1, "fields": {name: text}}
cases         [{"input": text, "output": text}], the field of that name
table         {"rows": "1..9", "columns": "", "template": "{n}\\n", "cells": [[text]]}; a cell is
              a number, which ends in "?" if it is in doubt, or the reason why there is none.
              It may also have "doubts": [{"kind": text, "line": 7, "cells": [[row, column]]}],
              and "meant": true, if the visitor has said that those cells are right
"""

import json
import re
from typing import Any, NamedTuple, TypedDict

from ..check.run import MOST_OUTPUT
from ..core.errors import InputError
from ..explore.table import MOST_DIGITS
from ..explore.values import DOUBT, Values
from .doubts import KINDS, Cell, Doubt
from .supply import Case
from .tabulating import Tabulation, empty_table

FORMAT, VERSION = "gridcount problem", 1
MOST_CASES = 100


class KeptCase(TypedDict):
    """An input that runs first. An empty `output` is left to the brute force."""

    input: str
    output: str


class StoredTable(NamedTuple):
    """`texts` has each cell as it was stored."""

    values: Values
    template: str
    texts: list[list[str]]
    doubts: dict[Doubt, list[Cell]]
    is_meant: bool


def problem_text(fields: dict[str, str]) -> str:
    """A problem as a file."""
    document = {"format": FORMAT, "version": VERSION, "fields": fields}
    return json.dumps(document, ensure_ascii=False, indent=1) + "\n"


def read_problem(text: str) -> dict[str, str]:
    """The fields in a problem file."""
    match _parsed(text, "own.not_a_problem"):
        case {"format": str(name), "version": int(version), "fields": dict(fields)} if (
            name == FORMAT
        ):
            if version > VERSION:
                raise InputError("own.newer_problem")
            if all(type(value) is str for value in fields.values()):
                return fields
    raise InputError("own.not_a_problem")


def read_cases(field: str) -> list[Case]:
    """The cases in the field of that name."""
    cases = _parsed(field or "[]", "own.not_a_problem")
    try:
        kept: list[KeptCase] = [
            {"input": str(each["input"]), "output": str(each.get("output", ""))} for each in cases
        ]
    except (TypeError, KeyError):
        raise InputError("own.not_a_problem") from None
    return checked_cases(kept)


def checked_cases(cases: list[KeptCase]) -> list[Case]:
    """The cases that are not blank, as a judge would give them, if they are within the limits."""
    if len(cases) > MOST_CASES:
        raise InputError("own.many_cases", most=MOST_CASES)
    if any(len(case["input"]) > MOST_OUTPUT for case in cases):
        raise InputError("own.long_case", megabytes=MOST_OUTPUT >> 20)
    inputs = (case["input"].replace("\r\n", "\n").replace("\xa0", " ") for case in cases)
    pairs = zip(inputs, cases, strict=True)
    return [Case(text.rstrip("\n") + "\n", case["output"]) for text, case in pairs if text.strip()]


def table_text(tabulation: Tabulation) -> str:
    """A table as far as it has got."""
    values, gaps = tabulation.values, tabulation.gaps
    cells = [
        [cell or gaps.get((i, j), "") for j, cell in enumerate(row)]
        for i, row in enumerate(values.spelled())
    ]
    rows, columns = (f"{span[0]}..{span[-1]}" for span in (values.rows, values.columns))
    ranges = {"rows": rows, "columns": columns if values.column_name else ""}
    doubts = [{**doubt._asdict(), "cells": at} for doubt, at in tabulation.doubts.items()]
    return json.dumps({**ranges, "template": tabulation.template, "cells": cells, "doubts": doubts})


def read_table(text: str) -> StoredTable:
    """The table in the field of that name."""
    match _parsed(text, "own.bad_table"):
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
                return StoredTable(values, template, stored, doubts, rest.get("meant") is True)
    raise InputError("own.bad_table")


def _with_cells(values: Values, texts: list[list[str]]) -> Values:
    is_number = re.compile(rf"-?[0-9]{{1,{MOST_DIGITS}}}{re.escape(DOUBT)}?").fullmatch
    cells = [[int(c.removesuffix(DOUBT)) if is_number(c) else None for c in row] for row in texts]
    doubtful = frozenset(
        (i, j)
        for i, row in enumerate(texts)
        for j, text in enumerate(row)
        if is_number(text) and text.endswith(DOUBT)
    )
    return values._replace(cells=cells, doubtful=doubtful)


def _read_doubts(stored: Any, doubtful: frozenset[Cell]) -> dict[Doubt, list[Cell]]:
    """A cell whose reason is missing, or is one of a later release, stays in doubt."""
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


def _parsed(text: str, error: str) -> Any:
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise InputError(error) from None
