"""`gridcount grade`."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from contextlib import suppress
from functools import partial
from pathlib import Path

from .. import registry
from ..classes.exam import Exam, exam_on, file_names, generated_tests, under_the_rule
from ..classes.export import as_csv, as_html, is_export
from ..classes.marking import Marked, code_of, mark
from ..classes.roll import Entry, read_roll
from ..classes.sheet import sheet_of
from ..core.errors import InputError, Limit, quote
from ..core.messages import in_language, translate
from ..core.puzzle import Puzzle
from ..core.reader import read_number
from ..hosts.native.host import Host
from ..hosts.native.precompiled import can_use_headers
from ..jobs.puzzles import marked_problem
from ..problem.model import Problem
from ..programs.results import CANNOT_TELL, NOT_JUDGED
from ..programs.source import prepared
from .files import keep_safe, listed, write_files
from .marks import as_text
from .outcome import FINE, INTERRUPTED, Outcome
from .programs import read_given, with_options, workshop
from .verdict import show_progress

# Precompiling takes as long as it saves on about this many sources.
_LEAST_TO_PRECOMPILE = 6
JOBS = Limit("jobs", 1, 256)


def run(arguments: Namespace) -> Outcome:
    """Mark every student in a folder. What they score does not change the exit status."""
    language, site = arguments.lang, arguments.url.partition("#")[0]
    if site and not re.match("(https?|file)://", site):
        raise InputError("grade.bad_url", token=quote(site))
    wanted = ((arguments.csv, as_csv), (arguments.report, as_html))
    exports = {Path(name): write for name, write in wanted if name}
    for file in exports:
        keep_safe(file, is_export)
    lanes = read_number(arguments.jobs, JOBS) if arguments.jobs else os.cpu_count() or 1
    puzzle = registry.puzzle(arguments.puzzle) if arguments.puzzle in registry.IDS else None
    problem, fields = _problem(arguments, puzzle)
    entries = _class(arguments, puzzle, arguments.name or ("" if puzzle else problem.files))
    rows: dict[str, Marked] = {}

    def status(key: str = "grade.progress") -> str:
        return translate(key, language, done=len(rows), total=len(entries))

    with workshop() as host, show_progress(status) as redraw:
        generated = [] if puzzle else host.carry_out(generated_tests(problem))
        exam = exam_on(problem, arguments.strict_files, puzzle, fields, generated)
        print(translate("grade.not_a_sandbox", language), file=sys.stderr)
        redraw()
        with suppress(KeyboardInterrupt):
            for row in _marked(host, exam, entries, lanes):
                rows[row["name"]] = row
                redraw()

    in_order = (rows.get(entry["name"], entry["name"]) for entry in entries)
    sheet = sheet_of(exam.paper, in_order)
    outcome = Outcome(sheet if arguments.json else as_text(sheet, language), FINE)
    outcome = outcome._replace(
        remark="\n".join(in_language(note, language) for note in problem.notes)
    )
    if any(row["verdict"] == NOT_JUDGED for row in rows.values()):
        outcome = outcome._replace(error=InputError("grade.not_judged"))
    if any(row["verdict"] == CANNOT_TELL for row in rows.values()):
        outcome = outcome._replace(error=InputError("grade.cannot_tell"))
    if len(rows) < len(entries):
        outcome = outcome._replace(status=INTERRUPTED, remark=status("grade.stopped"), error=None)
    try:
        write_files(
            {file: write(sheet, language, site).encode() for file, write in exports.items()}
        )
    except InputError as error:
        return outcome._replace(error=error)
    return outcome


def _problem(arguments: Namespace, puzzle: Puzzle | None) -> tuple[Problem, dict[str, str]]:
    """A puzzle, some tests, or a problem file that the page saved, with its fields."""
    if puzzle:
        given, fields = marked_problem(puzzle), dict[str, str]()
    elif Path(arguments.puzzle).exists():
        given, fields = read_given([arguments.puzzle], bool(arguments.checker))
    else:
        choices = ", ".join(each for each in registry.IDS if registry.puzzle(each).judge)
        raise InputError("grade.unknown_problem", token=quote(arguments.puzzle), choices=choices)
    problem = with_options(arguments, given, fields)
    if puzzle:
        problem = problem._replace(subtasks=given.subtasks)
    return under_the_rule(problem, arguments.name, arguments.strict_files), fields


def _class(arguments: Namespace, puzzle: Puzzle | None, name: str) -> list[Entry]:
    files = listed(Path(arguments.folder), follows_links=False)
    entries = read_roll(files, file_names(puzzle, name))
    if unknown := {*arguments.only} - {entry["name"] for entry in entries}:
        raise InputError("grade.unknown_student", token=quote(min(unknown)))
    return [entry for entry in entries if entry["name"] in arguments.only or not arguments.only]


def _marked(host: Host, exam: Exam, entries: Sequence[Entry], lanes: int) -> Iterator[Marked]:
    """Each row as it is finished. Limits are on processor time, so `lanes` changes no verdict."""
    sources = (prepared(*code_of(entry)[:2]) for entry in entries)
    is_worth_it = sum(map(can_use_headers, sources)) >= _LEAST_TO_PRECOMPILE
    waiting: list[Callable[[], Marked | None]] = [
        partial(host.carry_out, mark(exam, entry)) for entry in reversed(entries)
    ]
    if is_worth_it:
        waiting.append(partial(host.precompile_headers, exam.problem.profile))
    pending: set[Future[Marked | None]] = set()
    while waiting or pending:
        while waiting and len(pending) < lanes:
            pending.add(host.in_a_thread(waiting.pop()))
        # With a timeout, since on Windows nothing else lets Ctrl+C through.
        done, pending = wait(pending, 0.5, FIRST_COMPLETED)
        yield from filter(None, (future.result() for future in done))
