"""A report in words, for the terminal and the page alike."""

from ..core.messages import Translated, in_every_language, translate, translated
from .report import Report
from .run import ACCEPTED, INCOMPLETE


class Worded(Report):
    """A report, the verdict's name, what else there is to say, and the score as a line."""

    headline: Translated
    remarks: list[Translated]
    scoreline: Translated | None


def worded(report: Report) -> Worded:
    """The report with its sentences."""
    verdict, subtasks = report["verdict"], report["subtasks"]
    keys = []
    if verdict in (ACCEPTED, INCOMPLETE):
        keys.append(f"check.{verdict}")
    if report["line"]:
        keys.append("check.line")
    if report["hint"]:
        keys.append(f"hint.{report['hint']}")
    remarks = [translated(key, **report, **report["passed"]) for key in keys]
    if mistake := report["mistake"]:
        remarks.append(in_every_language(lambda language: _mistake(mistake, language)))
    total = sum(subtask["points"] for subtask in subtasks)
    scoreline = translated("check.score", points=report["score"], total=total)
    return {
        **report,
        "headline": translated(f"verdict.{verdict}"),
        "remarks": remarks,
        "scoreline": scoreline if subtasks else None,
    }


def _mistake(name: str, language: str) -> str:
    return translate("check.mistake", language, mistake=translate(f"mistake.{name}", language))
