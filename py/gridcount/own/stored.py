"""What the page keeps of a problem as text. Every release must read these, each in version 1.

problem file  {"format": "gridcount problem", "version": 1, "fields": {name: text}}
cases         [{"input": text, "output": text}], the field of that name
table         {"rows": "1..9", "columns": "", "template": "{n}\\n", "cells": [[text]]}; a cell is
              a number, or the reason why there is none
"""

import json
import re
from typing import Any, TypedDict

from ..check.run import MOST_OUTPUT
from ..core.errors import InputError
from ..explore.table import MOST_DIGITS
from ..explore.values import Values
from .supply import Case
from .tabulating import Tabulation, empty_table

FORMAT, VERSION = "gridcount problem", 1
MOST_CASES = 100


class KeptCase(TypedDict):
    """An input that runs first. An empty `output` is left to the brute force."""

    input: str
    output: str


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
    return json.dumps({**ranges, "template": tabulation.template, "cells": cells})


def read_table(text: str) -> tuple[Values, str, list[list[str]]]:
    """The values, the template, and each cell as it was stored."""
    match _parsed(text, "own.bad_table"):
        case {
            "rows": str(rows),
            "columns": str(columns),
            "template": str(template),
            "cells": [*cells],
        }:
            values = empty_table(rows, columns)
            shape = [len(row) if isinstance(row, list) else 0 for row in cells]
            if shape == [len(values.columns)] * len(values.rows):
                stored = [[str(cell) for cell in row] for row in cells]
                is_number = re.compile(rf"-?[0-9]{{1,{MOST_DIGITS}}}").fullmatch
                numbers = [[int(c) if is_number(c) else None for c in row] for row in stored]
                return values._replace(cells=numbers), template, stored
    raise InputError("own.bad_table")


def _parsed(text: str, error: str) -> Any:
    try:
        return json.loads(text.removeprefix("\ufeff"))
    except (ValueError, RecursionError):
        raise InputError(error) from None
