"""A check in the terminal: its progress, and its report in words."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..check.checker import Checker
from ..check.report import Report
from ..check.wording import worded
from ..core.messages import in_language, translate

MOST_LINES, MOST_COLUMNS = 20, 200


@contextmanager
def show_progress(checker: Checker, language: str) -> Iterator[Callable[[], None]]:
    """Gives a function that redraws a status line. The line is wiped at the end."""

    def show(status: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{status:<40}\r", end="", file=sys.stderr, flush=True)

    def redraw() -> None:
        ran, tests = len(checker.outcomes), len(checker.inputs)
        show(translate(f"check.{checker.phase}", language, ran=ran, tests=tests))

    try:
        yield redraw
    finally:
        show("")


def as_text(report: Report, language: str) -> str:
    """The verdict, the counterexample and the score, a paragraph each."""

    def say(key: str) -> str:
        return translate(f"check.{key}", language)

    words = worded(report)
    sentences = (words["headline"], *words["remarks"])
    parts = ["\n".join(in_language(sentence, language) for sentence in sentences)]
    if report["detail"]:
        parts.append(_indented(report["detail"]))
    if report["input"] is not None:
        listings = {
            "input" if report["minimal"] else "some_input": report["input"],
            "expected": report["expected"],
            "actual": report["actual"],
        }
        parts += (f"{say(k)}\n{_indented(text or say('nothing'))}" for k, text in listings.items())
    if words["scoreline"]:
        lines = [in_language(words["scoreline"], language)]
        for subtask in report["subtasks"]:
            outcome = say("subtask_passed" if subtask["passed"] else "subtask_failed")
            lines.append(f"    {subtask['label']:<16}{subtask['points']:>3}  {outcome}")
        parts.append("\n".join(lines))
    return "\n\n".join(parts)


def _indented(text: str) -> str:
    """A program's text for the terminal: cut short, with control characters spelled out."""
    lines = text.rstrip("\n").split("\n")
    if len(lines) > MOST_LINES:
        lines[MOST_LINES // 2 : -MOST_LINES // 2] = ["…"]
    cut = (line[:MOST_COLUMNS] + "…" * (len(line) > MOST_COLUMNS) for line in lines)
    return "\n".join(
        "    " + "".join(c if c.isprintable() else repr(c)[1:-1] for c in line) for line in cut
    )
