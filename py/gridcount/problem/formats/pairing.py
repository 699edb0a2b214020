"""Which files are inputs, and which is the answer to each, going by their names alone."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from ...core.errors import InputError
from ..files import File, in_natural_order, is_source
from .texts import quote_path

# A "bare" file, such as Polygon's 01, is an input only if something answers it.
Role = Literal["in", "ans", "out", "bare"]

_WORDS: dict[str, Role] = {
    **dict.fromkeys(("in", "inp", "input", "inputs"), "in"),
    **dict.fromkeys(("ans", "answer", "answers", "expected"), "ans"),
    **dict.fromkeys(("out", "output", "outputs"), "out"),
}
_SUFFIXES: dict[str, Role] = {**_WORDS, "a": "ans", "ou": "out"}
_WORD = re.compile(f"(?<![a-z])(?:{'|'.join(_WORDS)})(?![a-z])")
# Windows hides the .txt that Notepad adds. Old contests number the suffix: sum.in3, sum.in.3a.
_SUFFIXED = re.compile(
    rf"(.+)\.({'|'.join(_SUFFIXES)})(\.?[0-9]+[a-z]?)?(?:\.txt)?", re.IGNORECASE | re.ASCII
)
_PLAIN = re.compile(r"([^.]+(?:\.[0-9]+)?)(?:\.txt)?", re.IGNORECASE)


class Name(NamedTuple):
    """What a file's path says. The `folder` leaves out those called input, output and the like."""

    role: Role
    folder: tuple[str, ...]
    stem: str

    def key(self) -> tuple[str, ...]:
        """What an input has in common with its answer."""
        return (*map(str.lower, self.folder), _WORD.sub("*", self.stem.lower()))


class Pair(NamedTuple):
    """An input and its answer. `beaten` is an .out that lay beside the .ans."""

    folder: tuple[str, ...]
    stem: str
    input: File
    answer: File | None
    beaten: File | None


def name_of(file: File) -> Name | None:
    """None if it cannot be part of a test."""
    *folders, last = file.path
    folder = tuple(part for part in folders if part.lower() not in _WORDS)
    if found := _SUFFIXED.fullmatch(last):
        return Name(_SUFFIXES[found[2].lower()], folder, found[1] + (found[3] or ""))
    if found := _PLAIN.fullmatch(last):
        words = _WORD.findall(found[1].lower()) or [part.lower() for part in folders[-1:]]
        return Name(_WORDS.get(words[-1], "bare") if words else "bare", folder, found[1])
    return None


def paired(files: Iterable[File]) -> list[Pair]:
    """Every input, in natural order, with its answer if it has one."""
    groups: dict[tuple[str, ...], list[tuple[Name, File]]] = defaultdict(list)
    for file in files:
        if name := name_of(file):
            groups[name.key()].append((name, file))
    pairs = [pair for group in groups.values() if (pair := _pair(group))]
    return sorted(pairs, key=lambda pair: [*map(in_natural_order, (*pair.folder, pair.stem))])


def without_scratch(pairs: Sequence[Pair], files: Iterable[File]) -> list[Pair]:
    """Not the add.in or in.txt that a run of add.cpp leaves, if there are other tests."""
    programs = {(file.path[:-1], file.stem().lower()) for file in files if is_source(file)}
    with_programs = {folder for folder, _ in programs}
    numbered = {re.sub(r"[-_]?\d+$", "", p.stem.lower()) for p in pairs if p.stem[-1].isdigit()}

    def is_scratch(pair: Pair) -> bool:
        stem, answer = pair.stem.lower(), pair.answer and name_of(pair.answer)
        if stem[-1].isdigit() or (answer and answer.role == "ans"):
            return False
        folder = pair.input.path[:-1]
        if stem in _WORDS:
            return folder in with_programs
        return stem in numbered or (folder, stem) in programs

    return [pair for pair in pairs if not is_scratch(pair)] or list(pairs)


def shared_depth(folders: Sequence[tuple[str, ...]]) -> int:
    """How many folders, from the top, all of these paths have in common."""
    levels = zip(*folders, strict=False)
    parting = (depth for depth, names in enumerate(levels) if len(set(names)) > 1)
    return next(parting, min(map(len, folders), default=0))


def short_names(inputs: Sequence[File]) -> list[str]:
    """A different name for each: its stem, with its folders if the stems do not tell them apart."""
    names = [name_of(file) or Name("in", file.path[:-1], file.stem()) for file in inputs]
    stems = [name.stem for name in names]
    if len(set(stems)) == len(stems):
        return stems
    depth = shared_depth([name.folder for name in names])
    found: dict[str, None] = {}
    for name in names:
        unique = path = "/".join((*name.folder[depth:], name.stem))
        copies = 1
        while unique in found:
            copies += 1
            unique = f"{path} ({copies})"
        found[unique] = None
    return list(found)


def _pair(group: Sequence[tuple[Name, File]]) -> Pair | None:
    def only(role: Role) -> tuple[Name, File] | None:
        rivals = [(name, file) for name, file in group if name.role == role]
        # A zip may lie beside what was unpacked from it.
        for _, file in rivals[1:]:
            if (file.path, file.size) != (rivals[0][1].path, rivals[0][1].size):
                first, second = quote_path(rivals[0][1].path), quote_path(file.path)
                raise InputError("formats.same_test", first=first, second=second)
        return rivals[0] if rivals else None

    answers = [found[1] for found in (only("ans"), only("out")) if found]
    given = only("in") or (only("bare") if answers else None)
    if given is None:
        return None
    name, file = given
    answer, beaten, *_ = *answers, None, None
    # The program add, beside its own add.out, is no input.
    if name.role == "bare" and not any(map(str.isdigit, name.stem)):
        return None
    return Pair(name.folder, name.stem, file, answer, beaten)
