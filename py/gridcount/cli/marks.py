"""A class's sheet in the terminal."""

from ..classes.export import diagnosis
from ..classes.sheet import Row, Sheet
from ..core.messages import in_language, translate
from .verdict import indented, spelled_out, titled


def as_text(sheet: Sheet, language: str) -> str:
    """Each student's findings, the scores, and last, where the eye lands, the groups."""
    students = sheet["students"]
    findings = [_findings(row, language) for row in students if row["remarks"] or row["input"]]
    scores = "\n".join((in_language(sheet["basis"], language), *map(_line, students)))
    groups = [
        f"{translate('grade.count', language, count=len(group['students']))} · "
        f"{in_language(group['title'], language)}\n{indented(', '.join(group['students']))}"
        + _input(group["input"], language)
        for group in sheet["groups"]
    ]
    return "\n\n".join((*findings, scores, *groups)) + "\n"


def _line(row: Row) -> str:
    """A test is a dot if it was passed, and else its verdict's first letter. Any name fits last."""
    marks = "".join("." if mark == "AC" else mark[0] for mark in row["marks"])
    time, memory = ("–" if n is None else n for n in (row["milliseconds"], row["megabytes"]))
    name = spelled_out(row["name"])
    return f"{row['score_text']:>4}  {marks}  {time:>5} ms {memory:>4} MB  {name}"


def _findings(row: Row, language: str) -> str:
    headline = f"{row['name']}: {in_language(row['headline'], language)}"
    lines = [*map(spelled_out, (headline, *diagnosis(row, language)))]
    lines += [indented(row["detail"])] if row["detail"] else []
    outputs = {"grade.column.expected": row["expected"], "grade.column.actual": row["actual"]}
    listings = (
        "\n" + titled(translate(key, language), text, language)
        for key, text in outputs.items()
        if row["expected"] is not None
    )
    return "\n".join(lines) + _input(row["input"], language, row["minimal"]) + "".join(listings)


def _input(text: str | None, language: str, minimal: bool = False) -> str:
    title = translate("check.input" if minimal else "grade.column.input", language)
    return "" if text is None else f"\n{title}\n{indented(text)}"
