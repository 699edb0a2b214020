"""The contest's rule on files: game.cpp reads game.in and writes game.out.

It is judged from the text, since in our runs `freopen` does nothing.
"""

import re
from pathlib import PurePath

from ..check.cpp.dialect import without_comments
from ..check.source import Source
from ..core.errors import quote
from ..core.messages import Translated, translated

_STREAMS = {".in": ("r", "stdin"), ".out": ("w", "stdout")}


def breaches(name: str, file: str, source: Source) -> list[Translated]:
    """How the entry at the path `file` breaks the rule for a problem called `name`."""
    _student, *path = file.split("/")
    found = []
    # A loose file is named after its student, by the coach.
    suffix = PurePath(file).suffix
    wanted = name + (suffix if suffix in (".c", ".py") else ".cpp")
    if path and path not in ([wanted], [name, wanted]):
        given = quote("/".join(path))
        found.append(translated("grade.rule.name", file=given, wanted=wanted, folder=name))

    is_python = source.language == "python"
    code = re.sub("#.*", "", source.text) if is_python else _compiled_in_the_contest(source.text)
    missing = [name + end for end in _STREAMS if not _names(code, name, end)]
    if missing:
        key = "grade.rule.streams" if missing[1:] else "grade.rule.stream"
        found.append(translated(key, file=missing[0], other=missing[-1]))
    for end, (mode, stream) in _STREAMS.items():
        if _is_misopened(code, name + end, mode, stream):
            right = f'freopen("{name}{end}", "{mode}", {stream})'
            found.append(translated("grade.rule.call", right=right))
    return found


def _is_misopened(code: str, file: str, mode: str, stream: str) -> bool:
    """Is every `freopen` of the file plainly wrong, as with "w" for the input?"""
    call = rf'\bfreopen\s*\(\s*"(?:\./)?{re.escape(file)}"\s*,\s*"([^"]*)"\s*,\s*(std\w+)\s*\)'
    modes = ("w", "a") if mode == "w" else mode
    calls = re.findall(call, code)
    return bool(calls) and not any(how.startswith(modes) and to == stream for how, to in calls)


def _names(code: str, name: str, end: str) -> bool:
    """Is the file's name in the code, whole or put together as in `#x ".in"`?"""
    stem, suffix = re.escape(name), re.escape(end)
    whole = re.search(rf"""["'](?:\./)?{stem}{suffix}["']""", code)
    in_parts = re.search(rf"""(?:["'}}]|%s){suffix}["']""", code) and re.search(
        rf"\b{stem}\b", code
    )
    return bool(whole or in_parts)


def _compiled_in_the_contest(text: str) -> str:
    """The code without comments, or what is not for the contest, as under `#ifdef LOCAL`."""
    lines: list[str] = []
    defined = {"linux", "unix", "__linux__", "__GNUC__", "__cplusplus", "1"}
    # For each open #if: whether its present branch is compiled, or None if we cannot tell.
    branches: list[bool | None] = []
    for line in without_comments(text).split("\n"):
        directive, rest = (re.findall(r"^\s*#\s*(\w+)(.*)", line) or [("", "")])[0]
        if directive in ("if", "ifdef", "ifndef"):
            test = re.fullmatch(r"\s*(!?)\s*(?:defined)?[\s(]*(\w+)[\s)]*", rest)
            negated = directive == "ifndef" or bool(test and test[1])
            branches.append((test[2] in defined) != negated if test else None)
        elif directive in ("else", "elif") and branches:
            is_known = directive == "else" and branches[-1] is not None
            branches[-1] = not branches[-1] if is_known else None
        elif directive == "endif" and branches:
            branches.pop()
        elif False not in branches:
            lines.append(line)
            defined.update(re.findall(r"\w+", rest)[:1] if directive == "define" else ())
    return "\n".join(lines)
