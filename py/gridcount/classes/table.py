"""A sheet as rows of cells, and as CSV. A visitor's text is only ever text in a spreadsheet."""

import csv
import io
import re
import unicodedata
from datetime import date

from ..core.messages import LANGUAGES, in_language, translate
from .sheet import Cell, Row, Sheet

Value = str | float | date | None

_MOST_IN_A_CELL = 32_000
_DETAILS = ("input", "expected", "actual", "diagnosis", "file", "link")
# What a spreadsheet would take for a number, a date, a time or a truth, and rewrite.
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_CONVERTED = re.compile(
    rf"(?=.*\d)(?:[-+/.:,%$¥()e年月日\d]|{_MONTH}| ?[ap]m| (?=\d+[/:]))++|true|false", re.IGNORECASE
)
_SURVIVING = re.compile(r"0|[1-9]\d{0,10}")


def headings(language: str, *keys: str) -> list[str]:
    """Those of some columns."""
    return [translate(f"grade.column.{key}", language) for key in keys]


def diagnosis(cell: Cell, language: str) -> list[str]:
    """All that there is to say of a mark, a sentence each."""
    return [in_language(remark, language) for remark in cell["remarks"]]


def rows_of(sheet: Sheet, language: str, site: str) -> list[list[Value]]:
    """The headings, and a row for each student. A single problem has a column for each test."""
    about: list[Value] = [sheet["title"], date.fromisoformat(sheet["date"])]
    names = [problem["name"] for problem in sheet["problems"]]
    if len(names) == 1:
        numbers = range(1, len(sheet["problems"][0]["tests"]) + 1)
        after = headings(language, "ms", "mb", "rank", "contest", "date", "standard", *_DETAILS)
        first: list[Value] = [*headings(language, "name", "score", "verdict"), *numbers, *after]
        return [first, *(_of_one(row, about, language, site) for row in sheet["students"])]
    each = headings(language, "verdict", "tests", "standard", *_DETAILS)
    first = [
        *headings(language, "name", "total", "rank"),
        *names,
        *headings(language, "contest", "date"),
        *(f"{name}: {heading}" for name in names for heading in each),
    ]
    return [first, *(_of_several(row, about, language, site) for row in sheet["students"])]


def as_csv(sheet: Sheet, language: str, site: str) -> bytes:
    """With a byte order mark, without which Excel reads Chinese as something else."""
    table = io.StringIO()
    for row in rows_of(sheet, language, site):
        csv.writer(table).writerow(_inert(c) if isinstance(c, str) else c for c in row)
    return table.getvalue().encode("utf-8-sig")


def is_our_csv(data: bytes) -> bool:
    """Has it the headings of one of ours?"""
    line = data.partition(b"\n")[0].decode(errors="replace")

    def joined(language: str, *keys: str) -> str:
        return ",".join(headings(language, *keys))

    return any(
        line.startswith(f"\ufeff{joined(each, 'name', 'score', 'verdict')},1")
        or (
            line.startswith(f"\ufeff{joined(each, 'name', 'total', 'rank')},")
            and f",{joined(each, 'contest', 'date')}," in line
        )
        for each in LANGUAGES
    )


def printable(text: str) -> str:
    """As a cell can hold it. A cut link would only give an error, and nothing else is that long."""
    kept = "".join(c if c.isprintable() or c in "\t\r\n\u3000\xa0" else "\ufffd" for c in text)
    return "" if len(kept) > _MOST_IN_A_CELL else kept.rstrip("\n")


def _of_one(row: Row, about: list[Value], language: str, site: str) -> list[Value]:
    [cell] = row["problems"].values()
    return [
        *(row["name"], _score(cell), in_language(cell["headline"], language), *cell["marks"]),
        *(cell["milliseconds"], cell["megabytes"], row["rank"], *about),
        *_details(cell, language, site),
    ]


def _of_several(row: Row, about: list[Value], language: str, site: str) -> list[Value]:
    cells = row["problems"].values()
    values = [row["name"], _score(row), row["rank"], *map(_score, cells), *about]
    for cell in cells:
        values += (in_language(cell["headline"], language), " ".join(cell["marks"]))
        values += _details(cell, language, site)
    return values


def _score(scored: Row | Cell) -> Value:
    return scored["score_text"] if scored["score"] is None else scored["score"]


def _details(cell: Cell, language: str, site: str) -> list[Value]:
    return [
        *(cell["standard"], cell["input"], cell["expected"], cell["actual"]),
        *(" ".join(diagnosis(cell, language)), cell["file"], cell["link"] and site + cell["link"]),
    ]


def _inert(text: str) -> str:
    """CSV cannot say that a cell is text, quoted or not. Only a leading ' keeps it as it is."""
    text = printable(text)
    plain = unicodedata.normalize("NFKC", text).strip()
    is_formula = plain.startswith(("=", "+", "-", "@")) or text.startswith(("\t", "\r", "\n"))
    is_rewritten = _CONVERTED.fullmatch(plain) and not _SURVIVING.fullmatch(text)
    return f"'{text}" if is_formula or is_rewritten else text
