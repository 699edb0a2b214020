"""What a folder is: a student's, a class's, or a problem's.

Each is judged by its name, by what it holds, and by what its neighbours turned out to be.
"""

import re
from collections.abc import Collection, Iterator, Mapping
from typing import Literal, NamedTuple

from ..problem.files import File, is_source
from . import words
from .evidence import Names, stem_of

Kind = Literal["student", "class", "problem", "nobody's", "doubtful"]


class Folder:
    """A tree of the files that were handed in."""

    def __init__(self, path: tuple[str, ...] = ()) -> None:
        self.path, self.name = path, "".join(path[-1:])
        self.files: list[File] = []
        self.folders: dict[str, Folder] = {}

    def add(self, file: File) -> None:
        """Put it in, with the folders on its way."""
        folder = self
        for name in file.path[len(self.path) : -1]:
            folder = folder.folders.setdefault(name, Folder((*folder.path, name)))
        if file.path[-1]:
            folder.files.append(file)

    def everything(self) -> Iterator[File]:
        """Its files, however deep."""
        yield from self.files
        for folder in self.folders.values():
            yield from folder.everything()

    def has_sources(self) -> bool:
        """At any depth."""
        return any(map(is_source, self.everything()))


class _Holding(NamedTuple):
    """The signs in a folder. Were it a class, its students would be those `named` and `loose`."""

    has_entry: bool
    """Is there a source that is named after the problem, and after nobody?"""
    named: frozenset[str]
    """Those whose folders or files are plainly for the problem."""
    loose: frozenset[str]
    """Any other names, which may as well be those of one student's files."""

    def people(self) -> frozenset[str]:
        return self.named | self.loose


class Neighbours:
    """The folders in one folder. `decided` are the kinds that are known already, by name."""

    def __init__(self, parent: Folder, names: Names, decided: Mapping[str, Kind]) -> None:
        self._names, self._folders = names, parent.folders
        self._holdings = {
            name: _holding(folder, name, names)
            for name, folder in parent.folders.items()
            if folder.has_sources()
        }
        self._has_loose = any(
            is_source(file) and not words.COACHS_FILE.fullmatch(file.stem())
            for file in parent.files
        )
        self._kinds = dict(decided)

    def kinds(self) -> dict[str, Kind]:
        """Of each, by name. The surest signs come first, and are evidence for the rest."""
        for judge in (self._by_name, self._if_alone, self._by_holding, self._by_neighbours):
            found = {name: judge(name) for name in self._holdings if name not in self._kinds}
            self._kinds |= {name: kind for name, kind in found.items() if kind}
        is_of_students = self._has_loose or self._with("student") or not self._holdings
        for name in self._folders.keys() - self._kinds.keys():
            is_material = words.COACHS_FOLDER.fullmatch(name) or words.MATERIAL.fullmatch(name)
            is_absent = is_of_students and not is_material and name.lower() not in self._names.ours
            self._kinds[name] = "student" if is_absent else "nobody's"
        return self._kinds

    def _with(self, kind: Kind) -> list[str]:
        return [name for name in self._holdings if self._kinds.get(name) == kind]

    def _by_name(self, name: str) -> Kind | None:
        holding, is_only = self._holdings[name], len(self._holdings) == 1 and not self._has_loose
        if name.lower() in self._names.ours:
            return "problem"
        if words.COACHS_FOLDER.fullmatch(name):
            return "class" if is_only else "nobody's"
        if words.CLASS.fullmatch(name) or words.AROUND.fullmatch(name):
            return "class" if holding.people() else None
        if words.INNER.fullmatch(name) and holding.people() and not holding.has_entry:
            return "nobody's" if words.BACKUP.fullmatch(name) and not is_only else "class"
        return None

    def _if_alone(self, name: str) -> Kind | None:
        """A folder with no neighbours is around the class, unless it looks like one student's."""
        others = [each for each in self._holdings if self._kinds.get(each) != "nobody's"]
        if others != [name] or self._has_loose:
            return None
        holding = self._holdings[name]
        if len(holding.named) > 1 or (holding.people() and not holding.has_entry):
            return "class"
        if holding.has_entry:
            return "doubtful" if holding.named or len(holding.loose) > 1 else "student"
        # Students may be called 1 and 2. But T1 and T2 are as likely to be one student's work.
        stems = {stem_of(file) for file in self._folders[name].files if is_source(file)}
        stems = {stem for stem in stems if not words.has_word(stem, words.COACHS_FILE)}
        if len(stems) < 2:
            return "student"
        is_work = any(words.NUMBERED.fullmatch(s) or words.PLAIN.fullmatch(s) for s in stems)
        return "doubtful" if is_work else "class"

    def _by_holding(self, name: str) -> Kind | None:
        holding = self._holdings[name]
        entered = {each for ours in self._with("problem") for each in self._people_in(ours)}
        if entered and not holding.has_entry and not holding.named and holding.loose:
            return "problem" if entered & holding.loose else "doubtful"
        if not holding.people() or (holding.has_entry and not holding.named):
            return "student"
        return None

    def _by_neighbours(self, name: str) -> Kind:
        holding = self._holdings[name]
        classes = [*self._with("class"), *filter(self._is_surely_a_class, self._holdings)]
        if not holding.has_entry and _numbered(name) in {*map(_numbered, classes)} - {""}:
            return "class"
        if name in classes:
            return "class"
        several = len(holding.named if holding.has_entry else holding.people()) > 1
        has_class_beside = any(not words.AROUND.fullmatch(each) for each in classes)
        return "doubtful" if several or has_class_beside else "student"

    def _is_surely_a_class(self, name: str) -> bool:
        """It holds several people's entries, who are not in every folder, and none is a student."""
        holding = self._holdings[name]
        if name in self._kinds or holding.has_entry or len(holding.named) < 2:
            return False
        others = (each.named for other, each in self._holdings.items() if other != name)
        return not (self._with("student") or self._has_loose or holding.named in others)

    def _people_in(self, name: str) -> frozenset[str]:
        return self._holdings[name].people()


