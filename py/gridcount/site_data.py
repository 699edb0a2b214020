"""What the build puts in the page, so that it opens on solved examples before Python loads."""

import json
from typing import NamedTuple, TypedDict

from . import bridge, registry
from .check.cpp.dialect import STANDARDS, offered_standards
from .core.answers import JUDGE
from .core.errors import ErrorReply, InputError, error_reply
from .core.puzzle import Json, Puzzle
from .core.reader import MOST_BYTES


class AxisFacts(NamedTuple):
    """One direction of a table, and the range that it opens on."""

    name: str
    first: str
    last: str


class Facts(TypedDict):
    """What a puzzle's forms need to know."""

    example: str
    modulus: int | None
    limits: dict[str, tuple[str, str]]
    axes: list[AxisFacts]
    across: bool
    files: str


class SiteData(TypedDict):
    """`replies` pairs requests with what the bridge answered."""

    mostBytes: int
    tooLarge: ErrorReply
    standards: dict[str, dict[str, str]]
    """By language: the values of -std that the page offers, and their names."""
    puzzles: dict[str, Facts]
    replies: list[tuple[Json, Json]]


def site_data() -> SiteData:
    """The facts of every puzzle, and its example solved and drawn."""
    puzzles = [registry.puzzle(name) for name in registry.IDS]
    requests = [
        {"puzzle": puzzle.id, "view": view, "args": {"text": puzzle.example, **args}}
        for puzzle in puzzles
        for view, args in (("solve", {"mod": JUDGE}), ("solve", {}), ("picture", {}))
    ]
    return {
        "mostBytes": MOST_BYTES,
        "tooLarge": error_reply(InputError("too_large", megabytes=MOST_BYTES >> 20)),
        "standards": {language: offered_standards(language) for language in STANDARDS},
        "puzzles": {puzzle.id: _facts(puzzle) for puzzle in puzzles},
        "replies": [(each, json.loads(bridge.handle(json.dumps(each)))) for each in requests],
    }


def _facts(puzzle: Puzzle) -> Facts:
    axes = [puzzle.table.rows, puzzle.table.columns] if puzzle.table else []
    return {
        "example": puzzle.example,
        "modulus": puzzle.modulus,
        "limits": {limit.name: (str(limit.low), str(limit.high)) for limit in puzzle.limits},
        "axes": [AxisFacts(a.limit.name, str(a.first), str(a.last)) for a in axes if a],
        "across": bool(puzzle.table and puzzle.table.across),
        "files": puzzle.judge.files if puzzle.judge else "",
    }
