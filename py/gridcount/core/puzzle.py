"""The contract that a puzzle fills in. The CLI, the bridge and the checker know nothing else."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from .errors import InputError, Limit, quote

SEED = Limit("seed", 0, 2**32 - 1)

Json = dict[str, Any]
"""JSON of no known shape, such as the arguments of a request before they are checked."""
View = Callable[..., object]
"""Something that the page may ask for. The page's types are generated from its annotations.

Parameters are `str`, `int`, `bool`, `bytes`, or lists, dicts and TypedDicts of those, and the
reply is a TypedDict. Numbers that can pass 2**53 are returned as strings, since JavaScript would
round them.
"""
Settings = Mapping[str, str]
"""A puzzle's own options by name, as typed: {"grid": "2x3"}. An absent one has its default."""

Case = tuple[int, ...]
"""The numbers of one judge input."""


class Option(NamedTuple):
    """One of a puzzle's own options: `--name` in the CLI, a field of that name in the page.

    Its help is the sentence "help.any.NAME".
    """

    name: str
    metavar: str


class Axis(NamedTuple):
    """One direction of a table of values, and the range that it covers unless told otherwise."""

    limit: Limit
    first: int
    last: int


class Table(NamedTuple):
    """What Explore and `gridcount table` tabulate."""

    rows: Axis
    columns: Axis | None
    values: Callable[[range, range, int | None, Settings], list[list[int]]]
    """(rows, columns, modulus or None, settings) -> a list of rows. The modulus has no limit."""
    digits: Callable[[int, int, Settings], float]
    """About how many digits the exact value at (row, column) has."""
    case: Callable[[int, int], str | None]
    """The judge input behind the value at (row, column), if there is one."""
    across: bool = False
    """Do the patterns worth seeing run along the rows, rather than down the columns?"""
    variant: Callable[[Settings], str] = lambda _settings: ""
    """What an export says of the puzzle's own options, such as "2x3". Never the text as typed."""


class Observation(NamedTuple):
    """What a visitor's program printed for a case. `printed` is None unless it was numbers."""

    case: Case
    right: list[int]
    printed: list[int] | None
    ended_well: bool


class Subtask(NamedTuple):
    """Tests shaped like some of the contest's. Each that is passed wins `points_each`."""

    label: str
    points_each: int
    cases: Sequence[Case]


class Gap(NamedTuple):
    """A kind of case that the real judge's data seems to lack. `name` is a message key."""

    name: str
    holds: Callable[[Case], bool]


class Judge(NamedTuple):
    """What the checker needs to test a solution. Every case is within the judge's limits."""

    write: Callable[[Case], str]
    size: Callable[[Case], tuple[int, ...]]
    """A sort key: the minimal counterexample is the least by this."""
    samples: Sequence[Case]
    small: Callable[[], Iterable[Case]]
    random: Callable[[Random], Iterable[Case]]
    limits: Callable[[Random], Iterable[Case]]
    smaller: Callable[[Case], Iterator[Case]]
    """Cases to try in place of a failing one, the boldest first."""
    mistakes: Mapping[str, Callable[[Sequence[Observation]], bool]]
    """Known mistakes by message key: would this one explain all that was observed?"""
    subtasks: Sequence[Subtask] = ()
    gap: Gap | None = None
    megabytes: int = 256
    files: str = ""
    """The contest's name for the input and output files, without .in and .out, if it had one."""
    title: str = ""
    """What the contest called it, which a coach may well call its folder."""


class Puzzle(NamedTuple):
    """One puzzle, as a table of functions."""

    id: str
    example: str
    """The input that the page opens on, and that errors quote."""
    solve: Callable[[str, int | None, Settings], list[int]]
    """(input text, modulus or None for exact, settings) -> one count for each query."""
    modulus: int | None
    """The judge's modulus; None if the judge wants the exact count."""
    views: Mapping[str, View]
    """By name. "picture" is required; it takes `text`, and defaults the rest."""
    limits: Sequence[Limit] = ()
    """The limits that the page's forms show."""
    options: Sequence[Option] = ()
    details: Callable[[str, Settings], Mapping[str, object]] | None = None
    """What `gridcount solve --json` adds to the counts."""
    table: Table | None = None
    judge: Judge | None = None
    unread_files: Mapping[str, str] = {}
    """Files that people will try in vain: the code of the error for each suffix."""

    def check_file_name(self, name: str) -> None:
        """Refuse one of `unread_files`."""
        for suffix, code in self.unread_files.items():
            if name.lower().endswith(suffix):
                raise InputError(code, file=quote(name.replace("\\", "/").rpartition("/")[2]))
