"""Who is in the class, going by how its folder is laid out."""

import re
from collections import defaultdict
from collections.abc import Sequence
from pathlib import PurePath

from ..problem.files import SUFFIXES, File, is_source

# A loose file like these shows that a student is there, though it cannot be judged.
_UNJUDGED = (".pas", ".java", ".exe", ".zip", ".rar", ".7z", ".cpp.txt")
_BETWEEN_WORDS = r"[-_ ]+"


def files_by_student(files: list[File], names: Sequence[str]) -> dict[str, list[File]]:
    """Each path starts at its student. `names` are what the problem's file may be called."""
    while around := _folder_around(files, names):
        inside = (file for file in files if file.path[1:] and file.path[0] == around)
        files = [file._replace(path=file.path[1:]) for file in inside]
    if _is_in_classes(files, names):
        files = [file._replace(path=(" ".join(file.path[:2]), *file.path[2:])) for file in files]
    loose = [file.stem() for file in files if len(file.path) == 1 and is_source(file)]
    problems = _problems_named_in(loose, names)
    students = defaultdict(list)
    for file in files:
        if student := file.path[0] if file.path[1:] else _author(file.path[0], problems):
            students[student].append(file)
    return students


def is_named_for(file: File, names: Sequence[str]) -> bool:
    """Is it `game.cpp`, or has `game` as a word, as in `NAME_game.cpp`?"""
    stem = file.stem().lower()
    return any(word in names for word in (stem, *re.split(_BETWEEN_WORDS, stem)))


def is_entry(path: tuple[str, ...], names: Sequence[str]) -> bool:
    """Is this path, within a student's folder, `game.cpp` or `game/game.cpp`?"""
    folders, stems = path[:-1], [PurePath(name).stem for name in path[-1:]]
    return 1 <= len(path) <= 2 and {*map(str.lower, (*folders, *stems))} <= {*names}


def _folder_around(files: list[File], names: Sequence[str]) -> str:
    """The top folder that the whole class lies in, if there is one."""
    sources = [*filter(is_source, files)]
    folders = {file.path[0] for file in files if file.path[1:]}
    # Lemon keeps the students in "source", beside the tests in "data".
    if folders == {"source", "data"}:
        folders = {"source"}
    ours = {folder for folder in folders if folder.lower() in names}
    if _is_by_problem(sources, ours, names):
        folders = ours
    holds_entry = any(is_entry(file.path[1:], names) for file in sources if file.path[0] in folders)
    has_loose = any(len(file.path) == 1 for file in sources)
    return "" if len(folders) != 1 or has_loose or holds_entry else folders.pop()


def _is_by_problem(sources: list[File], ours: set[str], names: Sequence[str]) -> bool:
    """Do the folders beside `ours` hold the same students' work on other problems?"""
    others = [file for file in sources if file.path[1:] and file.path[0] not in ours]
    students = {PurePath(file.path[1]).stem for file in sources if file.path[0] in ours}
    return (
        len(students) > 1
        and any(PurePath(file.path[1]).stem in students for file in others)
        and not any(is_named_for(file, names) for file in others)
    )


def _is_in_classes(files: list[File], names: Sequence[str]) -> bool:
    """Is every entry one folder deeper, as `CLASS/NAME/game.cpp`, and are there classmates?"""
    paths = [file.path for file in files if is_source(file)]
    if any(len(path) == 1 or is_entry(path[1:], names) for path in paths):
        return False
    students = {path[:2] for path in paths if is_entry(path[2:], names)}
    return len(students) > len({folder for folder, _ in students})


def _problems_named_in(stems: list[str], names: Sequence[str]) -> set[str]:
    """`game` and `road`, if some student handed in `NAME_game.cpp` and `NAME_road.cpp`."""
    parted = [_parted(stem) for stem in stems]
    entered = {student for student, problem in parted if problem in names}
    return {problem for student, problem in parted if student in entered and problem}


def _parted(stem: str) -> tuple[str, str]:
    found = re.fullmatch(rf"(.+?){_BETWEEN_WORDS}([^-_ ]+)", stem)
    return (found[1], found[2].lower()) if found else (stem, "")


def _author(name: str, problems: set[str]) -> str:
    """Whose a loose file is, if anybody's."""
    ends = (end for end in (*SUFFIXES, *_UNJUDGED) if name.lower().endswith(end))
    stem = next((name[: -len(end)] for end in ends), "")
    student, problem = _parted(stem)
    return student if problem in problems else stem
