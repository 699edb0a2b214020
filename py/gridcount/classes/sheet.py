"""The class as a whole: students by problems, with totals, ranks, and groups by what went wrong."""

import datetime
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import TypedDict

from ..core.messages import Translated, in_every_language, translate, translated
from ..problem.limits import MOST_SOURCE
from ..programs.results import ACCEPTED, CANNOT_TELL, MARKS, NOT_JUDGED, WRONG_ANSWER
from .links import link
from .marks import FILE_RULE, blank_mark, bound_text, mark_without_running, score_text
from .records import Entry, Mark, Paper, Student

_MOST_OTHERS = 5


class Cell(Mark):
    """A student's mark on one problem. A score that is not known is never written as a number."""

    file: str
    others: list[str]
    score_text: str


class Row(TypedDict):
    """A student. Their total is None, and they have no rank, while any problem's score is.

    A problem on which nobody can be judged is left out of the total that is ranked, `at_least`.
    """

    name: str
    score: float | None
    at_least: float
    score_text: str
    rank: int | None
    problems: dict[str, Cell]


class Group(TypedDict):
    """Students with one `cause`, the least `input` of any of them, and a `link` to explain it."""

    cause: str
    title: Translated
    students: list[str]
    input: str | None
    link: str | None


class Column(TypedDict):
    """A problem. `basis` says what the score is a share of, and gives the mean."""

    name: str
    puzzle: str
    title: str
    strict: bool
    total: float
    basis: Translated
    notes: list[Translated]
    tests: list[str]
    groups: list[Group]


class Sheet(TypedDict):
    """`notes` are for the coach, and say who `needs_file`."""

    title: str
    date: str
    problems: list[Column]
    students: list[Row]
    notes: list[Translated]


def sheet_of(
    title: str,
    date: str,
    papers: Sequence[Paper],
    students: Sequence[Student],
    marks: Mapping[str, Mark],
) -> Sheet:
    """An entry whose key is not among the `marks` is not judged."""
    day = datetime.date.fromisoformat(date)
    rows = [_row(student, papers, marks) for student in students]
    judged = [paper["name"] for paper in papers if not paper["obstacle"]]
    ranked = [
        row
        for row in rows
        if judged and all(row["problems"][name]["score"] is not None for name in judged)
    ]
    for row in ranked:
        row["rank"] = 1 + sum(other["at_least"] > row["at_least"] for other in ranked)
    names = ", ".join(row["name"] for row in rows if needs_file(row))
    return {
        "title": title,
        "date": day.isoformat(),
        "problems": [_column(paper, rows) for paper in papers],
        "students": rows,
        "notes": [translated("grade.need_files", students=names)] if names else [],
    }


def needs_file(row: Row) -> bool:
    """Is any of their failing inputs too long for a link?"""
    return any(cell["needs_file"] for cell in row["problems"].values())


def _row(student: Student, papers: Sequence[Paper], marks: Mapping[str, Mark]) -> Row:
    cells = {each["name"]: _cell(each, student["entries"][each["name"]], marks) for each in papers}
    # Scores are in hundredths, which floats do not add exactly.
    hundredths = sum(round(100 * cell["at_least"]) for cell in cells.values())
    won = hundredths / 100 if hundredths % 100 else hundredths // 100
    score = won if all(cell["score"] is not None for cell in cells.values()) else None
    is_unjudged = all(cell["verdict"] == NOT_JUDGED for cell in cells.values())
    return {
        "name": student["name"],
        "score": score,
        "at_least": won,
        "score_text": MARKS[NOT_JUDGED] if is_unjudged else bound_text(score, won),
        "rank": None,
        "problems": cells,
    }


def _cell(paper: Paper, entry: Entry, marks: Mapping[str, Mark]) -> Cell:
    mark = mark_without_running(paper, entry) or marks.get(entry["key"])
    mark = mark or blank_mark(paper, NOT_JUDGED)
    cell: Cell = {
        **mark,
        "file": entry["file"],
        "others": entry["others"],
        "score_text": score_text(mark),
    }
    cell["remarks"] = mark["remarks"] + _on_the_file(entry)
    return cell


