"""Which file is each student's entry."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import PurePath
from typing import Literal, TypedDict

from ..core.errors import InputError, quote
from ..core.reader import decode
from ..problem.files import SUFFIXES, File, in_natural_order, is_source, unpacked
from ..problem.limits import MOST_BYTES_OF_A_CLASS, MOST_SOURCE, MOST_STUDENTS
from .layout import files_by_student, is_entry, is_named_for

MOST_OTHERS = 5

# Names that say nothing of which problem a file is for.
_PLAIN_NAMES = ("a", "main", "sol", "solution", "code", "source", "untitled", "未命名", "新文件")
# Up to this weight, nothing in a source speaks of our problem or of its student.
_MOST_FOR_A_GUESS = 2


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
    students = files_by_student(unpacked(files, is_source, MOST_BYTES_OF_A_CLASS), names)
    sources = {name: [*filter(is_source, files)] for name, files in students.items()}
    if not any(sources.values()):
        raise InputError("grade.no_sources")
    if len(students) > MOST_STUDENTS:
        raise InputError("grade.many_students", found=len(students), most=MOST_STUDENTS)
    # Once the class is seen to name files after the problem, other names are other problems'.
    by_name = any(is_named_for(file, names) for files in sources.values() for file in files)
    weights = {
        name: {file: _likelihood(file, name, names, by_name) for file in files}
        for name, files in sources.items()
    }
    _require_one_problem(weights.values())
    return [_entry(name, students[name], weights[name]) for name in sorted(students, key=_order)]


def _order(name: str) -> tuple[list[tuple[bytes, int]], str]:
    """GB 18030 has the common characters in the order of their pinyin."""
    parts = in_natural_order(name)
    return [(text.encode("gb18030", "replace"), number) for text, number in parts], name


def _likelihood(file: File, student: str, names: Sequence[str], by_name: bool) -> int:
    """How much speaks for this source being the entry; 0 if it is another problem's."""
    stem, folders = file.stem().lower(), [part.lower() for part in file.path[1:-1]]
    signs = (
        not by_name,
        stem.rstrip("0123456789") in _PLAIN_NAMES and not folders,
        stem == student.lower() or _opens_input(file, names),
        any(name in folders or name in stem for name in names),
        stem in names,
        is_entry(file.path[1:] or file.path, names),
    )
    return max((weight for weight, holds in enumerate(signs, 1) if holds), default=0)


def _require_one_problem(weights: Iterable[dict[File, int]]) -> None:
    """Two students with the same two sources, and no sign of which is ours, sat two problems."""
    seen: list[set[str]] = []
    for weight_of in weights:
        if max(weight_of.values(), default=0) > _MOST_FOR_A_GUESS:
            continue
        stems = {file.stem().lower() for file in weight_of if weight_of[file]}
        for shared in (sorted(stems & other) for other in seen):
            if shared[1:]:
                first, second = map(quote, shared[:2])
                raise InputError("grade.which_problem", first=first, second=second)
        seen.append(stems)


def _entry(name: str, files: list[File], weights: dict[File, int]) -> Entry:
    def rank(file: File) -> tuple[bool, int, int, int, str]:
        language = [*SUFFIXES].index(PurePath(file.path[-1]).suffix.lower())
        return not file.size, -weights[file], language, -len(file.path), file.shown()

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
        data = file.read() if file.size <= MOST_SOURCE else b""
        return any(f"{name}.in".encode() in data for name in names)
    return False


def _text_of(file: File) -> tuple[str, Lack]:
    if file.size > MOST_SOURCE:
        return "", "too_long"
    try:
        text = decode(data) if (data := file.read()) else ""
    except InputError:
        return "", "not_text"
    return text.replace("\r\n", "\n").replace("\r", "\n"), "" if text.strip() else "empty"
