"""A class as the page marks it: the page makes each run in another worker, and reports back."""

import json
from functools import partial
from typing import TypedDict

from ..check.browser.plan import Plan, plan_for
from ..check.browser.results import PageBuild, PageRun, Reading, failure_of
from ..check.problem import SOLUTION, Ask, Asking
from ..check.run import Run
from ..core.errors import InputError
from ..core.messages import language_of
from ..core.puzzle import Puzzle
from ..core.views import Decoded, file_bytes
from ..own.views import Built
from . import exam as exams
from .data import GivenTest, read_tests
from .exam import Exam, Paper
from .export import as_csv, as_html
from .files import Allowance, File, is_source, is_test, path_of
from .marking import Marked, mark, source_of, unmarked
from .roll import Entry, read_roll
from .sheet import Sheet, sheet_of


class Dropped(TypedDict):
    """A file by its path. `data` is in base 64, and empty if the file was not wanted."""

    path: str
    size: int
    data: str


class Wanted(TypedDict):
    """For each file, whether to read it."""

    wanted: list[bool]


class Roll(TypedDict):
    """The class."""

    entries: list[Entry]


class Tests(TypedDict):
    """A coach's own tests."""

    tests: list[GivenTest]


class Turn(TypedDict):
    """The `next` run to make; or, with none, what the work came to."""

    next: Ask | None
    paper: Paper | None
    row: Marked | None


_exams: dict[str, Exam] = {}
_work: dict[str, tuple[Asking[Turn], dict[str, Reading], Ask]] = {}


def wanted(files: list[Dropped], tests: bool = False) -> Wanted:
    """Which files to read for a class, or for its `tests`. Too many are refused unread."""
    allowance, listed = Allowance(is_test if tests else is_source), _listed(files)
    allowance.admit(listed)
    return {"wanted": [*map(allowance.will_read, listed)]}


def roll(files: list[Dropped], name: str = "", puzzle: Puzzle | None = None) -> Roll:
    """Who is in the class. With no `puzzle`, it is a visitor's problem."""
    return {"entries": read_roll(_listed(files), exams.file_names(puzzle, name))}


def tests(files: list[Dropped]) -> Tests:
    """The tests among the files."""
    return {"tests": read_tests(_listed(files))}


def begin(
    exam: str,
    name: str,
    fields: dict[str, str],
    tests: list[GivenTest],
    programs: list[Built],
    puzzle: Puzzle | None = None,
) -> Turn:
    """Set up the exam named `exam`: a puzzle's, or on `tests`, or else on what `programs` make."""
    sources = {} if puzzle or tests else exams.helper_sources(fields)
    builds = {each["role"]: each["build"] for each in programs}
    if builds.keys() != sources.keys():
        raise InputError("bad_request", detail="programs")

    def preparing() -> Asking[Turn]:
        if puzzle or tests:
            made = exams.of_puzzle(puzzle, name) if puzzle else exams.of_tests(tests, fields, name)
        else:
            failures = {role: failure_of(builds[role], sources[role]) for role in sources}
            made = yield from exams.of_programs(fields, failures, name)
        _exams[exam] = made
        return {"next": None, "paper": made.paper, "row": None}

    return _advance(exam, preparing(), {role: Reading(s) for role, s in sources.items()}, None)


def plan(exam: str, entry: Entry) -> Plan:
    """How to build an entry."""
    return plan_for(source_of(entry), "", False, _exam(exam).megabytes)


def start(exam: str, job: str, entry: Entry, build: PageBuild) -> Turn:
    """Begin marking, under the name `job`, an entry that the page has tried to build."""
    known, source = _exam(exam), source_of(entry)

    def marking() -> Asking[Turn]:
        if entry["lack"]:
            return {"next": None, "paper": None, "row": unmarked(known, entry)}
        row = yield from mark(known, entry, failure_of(build, source))
        return {"next": None, "paper": None, "row": row}

    sources = {**(known.helpers.sources if known.helpers else {}), SOLUTION: source}
    return _advance(job, marking(), {role: Reading(s) for role, s in sources.items()}, None)


def step(job: str, run: PageRun) -> Turn:
    """Report the run that was asked for."""
    if job not in _work:
        raise InputError("check.unknown")
    asks, readings, ask = _work.pop(job)
    return _advance(job, asks, readings, readings[ask.program].run(run))


def drop(exam: str) -> Turn:
    """Forget an exam, and every job whose name starts with its name."""
    _exams.pop(exam, None)
    for job in [job for job in _work if job.startswith(exam)]:
        del _work[job]
    return {"next": None, "paper": None, "row": None}


def sheet(marked: str, strict: bool = False) -> Sheet:
    """The class so far. `marked` is the JSON of `[paper, rows]`, as the other views gave them."""
    try:
        paper, rows = json.loads(marked)
        return sheet_of(paper, rows, strict)
    except (ValueError, TypeError, KeyError, RecursionError):
        raise InputError("bad_request", detail="marked") from None


def export(
    marked: str, strict: bool = False, form: str = "", language: str = "", site: str = ""
) -> Decoded:
    """The sheet in the `form` "html", or else as CSV, with links to the page at `site`."""
    write = as_html if form == "html" else as_csv
    return {"text": write(sheet(marked, strict), language_of(language), site)}


def _exam(name: str) -> Exam:
    if name not in _exams:
        raise InputError("check.unknown")
    return _exams[name]


def _listed(files: list[Dropped]) -> list[File]:
    return [File(path_of(f["path"]), f["size"], partial(file_bytes, f["data"])) for f in files]


def _advance(job: str, asks: Asking[Turn], readings: dict[str, Reading], run: Run | None) -> Turn:
    try:
        ask = next(asks) if run is None else asks.send(run)
    except StopIteration as stop:
        last: Turn = stop.value
        return last
    _work[job] = asks, readings, ask
    return {"next": ask, "paper": None, "row": None}