def _on_the_file(entry: Entry) -> list[Translated]:
    file, others = entry["file"], ", ".join(entry["others"][:_MOST_OTHERS])
    remarks = []
    if entry["lack"]:
        remarks.append(translated(f"grade.lack.{entry['lack']}", file=file, most=MOST_SOURCE))
    if entry["is_guess"]:
        remarks.append(translated("grade.guessed", file=file))
    if others:
        key = "grade.passed_over" if entry["lack"] else "grade.chosen"
        remarks.append(translated(key, file=file, others=others))
    return remarks


def _column(paper: Paper, rows: Sequence[Row]) -> Column:
    cells = {row["name"]: row["problems"][paper["name"]] for row in rows}
    scores = [cell["score"] for cell in cells.values() if cell["score"] is not None]
    return {
        "name": paper["name"],
        "puzzle": paper["puzzle"],
        "title": paper["title"],
        "strict": paper["strict"],
        "total": 100 if paper["total"] is None else paper["total"],
        "basis": paper["obstacle"] or in_every_language(lambda to: _basis(paper, scores, to)),
        "notes": paper["notes"],
        "tests": paper["tests"],
        "groups": _groups(paper, cells) + _warned(cells),
    }


def _basis(paper: Paper, scores: Sequence[float], language: str) -> str:
    key = "grade.basis" if paper["total"] is None else "grade.basis_of_points"
    parts = [translate(key, language, count=len(paper["tests"]), total=paper["total"])]
    if paper["strict"] and paper["files"]:
        parts.append(translate("grade.strict", language, file=paper["files"]))
    elif paper["strict"] and not paper["places"]:
        parts.append(translate("grade.no_rule", language))
    if scores:
        mean = f"{sum(scores) / len(scores):.1f}"
        parts.append(translate("grade.mean", language, count=len(scores), mean=mean))
    return ("" if language == "zh" else " ").join(parts)


def _cause(mark: Mark) -> tuple[str, str]:
    """What went wrong. Wrong answers with no known cause are alike only if their inputs are."""
    if mark["verdict"] in (FILE_RULE, CANNOT_TELL):
        return mark["verdict"], ""
    if mark["mistake"]:
        return f"mistake.{mark['mistake']}", ""
    if mark["hazard"]:
        return f"hazard.{mark['hazard']}", ""
    return mark["verdict"], (mark["input"] or "") if mark["verdict"] == WRONG_ANSWER else ""


def _groups(paper: Paper, cells: Mapping[str, Cell]) -> list[Group]:
    alike = defaultdict(list)
    for name, cell in cells.items():
        if cell["verdict"] not in (ACCEPTED, NOT_JUDGED):
            alike[_cause(cell)].append(name)
    groups: list[Group] = []
    for (cause, _), names in alike.items():
        inputs = [text for name in names if (text := cells[name]["input"]) and cause != FILE_RULE]
        text = min(inputs, key=lambda text: (len(text), text), default=None)
        explained = text if paper["puzzle"] != "own" and not f"{text}".endswith("…") else None
        is_own_sentence = cause.startswith("mistake.")
        groups.append(
            {
                "cause": cause,
                "title": translated(cause if is_own_sentence else f"grade.group.{cause}"),
                "students": names,
                "input": text,
                "link": explained and link(f"{paper['puzzle']}/explain", {"input": explained}),
            }
        )
    # Among groups of one size, those with something to teach come first.
    return sorted(groups, key=lambda group: (-len(group["students"]), group["input"] is None))


def _warned(cells: Mapping[str, Cell]) -> list[Group]:
    """Those who broke the rule on files at no cost, which their scores do not show."""
    names = [name for name, c in cells.items() if c["breaches"] and c["verdict"] != FILE_RULE]
    if not names:
        return []
    title = translated("grade.group.warned")
    return [{"cause": "warned", "title": title, "students": names, "input": None, "link": None}]
