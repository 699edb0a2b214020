"""A report in words, for the terminal and the page alike."""

from ...core.errors import quote
from ...core.messages import Translated, in_every_language, translate, translated
from ...programs.cpp.diagnostics import SLOW_COMPILE
from ...programs.cpp.dialect import name_of
from ...programs.hints import Hint
from ...programs.results import ACCEPTED, INCOMPLETE, TIME_LIMIT
from ..faults import hazard_in_words, hint_in_words
from ..flaws import flaws_in_words
from .report import HazardFound, Report


class Worded(Report):
    """A report, the verdict's name, what else there is to say, and the score as a line."""

    headline: Translated
    remarks: list[Translated]
    scoreline: Translated | None


def worded(report: Report, command: str = "", summary: list[Translated] | None = None) -> Worded:
    """The report with its sentences. `command` is one that can tell what the page cannot.

    A `summary` of what was tried takes the place of the usual one.
    """
    verdict, repeat = report["verdict"], report["repeat"]
    keys = []
    if verdict in (ACCEPTED, INCOMPLETE) and summary is None:
        keys.append(f"check.{verdict}")
    if doubt := report["doubt"]:
        keys.append(f"doubt.{doubt}")
    # The command line's compiler has the same time, and may be the one that ran out of it.
    if doubt and doubt != SLOW_COMPILE.doubt:
        keys.append("check.can_tell")
    if repeat:
        is_timing = TIME_LIMIT in (verdict, repeat["verdict"])
        keys.append("check.near_the_limit" if is_timing else "check.unsteady")
    if report["line"] not in (None, report["hint_line"]) and not report["hazards"]:
        keys.append("check.line")
    remarks = [translated(key, command=command, **report, **report["passed"]) for key in keys]
    if key := report["hint"]:
        figures = (report["hint_line"] or 0, report["array_megabytes"] or 0)
        remarks.append(hint_in_words(Hint(key, report["word"] or "", *figures)))
    if report["first_difference"] and "\n" in f"{report['expected']}".strip():
        remarks.append(translated("check.first_difference", **report))
    if message := report["message"]:
        remarks.insert(0, translated("judge.checker_said", message=message))
    frame = "hazard.warning" if verdict == ACCEPTED else ""
    remarks += (_hazard(hazard, frame) for hazard in report["hazards"])
    remarks += flaws_in_words(report["flaws"])
    if mistake := report["mistake"]:
        remarks.append(in_every_language(lambda language: _mistake(mistake, language)))
    remarks += map(elsewhere, report["other_hazards"])
    return {
        **report,
        "headline": translated(f"verdict.{verdict}"),
        "remarks": remarks + (summary or []) + _on_the_judge(report) + _on_the_build(report),
        "scoreline": _scoreline(report),
    }


def elsewhere(hazard: HazardFound) -> Translated:
    """A hazard on a failed test that is not the counterexample."""
    return _hazard(hazard, "hazard.elsewhere")


def _on_the_judge(report: Report) -> list[Translated]:
    """What the real judge would have made of a program that fails here."""
    subtasks, score, text = report["subtasks"], report["score"], report["input"]
    remarks = []
    has_full_marks = subtasks and all(subtask["passed"] for subtask in subtasks)
    if has_full_marks and text is not None and not report["doubt"] and not report["repeat"]:
        remarks.append(translated("check.full_marks", points=score, input=_in_a_line(text)))
    if gap := report["gap"]:
        remarks.append(translated(f"gap.{gap}"))
    return remarks


def _scoreline(report: Report) -> Translated | None:
    subtasks = report["subtasks"]
    won, total = (f"{sum(each[key] for each in subtasks):g}" for key in ("score", "points"))
    sentence = "check.score_so_far" if report["score"] is None else "check.score"
    return translated(sentence, points=won, total=total) if subtasks else None


def _in_a_line(text: str) -> str:
    return quote(" ".join(text.split()))


def _on_the_build(report: Report) -> list[Translated]:
    notes = [translated(f"note.{note}", seed=report["seed"]) for note in report["notes"]]
    if file := report["answer_file"]:
        notes.append(translated("note.answer_file", file=quote(file)))
    if standard := report["standard"]:
        notes.append(translated("note.standard", standard=name_of(standard)))
    return notes


def _hazard(hazard: HazardFound, frame: str) -> Translated:
    def say(language: str) -> str:
        what = hazard_in_words(hazard["kind"], hazard["line"], language)
        shown = _in_a_line(hazard["input"])
        return translate(frame, language, what=what, input=shown) if frame else what

    return in_every_language(say)


def _mistake(name: str, language: str) -> str:
    return translate("check.mistake", language, mistake=translate(f"mistake.{name}", language))
