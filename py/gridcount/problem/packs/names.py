"""Names that every judge and every file system takes."""

import re
from collections.abc import Sequence

from ...core.messages import Translated, translated
from ..model import Problem

_PLAIN = re.compile(r"[A-Za-z0-9_][A-Za-z0-9_.-]{0,63}(?<!\.)")
_DEVICE_ON_WINDOWS = re.compile(r"(?i)(?:con|prn|aux|nul|com[0-9]|lpt[0-9])(?:\..*)?")


def is_plain(name: str) -> bool:
    """Can it be a file's name anywhere? With a suffix, it is also a text in YAML as it stands."""
    return bool(_PLAIN.fullmatch(name)) and not _DEVICE_ON_WINDOWS.fullmatch(name)


def are_plain(names: Sequence[str]) -> bool:
    """And do they differ by more than case, which Windows and macOS ignore?"""
    return all(map(is_plain, names)) and len({name.lower() for name in names}) == len(names)


def renumbered(problem: Problem, notes: list[Translated]) -> Problem:
    """With its tests named test1, test2 and so on. To rename only some would upset their order."""
    names = {test.name: f"test{number}" for number, test in enumerate(problem.tests, 1)}
    notes.append(translated("packs.renamed", count=len(names)))
    return problem._replace(
        tests=[test._replace(name=names[test.name]) for test in problem.tests],
        subtasks=[
            subtask._replace(weights={names[old]: each for old, each in subtask.weights.items()})
            for subtask in problem.subtasks
        ],
    )
