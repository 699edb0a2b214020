"""A shape's text -> its parts. Blocks are told by their indents."""

import re
from collections import deque
from typing import NamedTuple

from ...core.errors import InputError
from ...core.reader import Source
from ..model import SHAPE
from .cursor import NAME, Cursor
from .expressions import Expression, Name, combined, names_in, span
from .items import new_name, read_line, takes_keyword
from .model import Choice, Condition, Line, Part, Repeat, Shape, Sum, Text

MOST_LINES = 100
MOST_DEPTH = 8

_COMPARISON = r"<=|>=|[<>≤≥⩽⩾]"
_AS_IN_A_PROGRAM = r"#\s*include|\bimport +\w|\b(?:main|print\w*|write)\s*\(|[^<>=]=[^=]"
_AS_IN_A_SHAPE = (
    rf"(?m)^ *+(?:{NAME}(?:\[.{{0,80}}\] *+| ++)"
    rf"(?:\S{{0,80}} *+\.\.|[-0-9?]|string |permutation |parents )"
    r"|(?:repeat|tree|graph|grid) +\w)"
)


def is_shape(text: str, language: str | None) -> bool:
    """With no `language`, the text decides. One with a slip in it is still a shape."""
    if language:
        return language == SHAPE
    plain = re.sub("//.*", "", Source(text, is_sample=False).text)
    return bool(re.search(_AS_IN_A_SHAPE, plain) and not re.search(_AS_IN_A_PROGRAM, plain))


def read_shape(text: str) -> Shape:
    """An error has the line and column."""
    return _Reader(Source(text, is_sample=False)).shape()


class _Loop(NamedTuple):
    """A repeat whose lines are being read."""

    at: int
    turns: Expression
    sums: list[Sum]


class _Reader:
    def __init__(self, source: Source) -> None:
        self._lines: deque[tuple[int, Cursor]] = deque()
        for line in re.finditer(r"(?m)^( *+)(?!//)(\S.*?)(?: //.*)?$", source.text):
            start, end = line.start(2), line.start(2) + len(line[2].rstrip())
            if len(self._lines) == MOST_LINES:
                raise source.error("shape.many_lines", start, end, most=MOST_LINES)
            indent = source.written[line.start() : start].replace("\u3000", "  ").expandtabs(4)
            self._lines.append((len(indent), Cursor(source, start, end)))
        # What a sum may speak of: every name so far, and the blocks around each.
        self._latest: dict[str, Name] = {}
        self._homes: dict[Name, tuple[_Loop | None, ...]] = {}

    def shape(self) -> Shape:
        shape = self._block({}, ()) if self._lines else []
        if self._lines:
            raise self._lines[0][1].error("shape.indent")
        if not any(not isinstance(part, Condition) for part in shape):
            raise InputError("shape.empty")
        return shape

    def _block(self, outer: dict[str, Name], around: tuple[_Loop | None, ...]) -> list[Part]:
        """`around` has a None for each choice."""
        indent, parts, names = self._lines[0][0], [], dict(outer)
        while self._lines and self._lines[0][0] >= indent:
            own, cursor = self._lines.popleft()
            if own > indent:
                raise cursor.error("shape.indent")
            is_choice = around and around[-1] is None
            names = dict(outer) if is_choice else names
            cursor.names = names
            if takes_keyword(cursor, "sum"):
                self._sum(cursor, around)
            else:
                parts.append(self._part(cursor, indent, names, around))
                if is_choice and isinstance(parts[-1], Condition):
                    raise cursor.error("shape.in_a_choice")
            if cursor.sees(r"\S"):
                raise cursor.error("shape.unexpected")
            self._latest |= names
            self._homes = dict.fromkeys(names.values(), around) | self._homes
        return parts

    def _part(
        self, cursor: Cursor, indent: int, names: dict[str, Name], around: tuple[_Loop | None, ...]
    ) -> Part:
        origin = cursor.origin
        if takes_keyword(cursor, "repeat"):
            loop = _Loop(cursor.start, cursor.expression(), [])
            inner, index = dict(names), None
            if cursor.word("as"):
                spelling = new_name(cursor, names, "shape.no_index")
                index = inner[spelling] = Name(cursor.at, spelling, 1, max(span(loop.turns)[1], 1))
            body = self._body(cursor, indent, inner, (*around, loop))
            return Repeat(origin, loop.turns, body, loop.sums, index)
        if cursor.word("one +of"):
            return Choice(origin, self._body(cursor, indent, names, (*around, None)))
        if takes_keyword(cursor, "grid"):
            rows, columns = cursor.expression(), cursor.expression()
            return Repeat(origin, rows, [Line(origin, [Text("", columns, *cursor.alphabet())])], [])
        if cursor.sees(rf'(?!.*(?:\.\.|"| string )).*(?:{_COMPARISON})'):
            return Condition(origin, *_comparison(cursor))
        # An edge's weight is new on each edge, and means nothing after the last.
        own = cursor.names = dict(names)
        line = read_line(cursor, own)
        names |= {} if line.graph else own
        return line

    def _body(
        self, cursor: Cursor, indent: int, names: dict[str, Name], around: tuple[_Loop | None, ...]
    ) -> list[Part]:
        cursor.take(":")
        if cursor.sees(r"\S"):
            raise cursor.error("shape.unexpected")
        if len(around) > MOST_DEPTH:
            raise cursor.error("shape.deep", most=MOST_DEPTH)
        has_body = self._lines and self._lines[0][0] > indent
        body = self._block(names, around) if has_body else []
        if all(isinstance(part, Condition) for part in body):
            raise cursor.error("shape.no_body")
        return body

    def _sum(self, cursor: Cursor, around: tuple[_Loop | None, ...]) -> None:
        """It is over the repeats around its numbers that it is outside, or else the innermost."""
        visible = set(cursor.names.values())
        cursor.names = self._latest | dict(cursor.names)
        cursor.word("of")
        term, limit = _comparison(cursor)
        homes = [self._homes.get(name, around) for name in sorted(names_in(term))]
        home = max(homes, key=len, default=())
        loops = [loop for loop in home[min(len(around), len(home) - 1) :] if loop]
        is_on_one_path = all(home[: len(each)] == each for each in (*homes, around[: len(home)]))
        is_known = all(n in visible and loops and n.at < loops[0].at for n in names_in(limit))
        if not (loops and None not in home and is_on_one_path and is_known) or span(term)[0] < 0:
            raise cursor.error("shape.bad_sum")
        # Each turn of an outer repeat gets an even share.
        for outer in loops[:-1]:
            turns = outer.turns if span(outer.turns)[0] > 0 else combined("max", outer.turns, 1)
            limit = combined("//", limit, turns)
        at, _, sums = loops[-1]
        room = Name(at, f"room {len(sums) + 1}", 0, max(span(limit)[1], 0))
        sums.append(Sum(cursor.origin, term, limit, room))


def _comparison(cursor: Cursor) -> tuple[Expression, Expression]:
    """The lesser side and the greater, which may be equal."""
    left = cursor.expression()
    sign = cursor.expect(_COMPARISON, "shape.no_comparison")
    right = cursor.expression()
    lesser, greater = (right, left) if sign[0] in ">≥⩾" else (left, right)
    return lesser, combined("-", greater, 1) if sign in "<>" else greater
