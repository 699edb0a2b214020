"""A check in the terminal: its progress, and its report in words."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from ..core.errors import quote
from ..core.messages import in_language, translate
from ..jobs.check.wording import Worded
from ..jobs.faults import FaultReply
from ..jobs.score import SubtaskResult
from ..problem.comparing import Difference, Excerpt

MOST_LINES, MOST_COLUMNS = 20, 200


@contextmanager
def show_progress(status: Callable[[], str]) -> Iterator[Callable[[], None]]:
    """Gives a function that redraws a status line. The line is wiped at the end."""

    def show(line: Callable[[], str]) -> None:
        if sys.stderr.isatty():
            print(f"\r{line():<40}\r", end="", file=sys.stderr, flush=True)

    try:
        yield lambda: show(status)
    finally:
        show(str)


def as_text(report: Worded, language: str, counterexample: list[str] | None = None) -> str:
    """The verdict, the `counterexample`, the logs and the score, a paragraph each."""

    def listing(key: str, text: str | None, marked: int | None = None, file: str = "") -> str:
        title = translate(f"check.{key}", language, file=quote(file))
        return titled(title, text, language, marked)

    sentences = (report["headline"], *report["remarks"])
    said = "\n".join(in_language(sentence, language) for sentence in sentences)
    parts = ["\n".join(map(spelled_out, said.split("\n")))]
    if report["detail"]:
        parts.append(indented(report["detail"]))
    if counterexample is not None:
        parts += counterexample
    elif report["input"] is not None:
        parts.append(listing("input" if report["minimal"] else "some_input", report["input"]))
        parts.append(listing("expected", report["expected"], report["first_difference"]))
        parts.append(listing("actual", report["actual"], report["first_difference"]))
    if (repeat := report["repeat"]) and repeat["actual"] != report["actual"]:
        parts.append(listing("repeat", repeat["actual"]))
    parts += (listing(log["stream"], log["text"], file=log["file"]) for log in report["logs"])
    if report["scoreline"]:
        rows = map(subtask_line, report["subtasks"])
        parts.append("\n".join((in_language(report["scoreline"], language), *rows)))
    return "\n\n".join(parts)


def subtask_line(subtask: SubtaskResult) -> str:
    """Its points, and its tests' marks."""
    verdicts = " ".join(f"{test['mark']:<3}" for test in subtask["tests"])
    points = f"{subtask['score']:>2}/{subtask['points']}"
    return f"    {spelled_out(subtask['label']):<16}{points}  {verdicts}".rstrip()


def difference_as_text(difference: Difference, language: str) -> list[str]:
    """The same place in both outputs, marked."""

    def excerpt(key: str, part: Excerpt) -> str:
        title = translate(key, language, line=part["line"], column=part["column"])
        if not (part["before"] or part["marked"] or part["after"]):
            return titled(title, "", language)
        return f"{title}\n" + indented(f"{part['before']}»{part['marked']}«{part['after']}")

    return [
        excerpt("own.expected", difference["expected"]),
        excerpt("own.actual", difference["actual"]),
    ]


def fault_as_text(fault: FaultReply, language: str) -> str:
    """What went wrong with a program that is not under test."""
    lines = [in_language(each, language) for each in (fault["headline"], *fault["remarks"])]
    if fault["detail"]:
        lines.append(indented(fault["detail"]))
    for key, text in (("own.its_input", fault["input"]), ("own.its_output", fault["output"])):
        if text:
            lines += (translate(key, language), indented(text))
    return "\n".join(lines)


def titled(title: str, text: str | None, language: str, marked: int | None = None) -> str:
    """A program's text under a title, or a word to say that there is none."""
    return f"{title}\n{indented(text or translate('check.nothing', language), marked)}"


def indented(text: str, marked: int | None = None) -> str:
    """A program's text for the terminal: cut short, with control characters spelled out."""
    lines = text.rstrip("\n").split("\n")
    marked = marked if len(lines) > 1 else None
    # The start and the end are kept, unless that would leave out the line that is marked.
    resumes = min(len(lines) - MOST_LINES // 2, (marked or len(lines)) - 3)
    resumes = max(resumes, MOST_LINES // 2)
    shown: list[str] = []
    for index, line in enumerate(lines):
        if index < MOST_LINES // 2 or resumes <= index < resumes + MOST_LINES // 2:
            cut = line[:MOST_COLUMNS] + "…" * (len(line) > MOST_COLUMNS)
            margin = "  > " if index + 1 == marked else "    "
            shown.append(margin + spelled_out(cut))
        elif shown[-1] != "    …":
            shown.append("    …")
    return "\n".join(shown)


def spelled_out(line: str) -> str:
    """A terminal obeys control characters."""
    return "".join(c if c.isprintable() else repr(c)[1:-1] for c in line)
