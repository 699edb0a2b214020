"""Does an input fit a shape? This reads the shape as written, and shares nothing with a draw."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ...core.errors import InputError, quote
from .expressions import Name, value_of
from .graphs import has_cycle, reached
from .model import (
    Array,
    Choice,
    Condition,
    Edges,
    Item,
    Line,
    Number,
    Origin,
    Parents,
    Part,
    Repeat,
    Shape,
    Text,
)

_WHOLE = re.compile(r"0|-?[1-9][0-9]{0,99}")


class Misfit(NamedTuple):
    """The first token that does not fit. It is `text[start:end]`, on the input's `line`.

    The error's place is the shape's line.
    """

    line: int
    start: int
    end: int
    error: InputError


def first_misfit(shape: Shape, text: str, sample: str = "") -> Misfit | None:
    """Lines count, but blank ones and the width of blanks do not. The error names the `sample`."""
    reader = _Reader(text, sample, shape[0].origin)
    try:
        reader.block(shape)
        reader.finish()
    except _MisfitError as error:
        return error.misfit
    return None


class _MisfitError(Exception):
    def __init__(self, misfit: Misfit) -> None:
        self.misfit = misfit


class _Token(NamedTuple):
    text: str
    line: int
    start: int


class _Reader:
    """`_at` is the next token, and `_line` the line being read, or 0 between lines."""

    def __init__(self, text: str, sample: str, origin: Origin) -> None:
        self._tokens: list[_Token] = []
        line = 1
        for found in re.finditer(r"\n|\S+", text):
            if found[0] == "\n":
                line += 1
            else:
                self._tokens.append(_Token(found[0], line, found.start()))
        self._sample, self._origin = sample, origin
        self._at = self._line = self._lines_read = 0
        self._values: dict[Name, int] = {}

    def block(self, shape: Shape) -> None:
        for part in shape:
            self._origin = part.origin
            self._part(part)

    def finish(self) -> None:
        if self._at < len(self._tokens):
            self._at += 1
            raise self._misfit("goes_on")

    def _part(self, part: Part) -> None:
        if isinstance(part, Condition):
            lesser, greater = (value_of(side, self._values) for side in part[1:])
            if lesser > greater:
                raise self._misfit("condition", shape=quote(part.origin.text))
        elif isinstance(part, Repeat):
            self._repeat(part)
        elif isinstance(part, Choice):
            self._choice(part)
        elif part.graph:
            self._graph(part, part.graph)
        else:
            self._rest_of_line(part.items)

    def _repeat(self, repeat: Repeat) -> None:
        totals = dict.fromkeys(repeat.sums, 0)
        # Turns that read nothing are all alike, so a huge count need not be gone through.
        for turn in range(min(value_of(repeat.turns, self._values), len(self._tokens) + 1)):
            if repeat.counter:
                self._values[repeat.counter] = turn + 1
            self.block(repeat.body)
            for each in totals:
                totals[each] += value_of(each.term, self._values)
                if totals[each] > value_of(each.limit, self._values):
                    self._origin = each.origin
                    raise self._misfit("condition", shape=quote(each.origin.text))

    def _choice(self, choice: Choice) -> None:
        """If none fits, the one that got furthest is likeliest to be meant."""
        before, failures = (self._at, self._line, self._lines_read), []
        for each in choice.body:
            try:
                self.block([each])
                return
            except _MisfitError as error:
                failures.append(error)
                self._at, self._line, self._lines_read = before
        raise max(failures, key=lambda error: error.misfit.start)

    def _graph(self, line: Line, graph: Edges) -> None:
        nodes, options = value_of(graph.nodes, self._values), graph.options
        edges: dict[tuple[int, int], None] = {}
        for _ in range(value_of(graph.edges, self._values)):
            u, v = (self._number(graph.first, graph.first + nodes - 1) for _ in "uv")
            edge = (u, v) if "directed" in options else (min(u, v), max(u, v))
            if u == v and "loops" not in options:
                raise self._misfit("loop")
            if edge in edges and "multi" not in options:
                raise self._misfit("same_edge")
            edges[edge] = None
            self._rest_of_line(line.items)
        both_ways = (pair for u, v in edges for pair in ((u, v), (v, u)))
        if "connected" in options and reached(graph.first, both_ways) < nodes:
            raise self._misfit("not_connected")
        if "rooted" in options and reached(graph.first, edges) < nodes:
            raise self._misfit("not_rooted")
        if "acyclic" in options and has_cycle(edges):
            raise self._misfit("cycle")

    def _rest_of_line(self, items: Sequence[Item]) -> None:
        for item in items:
            self._item(item)
        if self._line and self._next():
            self._at += 1
            raise self._misfit("line_goes_on")
        self._line, self._lines_read = 0, self._line or self._lines_read + 1

    def _item(self, item: Item) -> None:
        values = self._values
        if isinstance(item, str):
            if self._take() != item:
                raise self._misfit("other_word", word=quote(item))
        elif isinstance(item, Number):
            low, high = value_of(item.low, values), value_of(item.high, values)
            values[item.name] = (self._number if item.is_shown else self._length)(low, high)
        elif isinstance(item, Array):
            self._array(item)
        elif isinstance(item, Parents):
            for node in range(value_of(item.nodes, values) - 1):
                self._number(item.first, item.first + node)
        elif length := value_of(item.length, values):
            self._text(item, length)

    def _array(self, array: Array) -> None:
        length, low, high = (value_of(each, self._values) for each in array[1:4])
        seen, last = set(), low
        for _ in range(length):
            value = self._number(low, high)
            if array.is_distinct and value in seen:
                raise self._misfit("not_distinct")
            if array.is_sorted and value < last:
                raise self._misfit("not_sorted")
            seen.add(value)
            last = value

    def _text(self, text: Text, length: int) -> None:
        word = self._take()
        if len(word) != length:
            raise self._misfit("length", length=len(word), range=length)
        if stray := word.strip(text.alphabet)[:1]:
            raise self._misfit("letter", letter=quote(stray), alphabet=quote(text.spelling))

    def _length(self, low: int, high: int) -> int:
        """Of the string that comes next, which is left to be read."""
        token = self._next()
        if low <= 0 and not (token and token.line == (self._line or self._lines_read + 1)):
            return 0
        length = len(self._take())
        if not low <= length <= high:
            raise self._misfit("length", length=length, range=f"{low}..{high}")
        self._at -= 1
        return length

    def _number(self, low: int, high: int) -> int:
        word = self._take()
        if not (_WHOLE.fullmatch(word) and low <= int(word) <= high):
            raise self._misfit("range", range=f"{low}..{high}")
        return int(word)

    def _next(self) -> _Token | None:
        token = self._tokens[self._at] if self._at < len(self._tokens) else None
        return token if token and self._line in (0, token.line) else None

    def _take(self) -> str:
        if not (token := self._next()):
            raise self._misfit("line_ends" if self._line else "ends")
        self._at, self._line = self._at + 1, token.line
        return token.text

    def _misfit(self, code: str, **params: str | int) -> _MisfitError:
        """At the token that was read last."""
        text, line, start = self._tokens[self._at - 1] if self._at else _Token("", 1, 0)
        params |= {"sample": self._sample, "row": line, "token": quote(text)}
        error = InputError(f"shape.misfit.{code}", self._origin.place, **params)
        return _MisfitError(Misfit(line, start, start + len(text), error))
