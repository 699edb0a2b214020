"""The checker that lies among the tests."""

import re
from collections.abc import Sequence
from pathlib import PurePath

from ...core.errors import InputError
from ...core.messages import translated
from ..files import File, is_source, language_named
from ..limits import MOST_HEADER, MOST_SOURCE
from ..model import CHECKER, Code, Problem
from .handed import Handed
from .texts import quote_path

_CHECKERS = {"checker", "chk", "spj"}
_INTERACTORS = {"interactor", "interactive_lib"}
_CANNOT_RUN = {"", ".exe", ".bin", ".jar", ".class", ".pyc", ".pas", ".java", ".go", ".rs", ".js"}


def code_of(file: File, handed: Handed, headers: Sequence[File] = ()) -> Code:
    """A checker's source, with these headers and any testlib.h beside it."""
    if not is_source(file):
        raise InputError("formats.compiled_checker", file=quote_path(file.path))
    language = language_named(file.path[-1])
    testlib = handed.find(file.path[:-1], "testlib.h") if language != "python" else None
    included = [*headers, testlib] if testlib else headers
    texts = {header.path[-1]: handed.text(header, MOST_HEADER) for header in included}
    return Code(handed.text(file, MOST_SOURCE), language, texts)


def checkers_beside(handed: Handed) -> list[File]:
    """The files that are named like a checker: the sources, or else those that cannot be run."""
    named = [file for file in _programs_beside(handed) if _words(file) & _CHECKERS]
    return [file for file in named if is_source(file)] or named


def source_of(compiled: tuple[str, ...], handed: Handed) -> File | None:
    """The source of the checker at this path: its namesake, or else the one checker beside it."""
    folder, stem = [*map(str.lower, compiled[:-1])], PurePath(compiled[-1]).stem.lower()
    beside = [f for f in handed.files if is_source(f) and [*map(str.lower, f.path[:-1])] == folder]
    if namesakes := [file for file in beside if file.stem().lower() == stem]:
        return min(namesakes, key=lambda file: (file.path != compiled, file.path))
    # One with any other word in its name may well be another problem's.
    plain = [file for file in beside if file.stem().lower() in _CHECKERS]
    others = [f for f in handed.files if f.path[:-1] == compiled[:-1] and _words(f) & _CHECKERS]
    is_only = {file.stem().lower() for file in others if file not in plain} <= {stem}
    return plain[0] if len(plain) == 1 and is_only else None


def with_checker_beside(problem: Problem, handed: Handed, has_checker: bool) -> Problem:
    """The problem, whose tests have been taken, with the checker that no settings name."""
    found = list({file.path: file for file in checkers_beside(handed)}.values())
    if has_checker or not found:
        return problem
    code = code_of(found[0], handed)
    first, *others = (quote_path(file.path) for file in found)
    if others:
        raise InputError("formats.two_checkers", first=first, second=others[0])
    note = translated("formats.checker", file=first)
    return problem._replace(programs={CHECKER: code}, notes=[*problem.notes, note])


def refuse_interactor(handed: Handed) -> None:
    """Without its interactor, every right program would fail."""
    for file in _programs_beside(handed):
        if file.stem().lower() in _INTERACTORS:
            raise InputError("formats.interactor", file=quote_path(file.path))


def _programs_beside(handed: Handed) -> list[File]:
    """Those in a folder that holds what has been taken, however deep, or in its checker/."""
    above = {file.path[:depth] for file in handed.used for depth in range(len(file.path))}

    def is_beside(folder: tuple[str, ...]) -> bool:
        return folder in above or (
            folder[:-1] in above and "".join(folder[-1:]).lower() in _CHECKERS
        )

    return [
        file
        for file in handed.files
        if file not in handed.used and is_beside(file.path[:-1])
        if is_source(file) or PurePath(file.path[-1]).suffix.lower() in _CANNOT_RUN
    ]


def _words(file: File) -> set[str]:
    return set(re.findall("[a-z]+", file.stem().lower()))
