"""The contest's rule on files: game.cpp reads game.in and writes game.out."""

import re
from pathlib import PurePath

from ..check.checker import Checker
from ..check.cpp.dialect import without_comments
from ..check.run import ACCEPTED
from ..check.source import Source
from ..core.errors import quote
from ..core.messages import Translated, translated


def breaches(name: str, file: str, source: Source, checker: Checker) -> list[Translated]:
    """How the entry at the path `file` breaks the rule for a problem called `name`."""
    _student, *path = file.split("/")
    found = []
    # A loose file is named after its student, by the coach.
    suffix = PurePath(file).suffix
    wanted = name + (suffix if suffix in (".c", ".py") else ".cpp")
    if path and path not in ([wanted], [name, wanted]):
        found.append(translated("grade.rule.name", file=quote("/".join(path)), wanted=wanted))

    is_python = source.language == "python"
    code = re.sub("#.*", "", source.text) if is_python else without_comments(source.text)
    missing = [name + end for end in (".in", ".out") if not _names(code, name, end)]
    right = [outcome.run for outcome in checker.outcomes.values() if outcome.verdict == ACCEPTED]
    # We define ONLINE_JUDGE and the contest does not, so only there can a run mislead.
    if not missing and right and not right[0].answer_file and "ONLINE_JUDGE" not in code:
        missing = [f"{name}.out"]
    return found + [translated("grade.rule.stream", file=each) for each in missing]


def _names(code: str, name: str, end: str) -> bool:
    """Is the file's name in the code, whole or put together as in `#x ".in"`?"""
    stem, suffix = re.escape(name), re.escape(end)
    whole = re.search(rf"""["'](?:\./)?{stem}{suffix}["']""", code)
    in_parts = re.search(rf"""(?:["'}}]|%s){suffix}["']""", code) and re.search(
        rf"\b{stem}\b", code
    )
    return bool(whole or in_parts)
