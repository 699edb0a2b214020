"""What the coach is asked, where two readings of a class's files are plausible."""

from collections.abc import Sequence

from ..core.errors import quote
from ..core.messages import Translated, translated
from .folders import Folder
from .records import CorrectionKind, Question, Reading

_MOST_NAMED = 3


def which_kind(folder: Folder, could_be_a_problem: bool) -> Question:
    """Is a folder one student's, or a class's?"""
    path = "/".join(folder.path)
    held = sorted([*folder.folders, *(file.path[-1] for file in folder.files)])
    names = ", ".join(map(quote, held[:_MOST_NAMED])) + ("…" if held[_MOST_NAMED:] else "")
    kinds = ["student", "class", *(["problem"] if could_be_a_problem else [])]
    return {
        "text": translated("roll.which_kind", folder=path, names=names),
        "readings": [
            _reading(translated(f"roll.kind.{kind}", folder=folder.name), "folder", path, kind)
            for kind in kinds
        ],
    }


def whose(file: str, students: Sequence[str]) -> Question:
    """Whose is a file? The `students` are the likely ones."""
    readings = [
        _reading(translated("roll.theirs", student=each), "owner", file, each) for each in students
    ]
    nobody = _reading(translated("roll.nobodys"), "owner", file, "")
    return {"text": translated("roll.whose", file=file), "readings": [*readings, nobody]}


def which_file(student: str, problem: str, files: Sequence[str]) -> Question:
    """Which of these is the entry?"""
    return {
        "text": translated("roll.which_file", student=student, problem=problem),
        "readings": [_reading(_as_it_is(file), "entry", file, problem) for file in files],
    }


def for_which(file: str, problems: Sequence[str]) -> Question:
    """Which of the problems that its owner has no entry for is this source for?"""
    readings = [_reading(_as_it_is(problem), "entry", file, problem) for problem in problems]
    none = _reading(translated("roll.for_none"), "entry", file, "")
    return {"text": translated("roll.for_which", file=file), "readings": [*readings, none]}


def which_problem(names: Sequence[str]) -> Question:
    """What is the one problem called, in a class that sat several?"""
    return {
        "text": translated("roll.which_problem"),
        "readings": [_reading(_as_it_is(name), "problem", "", name) for name in names],
    }


def _reading(label: Translated, kind: CorrectionKind, about: str, value: str) -> Reading:
    return {"label": label, "correction": {"kind": kind, "about": about, "value": value}}


def _as_it_is(text: str) -> Translated:
    return {"en": text, "zh": text}
