"""`gridcount grade`."""

import os
import re
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from pathlib import Path

from .. import registry
from ..check.native.limits import Limits
from ..check.native.source_file import runner_for
from ..check.runner import Runner, answer
from ..check.source import Source
from ..core.errors import InputError, Limit, quote
from ..core.messages import translate
from ..core.reader import decode, read_number
from ..grade import exam as exams
from ..grade.data import read_tests
from ..grade.exam import Exam
from ..grade.export import as_csv, as_html, is_export
from ..grade.files import File, is_clutter, path_of
from ..grade.marking import Marked
from ..grade.native import mark_class
from ..grade.roll import Entry, read_roll
from ..grade.sheet import sheet_of
from ..own.programs import MEGABYTES, PATIENCE
from ..own.stored import read_problem
from .files import keep_safe, read_file, write_files
from .marks import as_text
from .outcome import FINE, INTERRUPTED, Outcome
from .programs import limits_for, workshop
from .verdict import show_progress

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
    entries = _class(arguments)

    rows: dict[str, Marked] = {}

    def status(key: str = "grade.progress") -> str:
        return translate(key, language, done=len(rows), total=len(entries))

    with workshop() as folder, show_progress(status) as redraw:
        exam, helpers = _exam(arguments, folder)

        def limits(source: Source) -> Limits:
            return limits_for(arguments, source.language != "python", exam.megabytes)

        print(translate("grade.not_a_sandbox", language), file=sys.stderr)
        redraw()
        marking = mark_class(exam, entries, helpers, limits, folder, lanes)
        with suppress(KeyboardInterrupt), closing(marking):
            for row in marking:
                rows[row["name"]] = row
                redraw()

    in_order = (rows.get(entry["name"], entry["name"]) for entry in entries)
    sheet = sheet_of(exam.paper, in_order, arguments.strict_files)
    outcome = Outcome(sheet if arguments.json else as_text(sheet, language), FINE)
    if len(rows) < len(entries):
        outcome = outcome._replace(status=INTERRUPTED, remark=status("grade.stopped"))
    try:
        write_files(
            {file: write(sheet, language, site).encode() for file, write in exports.items()}
        )
    except InputError as error:
        return outcome._replace(error=error)
    return outcome


def _class(arguments: Namespace) -> list[Entry]:
    puzzle = registry.puzzle(arguments.puzzle) if arguments.puzzle in registry.IDS else None
    entries = read_roll(_listed(Path(arguments.folder)), exams.file_names(puzzle, arguments.name))
    if unknown := {*arguments.only} - {entry["name"] for entry in entries}:
        raise InputError("grade.unknown_student", token=quote(min(unknown)))
    return [entry for entry in entries if entry["name"] in arguments.only or not arguments.only]


def _exam(arguments: Namespace, folder: Path) -> tuple[Exam, dict[str, Runner]]:
    """A puzzle by its id, a folder or zip of tests, or a problem file that the page saved."""
    given, name = Path(arguments.puzzle), arguments.name
    if arguments.puzzle in registry.IDS:
        return exams.of_puzzle(registry.puzzle(arguments.puzzle), name), {}
    compare = {"compare": arguments.compare} if arguments.compare else {}
    if given.is_dir() or (given.is_file() and given.suffix.lower() == ".zip"):
        return exams.of_tests(read_tests(_listed(given)), compare, name), {}
    if not given.is_file():
        choices = ", ".join(each for each in registry.IDS if registry.puzzle(each).judge)
        raise InputError("grade.unknown_problem", token=quote(str(given)), choices=choices)
    fields = read_problem(decode(read_file(str(given)))) | compare
    helpers: dict[str, Runner] = {}
    for role, source in exams.helper_sources(fields).items():
        (folder / role).mkdir()
        limits = Limits(PATIENCE * (3 if source.language == "python" else 1), MEGABYTES)
        helpers[role] = runner_for(source, folder / role, limits, folder / role)
    built = {role: runner.build() for role, runner in helpers.items()}
    return answer(exams.of_programs(fields, built, name), helpers), helpers


def _listed(root: Path) -> Iterator[File]:
    """A file, or all that is in a folder, as the page would be given it. Links are not followed."""

    def listed(path: Path, name: str) -> File:
        # A name in another encoding than the system's could be neither printed nor saved.
        readable = os.fsencode(name).decode(errors="replace")
        return File(path_of(readable), path.stat().st_size, partial(_contents, path))

    try:
        top = root.resolve(strict=True)
        if not top.is_dir():
            yield listed(top, top.name)
            return
        for place, folders, files in os.walk(top):
            folders[:] = (name for name in folders if not is_clutter((name,)))
            inside = Path(top.name.lstrip(".") or "class", os.path.relpath(place, top)).as_posix()
            yield listed(Path(place), f"{inside}/")
            for path in (Path(place, name) for name in files):
                if path.is_file() and not path.is_symlink():
                    yield listed(path, f"{inside}/{path.name}")
    except OSError as error:
        raise InputError("cannot_read", file=str(root), why=error.strerror or "") from None


def _contents(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError as error:
        raise InputError("cannot_read", file=str(path), why=error.strerror or "") from None
