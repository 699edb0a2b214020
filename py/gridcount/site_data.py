"""What the build puts in the page, so that it opens on solved examples before Python loads."""

from typing import Any, NamedTuple, TypedDict

from . import registry
from .core.errors import ErrorReply, InputError, error_reply
from .core.puzzle import Json, Puzzle
from .core.reader import MOST_BYTES
from .hosts.page.running import COMPILED_SLOWNESS, PYTHON_SLOWNESS
from .problem.limits import MOST_FILES, Limits
from .problem.stored import BLANK_FIELDS, SettingFields, WorkFields
from .programs.cpp.dialect import STANDARDS, offered_standards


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


class BlankProblem(TypedDict):
    """The fields of a visitor's problem that has nothing in it yet."""

    work: WorkFields
    settings: SettingFields


class UsualLimits(TypedDict):
    """A judge's, and how many times its time the page gives each kind of language."""

    milliseconds: int
    megabytes: int
    compiledSlowness: int
    pythonSlowness: int


class SiteData(TypedDict):
    """`replies` pairs requests with what the bridge answered."""

    mostBytes: int
    tooLarge: ErrorReply
    mostFiles: int
    usualLimits: UsualLimits
    blankProblem: BlankProblem
    standards: dict[str, dict[str, str]]
    """By language: the values of -std that the page offers, and their names."""
    puzzles: dict[str, Facts]
    replies: list[tuple[Json, Json]]


def site_data(replies: list[tuple[Json, Json]]) -> SiteData:
    """The facts of every puzzle, and of a visitor's problem."""
    puzzles = [registry.puzzle(name) for name in registry.IDS]
    return {
        "mostBytes": MOST_BYTES,
        "tooLarge": error_reply(InputError("too_large", megabytes=MOST_BYTES >> 20)),
        "mostFiles": MOST_FILES,
        "usualLimits": {
            "milliseconds": round(1000 * Limits().seconds(is_compiled=True)),
            "megabytes": Limits().megabytes,
            "compiledSlowness": COMPILED_SLOWNESS,
            "pythonSlowness": PYTHON_SLOWNESS,
        },
        "blankProblem": {"work": _blank(WorkFields), "settings": _blank(SettingFields)},
        "standards": {language: offered_standards(language) for language in STANDARDS},
        "puzzles": {puzzle.id: _facts(puzzle) for puzzle in puzzles},
        "replies": replies,
    }


def _blank(fields: type) -> Any:
    return {name: BLANK_FIELDS[name] for name in fields.__annotations__}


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
