"""Marks that take no run, and how a score is written."""

from ..core.messages import translated
from ..programs.results import CANNOT_TELL, MARKS, NOT_JUDGED
from .records import Entry, Mark, Paper

NO_ENTRY = "no_entry"
FILE_RULE = "file_rule"


def blank_mark(paper: Paper, verdict: str) -> Mark:
    """That of a program which has not been run."""
    return {
        "verdict": verdict,
        "score": None,
        "at_least": 0,
        "marks": [MARKS[NOT_JUDGED]] * len(paper["tests"]),
        "subtasks": [],
        "milliseconds": None,
        "megabytes": None,
        "standard": None,
        "test": None,
        "input": None,
        "expected": None,
        "actual": None,
        "minimal": False,
        "mistake": None,
        "hazard": None,
        "flaws": [],
        "line": None,
        "detail": None,
        "headline": translated(f"verdict.{verdict}"),
        "remarks": [],
        "breaches": [],
        "link": "",
        "needs_file": False,
    }


def mark_without_running(paper: Paper, entry: Entry) -> Mark | None:
    """If the problem cannot be judged, or there is no source to judge."""
    if paper["obstacle"]:
        return blank_mark(paper, NOT_JUDGED)
    return blank_mark(paper, NO_ENTRY) | {"score": 0} if entry["lack"] else None


def score_text(mark: Mark) -> str:
    """A score that is not known is never written as a number."""
    if mark["verdict"] == NOT_JUDGED:
        return MARKS[NOT_JUDGED]
    return bound_text(mark["score"], mark["at_least"])


def bound_text(score: float | None, at_least: float) -> str:
    """The score, or else what is known of it."""
    if score is not None:
        return str(score)
    return f"≥{at_least}" if at_least else MARKS[CANNOT_TELL]
