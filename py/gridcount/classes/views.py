"""What the Grade tab asks for. Each student is a job, so that they run side by side."""

import json
from typing import TypedDict

from ..core.errors import InputError
from ..core.messages import language_of
from ..core.puzzle import Puzzle
from ..core.views import Decoded
from ..jobs.puzzles import marked_problem
from ..jobs.views import problem_in
from ..problem.blob import Blob
from ..problem.files import Dropped, listed
from ..problem.model import Problem, Test
from ..problem.stored import KeptCase
from ..programs.asks import Job, Work
from . import marking
from .exam import Paper, exam_on, file_names, generated_tests, under_the_rule
from .export import as_csv, as_html
from .roll import Entry, read_roll
from .sheet import Sheet, sheet_of


class Subject(TypedDict):
    """A visitor's problem, unless there is a puzzle, and the coach's choices."""

    fields: dict[str, str]
    files: list[Dropped]
    name: str
    strict: bool


class Roll(TypedDict):
    """The class."""

    entries: list[Entry]


class Setting(TypedDict):
    """An exam's `paper`, once it is ready, and the tests that were generated for it."""

    paper: Paper | None
    generated: list[KeptCase]


class Marking(TypedDict):
    """A student's row, once it is ready."""

    row: marking.Marked | None


def roll(files: list[Dropped], name: str = "", puzzle: Puzzle | None = None) -> Roll:
    """Who is in the class. With no `puzzle`, it is a visitor's problem."""
    return {"entries": read_roll(listed(files), file_names(puzzle, name))}


def exam(subject: Subject, puzzle: Puzzle | None = None) -> Work[Setting]:
    """Setting the exam."""
    problem = _problem(subject, puzzle)
    ready: Setting = {"paper": None, "generated": []}

    def run() -> Job[None]:
        tests = [] if puzzle else (yield from generated_tests(problem))
        ready["paper"] = exam_on(problem, subject["strict"], puzzle, subject["fields"], tests).paper
        ready["generated"] = [
            {"input": test.input.read(), "output": test.answer.read() if test.answer else ""}
            for test in tests
        ]

    return Work(run(), lambda: ready)


def mark(
    subject: Subject, generated: list[KeptCase], entry: Entry, puzzle: Puzzle | None = None
) -> Work[Marking]:
    """Mark one student on the exam that was set."""
    problem = _problem(subject, puzzle)
    tests = [
        Test(str(number), Blob.of(case["input"]), Blob.of(case["output"]))
        for number, case in enumerate(generated)
    ]
    if not (tests or problem.tests):
        raise InputError("bad_request", detail="generated")
    known = exam_on(problem, subject["strict"], puzzle, subject["fields"], tests)
    ready: Marking = {"row": None}

    def run() -> Job[None]:
        ready["row"] = yield from marking.mark(known, entry)

    return Work(run(), lambda: ready)


def sheet(marked: str) -> Sheet:
    """The class so far. `marked` is the JSON of `[paper, rows]`, as the other views gave them."""
    try:
        return sheet_of(*json.loads(marked))
    except (ValueError, TypeError, KeyError, RecursionError):
        raise InputError("bad_request", detail="marked") from None


def export(marked: str, form: str = "", language: str = "", site: str = "") -> Decoded:
    """The sheet in the `form` "html", or else as CSV, with links to the page at `site`."""
    write = as_html if form == "html" else as_csv
    return {"text": write(sheet(marked), language_of(language), site)}


def _problem(subject: Subject, puzzle: Puzzle | None) -> Problem:
    problem = marked_problem(puzzle) if puzzle else problem_in(subject["fields"], subject["files"])
    return under_the_rule(problem, subject["name"], subject["strict"])