def _holding(folder: Folder, owner: str, names: Names) -> _Holding:
    """A name that is the folder's own, or the `owner`'s, is no sign of anyone else."""
    has_entry, named, loose = False, set[str](), set[str]()
    for stem in map(stem_of, filter(is_source, folder.files)):
        if found := words.beside(stem, names.ours):
            is_personal = _is_personal(found[1], owner, names)
            has_entry |= not is_personal
            named |= {found[1]} if is_personal else set()
        elif _is_personal(stem, owner, names):
            loose.add(stem)
    for name, inner in folder.folders.items():
        if not inner.has_sources() or name.lower() in names.others:
            continue
        if name.lower() in names.ours or words.INNER.fullmatch(name) or name == owner:
            holding = _holding(inner, owner, names)
            # Whatever one student's own source is called there, the folder says what it is for.
            has_entry |= holding.has_entry or (name.lower() in names.ours and not holding.people())
            named |= holding.named
            loose |= holding.loose
        elif not words.COACHS_FOLDER.fullmatch(name):
            (named if _has_entries(inner, names.ours) else loose).add(words.original(name).lower())
    return _Holding(has_entry, frozenset(named), frozenset(loose))


def _has_entries(folder: Folder, names: Collection[str]) -> bool:
    return any(
        words.beside(stem_of(file), names)
        or any(part.lower() in names for part in file.path[len(folder.path) : -1])
        for file in filter(is_source, folder.everything())
    )


def _is_personal(stem: str, owner: str, names: Names) -> bool:
    """Could it be the name of someone other than the `owner`?"""
    if not stem or re.fullmatch(r"\d", stem) or stem == words.original(owner).lower():
        return False
    kinds = (words.TOOL, words.FALLBACK, words.PLAIN, words.NUMBERED, words.VERSION)
    rest = found[1] if (found := words.beside(stem, [owner.lower()])) else stem
    return stem not in names.others and not any(kind.fullmatch(rest) for kind in kinds)


def _numbered(name: str) -> str:
    """What c1 and c2 have in common, or "" if it has no number."""
    return re.sub(r"\d+", "#", name.lower()) if re.search(r"\d", name) else ""
