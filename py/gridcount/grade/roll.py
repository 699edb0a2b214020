"""Who is in the class, and which file is each student's entry."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import Literal, TypedDict

from ..check.source import SUFFIXES
from ..core.errors import InputError
from ..core.reader import decode
from .files import Allowance, File, in_natural_order, is_source

MOST_STUDENTS = 1000
MOST_SOURCE_BYTES = 200_000
MOST_OTHERS = 5

# Names that say nothing of which problem a file is for.
_PLAIN_NAMES = ("a", "main", "sol", "solution", "code", "source", "untitled", "未命名", "新文件")
# A loose file like these shows that a student is there, though it cannot be judged.
_UNJUDGED = (".pas", ".java", ".exe", ".zip", ".rar", ".7z", ".cpp.txt")


Lack = Literal["", "no_file", "too_long", "not_text", "empty"]


class Entry(TypedDict):
    """One student. `file` was taken over the `others`; `lack` says why there is no `source`."""

    name: str
    file: str
    others: list[str]
    source: str
    lack: Lack


def read_roll(files: Iterable[File], names: Sequence[str]) -> list[Entry]:
    """The class, in order of name. `names` are what the problem's file may be called."""
    found = list(Allowance(is_source).unpacked(files))
    depth = _depth_of_students(found, names)
    students: dict[str, list[File]] = defaultdict(list)
    for file in found:
        if name := _student_of(file.path[depth:]):
            students[name].append(file._replace(path=file.path[depth:]))
    if not any(map(is_source, found)):
        raise InputError("grade.no_sources")
    if len(students) > MOST_STUDENTS:
        raise InputError("grade.many_students", found=len(students), most=MOST_STUDENTS)
    # Once the class is seen to name files after the problem, other names are other problems'.
    by_name = any(_stem(file).lower() in names for file in found if is_source(file))
    ordered = sorted(students, key=lambda name: (in_natural_order(name), name))
    return [_entry(name, students[name], names, by_name) for name in ordered]


def _stem(file: File) -> str:
    return PurePath(file.path[-1]).stem


def _depth_of_students(files: list[File], names: Sequence[str]) -> int:
    """How many folders lie around the class. What lies beside those folders is dropped."""
    for depth in range(max((len(file.path) for file in files), default=0)):
        folders = {file.path[depth] for file in files if len(file.path) > depth + 1}
        # Lemon keeps the students in "source", beside the tests in "data".
        around = {"source"} if folders == {"source", "data"} else folders
        inside = [
            file for file in files if len(file.path) > depth + 1 and file.path[depth] in around
        ]
        has_loose = any(is_source(file) and len(file.path) == depth + 1 for file in files)
        holds_entry = any(
            _is_entry(file.path[depth + 1 :], names) for file in inside if is_source(file)
        )
        if len(around) != 1 or has_loose or holds_entry:
            return depth
        files[:] = inside
    return 0


def _is_entry(path: tuple[str, ...], names: Sequence[str]) -> bool:
    """Is this path, within a student's folder, `game.cpp` or `game/game.cpp`?"""
    return len(path) <= 2 and {*map(str.lower, (*path[:-1], PurePath(path[-1]).stem))} <= {*names}


def _student_of(path: tuple[str, ...]) -> str:
    if len(path) > 1:
        return path[0]
    ends = (end for end in (*SUFFIXES, *_UNJUDGED) if path[0].lower().endswith(end))
    return next((path[0][: -len(end)] for end in ends), "")


def _likelihood(file: File, student: str, names: Sequence[str], by_name: bool) -> int:
    """How much speaks for this source being the entry; 0 if it is another problem's."""
    stem, folders = _stem(file).lower(), [part.lower() for part in file.path[1:-1]]
    signs = (
        not by_name,
        stem.rstrip("0123456789") in _PLAIN_NAMES and not folders,
        stem == student.lower() or _opens_input(file, names),
        any(name in folders or name in stem for name in names),
        stem in names,
        _is_entry(file.path[1:] or file.path, names),
    )
    return max((weight for weight, holds in enumerate(signs, 1) if holds), default=0)


def _entry(name: str, files: list[File], names: Sequence[str], by_name: bool) -> Entry:
    weights = {file: _likelihood(file, name, names, by_name) for file in files if is_source(file)}

    def rank(file: File) -> tuple[int, int, int, str]:
        language = [*SUFFIXES].index(PurePath(file.path[-1]).suffix.lower())
        return -weights[file], language, -len(file.path), file.shown()

    fitting = sorted(filter(weights.get, weights), key=rank)
    passed_over = fitting[1:] if fitting else sorted(files, key=File.shown)
    others = [file.shown() for file in passed_over if file.path[-1]][:MOST_OTHERS]
    if not fitting:
        return {"name": name, "file": "", "others": others, "source": "", "lack": "no_file"}
    file, (source, lack) = fitting[0].shown(), _text_of(fitting[0])
    return {"name": name, "file": file, "others": others, "source": source, "lack": lack}


def _opens_input(file: File, names: Sequence[str]) -> bool:
    """A misspelt gmae.cpp still opens game.in."""
    with suppress(InputError):
        data = file.read() if file.size <= MOST_SOURCE_BYTES else b""
        return any(f"{name}.in".encode() in data for name in names)
    return False


def _text_of(file: File) -> tuple[str, Lack]:
    if file.size > MOST_SOURCE_BYTES:
        return "", "too_long"
    try:
        text = decode(data) if (data := file.read()) else ""
    except InputError:
        return "", "not_text"
    return text.replace("\r\n", "\n").replace("\r", "\n"), "" if text.strip() else "empty"
