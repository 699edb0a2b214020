"""What the class as a whole shows of how its problems' files are named."""

from collections import Counter, defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from ..problem.files import File
from . import words

_MOST_PROBLEMS = 4


class Names(NamedTuple):
    """In lower case: those of the problems that are marked, and of `others` that the class sat."""

    ours: frozenset[str]
    others: frozenset[str]


def stem_of(file: File) -> str:
    """In lower case, and the same for its copies."""
    return words.original(file.stem()).lower()


def is_used(names: Collection[str], sources: Sequence[File]) -> bool:
    """Is any source, or a folder of some, named after one of these?"""
    return any(
        words.beside(stem_of(file), names) or {*names} & {*map(str.lower, file.path[:-1])}
        for file in sources
    )


def usual_names(sources: Sequence[File]) -> tuple[list[str], list[str]]:
    """What a class calls its one problem, if that is clear; or else each name that it could be."""
    if crossed := _crossed([*map(stem_of, sources)]):
        return [], crossed
    holders = _holders([file for file in sources if not _is_in_a_class(file)])
    shared = sorted(
        stem for stem, folders in holders.items() if len(folders) > 1 and _could_be_a_problem(stem)
    )
    held = Counter(folder for stem in shared for folder in holders[stem])
    if not shared or (max(held.values()) == 1 and all(map(str.isascii, shared))):
        # Among a folder's many sources, a namesake in another folder proves nothing.
        rivals = Counter(f for stem in holders if _could_be_a_problem(stem) for f in holders[stem])
        return [stem for stem in shared if any(rivals[f] == 1 for f in holders[stem])], []
    # These may as well be students, who have a source in each problem's folder.
    folders = sorted({folder[-1].lower() for folder in held if folder})
    return [], (shared + folders if len(folders) <= _MOST_PROBLEMS else shared)


def names_among(sources: Sequence[File], ours: Collection[str]) -> Names:
    """Another problem is a name that two students use, one of them beside one of `ours`."""
    holders = _holders(sources)
    entered = {folder for name in ours for folder in holders.get(name, ())}
    others = {
        stem
        for stem, folders in holders.items()
        if len(folders) > 1 and folders & entered and _could_be_a_problem(stem)
    }
    return Names(frozenset(ours), frozenset(others.difference(ours)))


def _holders(sources: Sequence[File]) -> dict[str, set[tuple[str, ...]]]:
    """The folders that have a source of each name, as NAME.cpp or as NAME/NAME.cpp."""
    holders = defaultdict(set)
    for file in sources:
        stem, folder = stem_of(file), file.path[:-1]
        holders[stem].add(folder[:-1] if "".join(folder[-1:]).lower() == stem else folder)
    return holders


def _crossed(stems: Sequence[str]) -> list[str]:
    """`add` and `road`, among a_add, a_road, b_add and b_road; and `a` and `b`, if they are few."""
    lasts = defaultdict(set)
    for first, _, last in (stem.replace("-", "_").rpartition("_") for stem in stems):
        if first and not last.isdigit() and _could_be_a_problem(last):
            lasts[first].add(last)
    several = {first: own for first, own in lasts.items() if len(own) > 1}
    counts = Counter(last for own in several.values() for last in own)
    shared = [last for last, count in counts.items() if count > 1]
    if len(shared) < 2:
        return []
    fewer, more = sorted((sorted(shared), sorted(several)), key=len)
    return fewer + (more if len(more) <= _MOST_PROBLEMS else [])


def _is_in_a_class(file: File) -> bool:
    return bool(words.CLASS.fullmatch("".join(file.path[-2:-1])))


def _could_be_a_problem(stem: str) -> bool:
    return not any(kind.fullmatch(stem) for kind in (words.TOOL, words.FALLBACK, words.PLAIN))
