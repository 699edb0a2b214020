"""Whose the files are that lie loose among a class's folders: NAME.cpp, or NAME_game.cpp."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ..problem.files import SUFFIXES, File, is_source
from . import words
from .evidence import Names

# A file like these shows that a student is there, though it cannot be judged.
_UNJUDGED = (".pas", ".java", ".exe", ".zip", ".rar", ".7z", ".cpp.txt")
_TWO_PARTS = (r"(?P<who>.+)[-_](?P<what>[a-z]\w*)", r"(?P<what>[a-z][a-z0-9]*)[-_](?P<who>.+)")


class Authorship(NamedTuple):
    """With one of `students`, it is theirs. With none or several, the coach must say."""

    students: tuple[str, ...]
    problem: str = ""
    """The one that its name speaks of, in lower case."""


def authors(files: Sequence[File], names: Names) -> dict[File, Authorship]:
    """Of each of one folder's files that could be a student's."""
    stems = {file: stem for file in files if (stem := _stem(file))}
    found = {file: words.beside(stem, names.ours) for file, stem in stems.items()}
    entered = {each[1] for file, each in found.items() if each and is_source(file)}
    users = defaultdict(set)
    for file, stem in stems.items():
        for student, problem in [] if found[file] else _partings(stem):
            users[problem].add(student)
    # `road` is a problem if it is beside the name of someone who entered, and of someone else.
    others = {problem for problem, each in users.items() if each & entered and len(each) > 1}
    doubtful = {problem for problem, each in users.items() if each & entered} - others

    def author(file: File, stem: str) -> Authorship:
        if ours := found[file]:
            problem, student = ours
            is_nobody = not student or words.VERSION.fullmatch(student)
            is_tool = words.TOOL.fullmatch(student) or words.FALLBACK.fullmatch(student)
            return Authorship(() if is_nobody or is_tool else (student,), problem)
        for student, problem in _partings(stem):
            if problem in others | names.others or words.COACHS_FILE.fullmatch(problem):
                is_sure = student in entered or problem in others | names.others
                return Authorship((student,) if is_sure else (student, stem), problem)
            if problem in doubtful and student in entered:
                # No surname comes last. But li_ming, beside li_game, may be a name.
                is_sure = stem.endswith(student) or len(entered) == len(doubtful) == 1
                return Authorship((student,) if is_sure else (student, stem), problem)
        return Authorship(() if stem.lower() in names.others else (stem,))

    every = {file: author(file, stem) for file, stem in stems.items()}
    return {
        file: each for file, each in every.items() if is_source(file) or len(each.students) == 1
    }


def _stem(file: File) -> str:
    """Or "" if it is no student's."""
    name = file.path[-1]
    ends = (end for end in (*SUFFIXES, *_UNJUDGED) if name.lower().endswith(end))
    stem = words.original(next((name[: -len(end)] for end in ends), ""))
    return "" if words.COACHS_FILE.fullmatch(stem) else stem


def _partings(stem: str) -> list[tuple[str, str]]:
    """Each way to read it as a student and a problem. A blank or a capital speaks for a name."""
    found = (re.fullmatch(pattern, stem) for pattern in _TWO_PARTS)
    return [(each["who"], each["what"]) for each in found if each]
