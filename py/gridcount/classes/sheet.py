"""The class as a whole: its rows under the rule on files, and its groups by what went wrong."""

from collections import defaultdict
from collections.abc import Iterable
from typing import TypedDict

from ..core.messages import Translated, in_every_language, translate, translated
from ..jobs.file_rule import said
from ..programs.results import ACCEPTED, CANNOT_TELL, MARKS, NOT_JUDGED, WRONG_ANSWER
from .exam import Paper
from .links import link
from .marking import Marked, blank_row

FILE_RULE = "file_rule"


class Row(Marked):
    """A student on the sheet. A score that is not known is never written as a number."""

    score_text: str


class Group(TypedDict):
    """Students with one `cause`, the least `input` of any of them, and a `link` to explain it."""

    cause: str
    title: Translated
    students: list[str]
    input: str | None
    link: str | None


class Sheet(TypedDict):
    """`basis` says what the score is a share of, and gives the mean of those that are known."""

    puzzle: str
    title: str
    strict: bool
    basis: Translated
    tests: list[str]
    students: list[Row]
    groups: list[Group]


def sheet_of(paper: Paper, rows: Iterable[Marked | str]) -> Sheet:
    """If the paper is strict, a breach of the rule on files scores 0. Otherwise it is a warning.

    A student who has not been marked is given by name.
    """
    strict, total = paper["strict"], paper["total"]
    students = [
        blank_row(paper, row, NOT_JUDGED) if isinstance(row, str) else _under_the_rule(row, strict)
        for row in rows
    ]
    scores = [row["score"] for row in students if row["score"] is not None]

    def basis(language: str) -> str:
        key = "grade.basis" if total is None else "grade.basis_of_points"
        parts = [translate(key, language, count=len(paper["tests"]), total=total)]
        if strict:
            rule = "grade.strict" if paper["files"] else "grade.no_rule"
            parts.append(translate(rule, language, file=paper["files"]))
        if scores:
            mean = f"{sum(scores) / len(scores):.1f}"
            parts.append(translate("grade.mean", language, count=len(scores), mean=mean))
        return ("" if language == "zh" else " ").join(parts)

    return {
        "puzzle": paper["puzzle"],
        "title": paper["title"],
        "strict": strict,
        "basis": in_every_language(basis),
        "tests": paper["tests"],
        "students": [{**row, "score_text": _score_text(row)} for row in students],
        "groups": _groups(paper, students) + _warned(students),
    }


def _under_the_rule(row: Marked, strict: bool) -> Marked:
    remarks = [said("grade.zero" if strict else "grade.warning", each) for each in row["breaches"]]
    if not (strict and remarks):
        return row | {"remarks": row["remarks"] + remarks}
    return row | {
        "verdict": FILE_RULE,
        "headline": translated("verdict.file_rule"),
        "score": 0,
        "at_least": 0,
        "remarks": remarks + row["remarks"],
    }


def _score_text(row: Marked) -> str:
    if row["verdict"] == NOT_JUDGED:
        return MARKS[NOT_JUDGED]
    if row["score"] is not None:
        return str(row["score"])
    return f"≥{row['at_least']}" if row["at_least"] else MARKS[CANNOT_TELL]


def _cause(row: Marked) -> tuple[str, str]:
    """What went wrong. Wrong answers with no known cause are alike only if their inputs are."""
    if row["verdict"] in (FILE_RULE, CANNOT_TELL):
        return row["verdict"], ""
    if row["mistake"]:
        return f"mistake.{row['mistake']}", ""
    if row["hazard"]:
        return f"hazard.{row['hazard']}", ""
    return row["verdict"], (row["input"] or "") if row["verdict"] == WRONG_ANSWER else ""


def _groups(paper: Paper, students: list[Marked]) -> list[Group]:
    alike = defaultdict(list)
    for row in students:
        if row["verdict"] not in (ACCEPTED, NOT_JUDGED):
            alike[_cause(row)].append(row)
    groups: list[Group] = []
    for (cause, _), rows in alike.items():
        inputs = [row["input"] for row in rows if row["input"] and cause != FILE_RULE]
        text = min(inputs, key=lambda text: (len(text), text), default=None)
        explained = text if paper["puzzle"] != "own" and not f"{text}".endswith("…") else None
        is_own_sentence = cause.startswith("mistake.")
        groups.append(
            {
                "cause": cause,
                "title": translated(cause if is_own_sentence else f"grade.group.{cause}"),
                "students": [row["name"] for row in rows],
                "input": text,
                "link": explained and link(f"{paper['puzzle']}/explain", {"input": explained}),
            }
        )
    # Among groups of one size, those with something to teach come first.
    return sorted(groups, key=lambda group: (-len(group["students"]), group["input"] is None))


def _warned(students: list[Marked]) -> list[Group]:
    """Those who broke the rule on files at no cost, which their scores do not show."""
    names = [row["name"] for row in students if row["breaches"] and row["verdict"] != FILE_RULE]
    if not names:
        return []
    title = translated("grade.group.warned")
    return [{"cause": "warned", "title": title, "students": names, "input": None, "link": None}]
