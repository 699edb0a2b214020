"""Who is in one lot of files, going by how it is laid out."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from ..problem.files import File, is_source
from ..problem.formats.lemon import students_in
from . import words
from .evidence import Names, stem_of
from .folders import Folder, Kind, Neighbours
from .loose import authors


class Held(NamedTuple):
    """A student's file."""

    file: File
    inside: tuple[str, ...]
    """Its path in their folder. A loose file has none."""
    problem: str
    """The one that its place speaks of, or a loose file's name, in lower case."""


class Layout:
    """`decided` has the coach's word on folders, by path. The `known` students came earlier."""

    def __init__(
        self,
        files: Sequence[File],
        names: Names,
        decided: Mapping[str, Kind],
        known: Collection[str],
    ) -> None:
        self.students: dict[str, list[Held]] = {}
        self.unclaimed: list[tuple[Held, Sequence[str]]] = []
        """Sources whose owner is in doubt, each with any likely ones."""
        self.doubtful: list[tuple[Folder, bool]] = []
        """Folders, each with whether it could also be another problem's."""
        self.depth = max((len(file.path) for file in files), default=0)
        """How many folders, from the top, lie above every student."""
        self._names, self._decided, self._known = names, decided, known
        self._source = students_in(files)
        top = Folder(self._source or ())
        for file in files:
            if file.path[:-1][: len(top.path)] == top.path:
                top.add(file)
        self._walk(top, (), "")

    def _walk(self, folder: Folder, classes: tuple[str, ...], problem: str) -> None:
        """Take in a folder of students, who are in these `classes`."""
        ours, others = self._names
        names = Names(ours, (others | {problem}) - ours - {""})
        kinds = Neighbours(folder, names, self._settled(folder)).kinds()
        loose = authors(folder.files, names)
        present = [name for name, kind in kinds.items() if kind != "nobody's"]
        is_around = len(present) == 1 and kinds[present[0]] != "student"
        is_around &= not any(map(is_source, loose))
        for file, (students, named) in ({} if is_around else loose).items():
            held, likely = Held(file, (), named or problem), [(*classes, s) for s in students]
            if len(likely) == 1 and not (self._known and words.PLAIN.fullmatch(students[0])):
                self._add(likely[0], folder, [held])
            else:
                self.unclaimed.append((held, [" ".join(each) for each in likely]))
        for name in filter(words.INITIALS.fullmatch, sorted(kinds.keys() - present)):
            self._ask_about(folder.folders[name], " ".join((*classes, name)), problem)
        for name in present:
            inner = folder.folders[name]
            if kinds[name] == "problem":
                self._walk(inner, classes, name.lower())
            elif kinds[name] == "class":
                is_named = self._is_a_known_class(name) or not (
                    is_around or words.AROUND.fullmatch(name) or words.INNER.fullmatch(name)
                )
                self._walk(inner, (*classes, name) if is_named else classes, problem)
            else:
                depth = len(inner.path)
                files = [Held(file, file.path[depth:], problem) for file in inner.everything()]
                self._add((*classes, words.original(name)), folder, files)
            if kinds[name] == "doubtful":
                self.doubtful.append((inner, "problem" in kinds.values()))

    def _ask_about(self, folder: Folder, student: str, problem: str) -> None:
        """chk/add.cpp is the checker of add, or the entry of someone with those initials."""
        for file in filter(is_source, folder.everything()):
            if stem_of(file) in self._names.ours:
                held = Held(file, file.path[len(folder.path) :], problem)
                self.unclaimed.append((held, [student]))

    def _settled(self, folder: Folder) -> dict[str, Kind]:
        """The kinds of its folders that need no guess."""
        settled: dict[str, Kind] = {}
        for name, inner in folder.folders.items():
            if kind := self._decided.get("/".join(inner.path)):
                settled[name] = kind
            elif name in self._known or self._is_a_contestant(inner, folder):
                settled[name] = "student"
            elif self._is_a_known_class(name):
                settled[name] = "class"
        return settled

    def _is_a_contestant(self, folder: Folder, parent: Folder) -> bool:
        """In Lemon's source/, even std is one. Only what may hold several is guessed at."""
        if parent.path != self._source or words.CLASS.fullmatch(folder.name):
            return False
        ours = self._names.ours
        if folder.name.lower() in ours:
            inside = {*map(stem_of, filter(is_source, folder.files)), *folder.folders}
            return bool(inside & ours)
        is_only = len(parent.folders) == 1 and not folder.folders
        return is_only or bool(words.COACHS_FOLDER.fullmatch(folder.name))

    def _is_a_known_class(self, name: str) -> bool:
        """One student called "Li Ming" makes no class of Li."""
        members = sum(each.startswith(f"{name} ") for each in self._known)
        return members >= (1 if words.CLASS.fullmatch(name) else 2)

    def _add(self, names: tuple[str, ...], parent: Folder, files: list[Held]) -> None:
        self.depth = min(self.depth, len(parent.path))
        student = " ".join(names)
        # A late 甲 may be the 一班 甲 who is there already.
        namesakes = [each for each in self._known if each.endswith(f" {student}")]
        if namesakes and student not in self._known:
            sources = (held for held in files if is_source(held.file))
            self.unclaimed += ((held, [*namesakes, student]) for held in sources)
        else:
            self.students.setdefault(student, []).extend(files)
