"""A shape, once it is read."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ...core.errors import Place
from .expressions import Expression, Name


class Origin(NamedTuple):
    """A line of the shape, as it was written."""

    place: Place
    text: str


class Number(NamedTuple):
    """One that is not `is_shown` is the length of the string after it."""

    name: Name
    low: Expression
    high: Expression
    is_shown: bool = True


class Array(NamedTuple):
    """A permutation is one whose values are distinct, and as many as their range holds."""

    name: str
    length: Expression
    low: Expression
    high: Expression
    is_distinct: bool = False
    is_sorted: bool = False


class Text(NamedTuple):
    """A string. `spelling` is its alphabet as written, such as a-z."""

    name: str
    length: Expression
    alphabet: str
    spelling: str


class Parents(NamedTuple):
    """For each node but the `first`, an earlier one."""

    name: str
    nodes: Expression
    first: int


class Edges(NamedTuple):
    """A tree or a graph. Its line comes once for each edge, and starts with the two ends."""

    nodes: Expression
    edges: Expression
    first: int
    options: tuple[str, ...]
    is_tree: bool = False


Item = Number | Array | Text | Parents | str
"""A `str` stands for itself."""


class Line(NamedTuple):
    """One line of the input, or with `graph` one for each edge."""

    origin: Origin
    items: Sequence[Item]
    graph: Edges | None = None


class Sum(NamedTuple):
    """`term`, added up over the turns of a repeat, is at most `limit`.

    `room` is what one turn may use. It is no number of the input.
    """

    origin: Origin
    term: Expression
    limit: Expression
    room: Name


class Repeat(NamedTuple):
    """`counter` counts its turns from 1. A grid is a repeat of one string."""

    origin: Origin
    turns: Expression
    body: Sequence["Part"]
    sums: list[Sum]
    counter: Name | None = None


class Choice(NamedTuple):
    """Any one of `body`."""

    origin: Origin
    body: Sequence["Part"]


class Condition(NamedTuple):
    """`lesser` is at most `greater`."""

    origin: Origin
    lesser: Expression
    greater: Expression


Part = Line | Repeat | Choice | Condition
Shape = Sequence[Part]


def parts_in(shape: Shape) -> Iterator[Part]:
    """At every depth, in the order of their lines."""
    for part in shape:
        yield part
        if isinstance(part, Repeat | Choice):
            yield from parts_in(part.body)


def items_in(shape: Shape) -> Iterator[Item]:
    """Those of every line."""
    return (item for part in parts_in(shape) if isinstance(part, Line) for item in part.items)
