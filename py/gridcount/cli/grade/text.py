"""A class's sheet in the terminal."""

from collections import Counter
from collections.abc import Mapping, Sequence
from unicodedata import east_asian_width

from ...classes.sheet import Cell, Column, Sheet
from ...classes.table import diagnosis, headings
from ...core.messages import in_language, translate
from ..verdict import indented, spelled_out, titled
from .roll import unused_as_text


def as_text(sheet: Sheet, unused: Sequence[str], language: str) -> str:
    """What was left out, each problem, and last, where the eye lands, a contest's totals."""
    parts, is_contest = [unused_as_text(unused, language)], len(sheet["problems"]) > 1
    for problem in sheet["problems"]:
        cells = {row["name"]: row["problems"][problem["name"]] for row in sheet["students"]}
        if is_contest:
            parts.append(spelled_out(f"== {problem['title']} =="))
        parts += _problem(problem, cells, language)
    if is_contest:
        parts.append(_totals(sheet, language))
    return "\n\n".join(filter(None, parts)) + "\n"


def _problem(problem: Column, cells: Mapping[str, Cell], language: str) -> list[str]:
    """Each student's findings, the scores, and the groups."""
    basis = spelled_out(in_language(problem["basis"], language))
    if not problem["tests"]:
        return [f"{translate('verdict.not_judged', language)}\n{basis}"]
    findings = [
        _findings(name, c, language) for name, c in cells.items() if c["remarks"] or c["input"]
    ]
    standards = Counter(cell["standard"] for cell in cells.values() if cell["standard"])
    usual = [standard for standard, _ in standards.most_common(1)]
    built = [translate("grade.compiled_as", language, standards=each) for each in usual]
    lines = (_line(name, cell, usual) for name, cell in cells.items())
    groups = [
        f"{translate('grade.count', language, count=len(group['students']))} · "
        f"{in_language(group['title'], language)}\n{indented(', '.join(group['students']))}"
        + _input(group["input"], language)
        for group in problem["groups"]
    ]
    return [*findings, "\n".join((basis, *built, *lines)), *groups]


def _totals(sheet: Sheet, language: str) -> str:
    """Any name fits last."""
    rank, total, name = headings(language, "rank", "total", "name")
    first = [rank, total, *(problem["name"] for problem in sheet["problems"])]
    widths = [max(_width(heading), 6) for heading in first]

    def line(figures: Sequence[str], last: str) -> str:
        padded = (" " * (w - _width(each)) + each for each, w in zip(figures, widths, strict=True))
        return spelled_out("  ".join((*padded, last)))

    lines = [spelled_out(f"== {sheet['title']} {sheet['date']} =="), line(first, name)]
    for row in sheet["students"]:
        scores = (cell["score_text"] for cell in row["problems"].values())
        lines.append(line([str(row["rank"] or "–"), row["score_text"], *scores], row["name"]))
    return "\n".join(lines)


def _width(text: str) -> int:
    return sum(2 if east_asian_width(each) in "WF" else 1 for each in text)


def _line(name: str, cell: Cell, usual: Sequence[str]) -> str:
    """A test is a dot if it was passed, and else its verdict's first letter. Any name fits last."""
    marks = "".join("." if mark == "AC" else mark[0] for mark in cell["marks"])
    time, memory = ("–" if n is None else n for n in (cell["milliseconds"], cell["megabytes"]))
    built = f"  ({cell['standard']})" if cell["standard"] not in (None, *usual) else ""
    return (
        f"{cell['score_text']:>4}  {marks}  {time:>5} ms {memory:>4} MB  {spelled_out(name)}{built}"
    )


def _findings(name: str, cell: Cell, language: str) -> str:
    headline = f"{name}: {in_language(cell['headline'], language)}"
    lines = [*map(spelled_out, (headline, *diagnosis(cell, language)))]
    lines += [indented(cell["detail"])] if cell["detail"] else []
    outputs = {"grade.column.expected": cell["expected"], "grade.column.actual": cell["actual"]}
    listings = (
        "\n" + titled(translate(key, language), text, language)
        for key, text in outputs.items()
        if cell["expected"] is not None
    )
    return "\n".join(lines) + _input(cell["input"], language, cell["minimal"]) + "".join(listings)


def _input(text: str | None, language: str, minimal: bool = False) -> str:
    title = translate("check.input" if minimal else "grade.column.input", language)
    return "" if text is None else f"\n{title}\n{indented(text)}"
