"""A report in words, for the terminal and the page alike."""

from ..core.errors import quote
from ..core.messages import Translated, in_every_language, translate, translated
from .cpp.dialect import name_of
from .report import HazardFound, Report
from .run import ACCEPTED, INCOMPLETE


class Worded(Report):
    """A report, the verdict's name, what else there is to say, and the score as a line."""

    headline: Translated
    remarks: list[Translated]
    scoreline: Translated | None


def worded(report: Report, command: str = "") -> Worded:
    """The report with its sentences. `command` is one that can tell what the page cannot."""
    verdict, subtasks = report["verdict"], report["subtasks"]
    keys = []
    if verdict in (ACCEPTED, INCOMPLETE):
        keys.append(f"check.{verdict}")
    if report["doubt"]:
        keys += [f"doubt.{report['doubt']}", "check.can_tell"]
    if report["line"] and not report["hazards"]:
        keys.append("check.line")
    if report["hint"]:
        keys.append(f"hint.{report['hint']}")
    remarks = [translated(key, command=command, **report, **report["passed"]) for key in keys]
    remarks += (_hazard(hazard, verdict == ACCEPTED) for hazard in report["hazards"])
    if mistake := report["mistake"]:
        remarks.append(in_every_language(lambda language: _mistake(mistake, language)))
    total = sum(subtask["points"] for subtask in subtasks)
    scoreline = translated("check.score", points=report["score"], total=total)
    return {
        **report,
        "headline": translated(f"verdict.{verdict}"),
        "remarks": remarks + _on_the_build(report),
        "scoreline": scoreline if subtasks else None,
    }


def _on_the_build(report: Report) -> list[Translated]:
    notes = [translated(f"note.{note}") for note in report["notes"]]
    if standard := report["standard"]:
        notes.append(translated("note.standard", standard=name_of(standard)))
    return notes


def _hazard(hazard: HazardFound, passed: bool) -> Translated:
    def say(language: str) -> str:
        key = "hazard.at_line" if hazard["line"] else "hazard.in_library"
        where = translate(key, language, line=hazard["line"])
        what = translate(f"hazard.{hazard['kind']}", language, where=where)
        shown = quote(" ".join(hazard["input"].split()))
        return translate("hazard.warning", language, what=what, input=shown) if passed else what

    return in_every_language(say)


def _mistake(name: str, language: str) -> str:
    return translate("check.mistake", language, mistake=translate(f"mistake.{name}", language))
