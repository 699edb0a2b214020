"""How the page is to build a source, and what it cannot be sure of afterwards."""

import re
from contextlib import suppress
from typing import TypedDict

from ...core.errors import InputError
from ..cpp import dialect, hazards
from ..cpp.diagnostics import COMPILE_SECONDS, TOO_SLOW
from ..run import MOST_OUTPUT
from ..source import Source

# The page's bits/stdc++.h leaves these out, since they would double the time that it takes.
_RARE_HEADERS = (
    *("any", "charconv", "complex", "concepts", "expected", "format", "forward_list", "locale"),
    *("numbers", "optional", "ranges", "regex", "span", "valarray", "variant"),
)
_SIGNS = {
    "any": r"\bany\b",
    "charconv": "_chars",
    "concepts": "concept|requires|integral",
    "ranges": "ranges|views",
}


class Attempt(TypedDict):
    """One way to compile."""

    language: str
    standard: str
    title: str


class Plan(TypedDict):
    """Python needs only `text`. A compiler tries `attempts` in turn, with `checks` and without."""

    language: str
    text: str
    prelude: str
    preludeName: str
    patience: int
    """How many times the usual time limit it gets."""
    attempts: list[Attempt]
    flags: list[str]
    checks: list[str]
    wantsEveryHeader: bool
    secondOpinion: list[str]
    hazardMark: str
    compileSeconds: int
    tooSlow: str
    megabytes: int
    mostOutput: int
    mostMessages: int


def plan_for(
    source: Source, standard: str, guessed: bool, megabytes: int, patience: int = 1
) -> Plan:
    """Code that was only `guessed` to be C may well be C++ that uses little of it."""
    languages = {"python": [], "cpp": ["cpp"], "c": ["c", "cpp"] if guessed else ["c"]}
    code = dialect.without_comments(source.text)
    wants_every_header = "bits/stdc++.h" in code
    rare = [h for h in _RARE_HEADERS if wants_every_header and re.search(_SIGNS.get(h, h), code)]
    return {
        "language": source.language,
        "text": source.text,
        "prelude": source.prelude,
        "preludeName": dialect.PRELUDE_NAME,
        "patience": patience,
        "attempts": _attempts(languages[source.language], standard),
        "flags": [*dialect.FLAGS, *dialect.CLANG_FLAGS, *(f"--include={h}" for h in rare)],
        "wantsEveryHeader": wants_every_header,
        "checks": list(hazards.FRONT_END_CHECKS),
        "secondOpinion": list(hazards.SECOND_OPINION),
        "hazardMark": hazards.MARK,
        "compileSeconds": COMPILE_SECONDS,
        "tooSlow": TOO_SLOW,
        "megabytes": megabytes,
        "mostOutput": MOST_OUTPUT,
        "mostMessages": 20_000,
    }


def _attempts(languages: list[str], standard: str) -> list[Attempt]:
    """A standard that was chosen for another language is passed over."""
    for chosen in (standard, ""):
        found: list[Attempt] = []
        for language in languages:
            with suppress(InputError):
                found += (
                    {"language": language, "standard": each, "title": dialect.name_of(each)}
                    for each in dialect.standards(language, chosen)
                )
        if found:
            break
    return found
