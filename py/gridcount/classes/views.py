"""What the Grade tab asks for.

The page keeps the *lots* (each drop's files, oldest first), the subject, the corrections, and the
marks by key. All else follows from those:

1. The job `contest` gives the papers. It is needed again when the lots or the subject change.
2. `roll` gives the students. To answer a question or to edit the table, add a correction and ask
   again. Nothing is marked while there are questions.
3. The job `mark` is needed once for each entry's `key` that has no mark. Any number may run at
   once. A mark under a key that no entry has is stale, and is ignored.
4. `sheet`, `export` and `handout` take what is known so far.
"""

import json
from typing import Literal, NotRequired, TypedDict

from ..core.errors import InputError
from ..core.messages import language_of
from ..core.puzzle import Puzzle
from ..hosts.page.views import jobs_under_way
from ..jobs.puzzles import marked_problem
from ..jobs.views import problem_in
from ..problem.blob import Blob
from ..problem.files import Dropped, listed
from ..problem.formats.checkers import code_of
from ..problem.formats.handed import Handed
from ..problem.formats.lemon import read_contest, root_of
from ..problem.model import Code, Test
from ..problem.stored import KeptCase
from ..programs.asks import Job, Work, together
from . import marking
from .contest import Contest, Rules, contest_of, single_contest
from .exam import Exam, set_exam
from .export import FORMS, file_name_of, handout_for, handout_names
from .given import SEVERAL_PROBLEMS, tasks_among
from .links import read_returned
from .records import Correction, Entry, Mark, Paper, Returned, Roll
from .roll import opened, read_roll
from .sheet import Sheet, sheet_of


class Subject(TypedDict):
    """What to mark on, and the coach's choices.

    That is the puzzle, if there is one; or else the contest in the latest lot that holds one; or
    else the visitor's problem, whose `fields` and test `files` these are.
    """

    fields: dict[str, str]
    files: list[Dropped]
    name: str
    strict: bool | None
    """Does the rule on files hold? If this does not say, it does in a contest."""
    standard: str
    checkers: dict[str, Dropped]
    """A source for each problem, by name, whose paper `wants_checker`."""


class Setting(TypedDict):
    """A contest's papers, once they are ready, and the tests that were generated for them."""

    title: str
    lot: NotRequired[int]
    """The lot that held it, from 0. It overrides the subject's `fields`, `files` and `name`."""
    papers: list[Paper]
    generated: list[KeptCase]


class Marking(TypedDict):
    """An entry's mark, once it is ready."""

    mark: Mark | None


class Download(TypedDict):
    """A file to save."""

    name: str
    data: bytes


def contest(
    subject: Subject, lots: list[list[Dropped]], puzzle: Puzzle | None = None
) -> Work[Setting]:
    """Read the problems, and see that their checkers, brute forces and generators work."""
    given, lot = _contest(subject, lots, puzzle)
    ready: Setting = {"title": given.title, "papers": [], "generated": []}
    if lot is not None:
        ready["lot"] = lot

    def run() -> Job[None]:
        exams = yield from together([*map(set_exam, given.exams)])
        ready["papers"] = [paper for _, paper in exams]
        ready["generated"] = [
            {"input": test.input.read(), "output": test.answer.read() if test.answer else ""}
            for exam, _ in exams
            for test in exam.generated
        ]

    return Work(run(), lambda: ready)


def roll(lots: list[list[Dropped]], papers: list[Paper], corrections: list[Correction]) -> Roll:
    """Who is in the class. A correction about something that is no longer there does nothing."""
    return read_roll([opened(listed(lot)) for lot in lots], papers, corrections)


def mark(
    subject: Subject,
    lots: list[list[Dropped]],
    generated: list[KeptCase],
    paper: Paper,
    entry: Entry,
    puzzle: Puzzle | None = None,
    lanes: int = 1,
) -> Work[Marking]:
    """Mark one entry. The `lots` may be left empty unless one of them holds the contest.

    The page marks as many at once as it has `lanes`. Those that fall idle run more of its tests.
    """
    exam = _exams(subject, lots, generated, puzzle).get(paper["name"])
    if not exam:
        raise InputError("bad_request", detail="paper")
    ready: Marking = {"mark": None}

    def cores() -> int:
        return max(lanes // jobs_under_way(), 1)

    def run() -> Job[None]:
        ready["mark"] = yield from marking.mark(exam, paper, entry, cores)

    return Work(run(), lambda: ready)


def sheet(marked: str) -> Sheet:
    """The class so far.

    `marked` is the JSON of `{title, date, papers, students, marks}`: the setting's title and
    papers, a date such as 2026-10-17, the roll's students, and the marks by key. The sheet and its
    exports have the students in the order given.
    """
    try:
        return sheet_of(**json.loads(marked))
    except (ValueError, TypeError, KeyError, RecursionError):
        raise InputError("bad_request", detail="marked") from None


def export(
    marked: str, form: Literal["csv", "xlsx", "html"], language: str = "", site: str = ""
) -> Download:
    """The sheet as a file, with links to the page at `site`."""
    whole, language = sheet(marked), language_of(language)
    return {"name": file_name_of(whole, language, form), "data": FORMS[form](whole, language, site)}


def handout(
    subject: Subject,
    lots: list[list[Dropped]],
    generated: list[KeptCase],
    marked: str,
    student: str,
    language: str = "",
    site: str = "",
    puzzle: Puzzle | None = None,
) -> Download:
    """A zip for one student: their findings, and each failing test whole. See `needs_file`."""
    exams = _exams(subject, lots, generated, puzzle)
    whole = sheet(marked)
    for row in whole["students"]:
        if row["name"] == student:
            data = handout_for(row, whole, exams, language_of(language), site)
            return {"name": handout_names(whole)[student], "data": data}
    raise InputError("bad_request", detail="student")


def returned(text: str) -> Returned:
    """The verdict in a link's field `returned`. It is shown before anything is run."""
    return read_returned(text)


def _contest(
    subject: Subject, lots: list[list[Dropped]], puzzle: Puzzle | None
) -> tuple[Contest, int | None]:
    """What to mark on, and the place of the lot that holds it, if one does."""
    rules = Rules(subject["strict"], subject["standard"])
    if puzzle:
        return single_contest(marked_problem(puzzle), subject["name"], rules, puzzle), None
    checkers = {name: _code(file) for name, file in subject["checkers"].items()}
    for place in reversed(range(len(lots))):
        files = opened(listed(lots[place]))
        if root_of(files) is not None:
            return contest_of(*read_contest(files, checkers), rules), place
    try:
        problem = problem_in(subject["fields"], subject["files"])
    except InputError as error:
        if error.code not in SEVERAL_PROBLEMS:
            raise
        return contest_of(*tasks_among(listed(subject["files"]), checkers), rules), None
    return single_contest(problem, subject["name"], rules, fields=subject["fields"]), None


def _code(checker: Dropped) -> Code:
    files = listed([checker])
    return code_of(files[0], Handed(files))


def _exams(
    subject: Subject, lots: list[list[Dropped]], generated: list[KeptCase], puzzle: Puzzle | None
) -> dict[str, Exam]:
    tests = [
        Test(f"test{number}", Blob.of(case["input"]), Blob.of(case["output"]))
        for number, case in enumerate(generated, 1)
    ]
    exams = _contest(subject, lots, puzzle)[0].exams
    return {exam.name: exam.on(tests) for exam in exams}
