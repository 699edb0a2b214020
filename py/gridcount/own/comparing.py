"""Three ways to compare outputs, and where two of them first part."""

import math
import re
from itertools import zip_longest
from typing import NamedTuple, TypedDict

from ..check.run import first_difference
from ..core.errors import InputError, quote
from ..core.reader import Source

LINES, TOKENS = "lines", "tokens"
_CONTEXT_LINES, _CONTEXT, _LONGEST_MARK = 3, 120, 200
_DECIMAL = re.compile(r"[+-]?(?:\d+\.?\d*|\.\d+)(?:[eE][+-]?\d+)?", re.ASCII)
_TOKEN = re.compile(r"[^ \t\r\n]+")

Span = tuple[int, int]


class Excerpt(TypedDict):
    """The `marked` part of an output, which may be empty, with a little of what surrounds it."""

    before: str
    marked: str
    after: str
    line: int
    column: int


class Difference(TypedDict):
    """The same place in both outputs."""

    expected: Excerpt
    actual: Excerpt


class Comparison(NamedTuple):
    """By lines as judges do, or by tokens. Numbers may be off by `tolerance`, or that share."""

    by_tokens: bool = False
    tolerance: float = 0

    def differs(self, output: str, expected: str) -> int:
        """The first line of the output that is wrong, or 0."""
        if not self.by_tokens:
            return first_difference(output, expected)
        spans = self._first_token(output, expected)
        return output.count("\n", 0, spans[0][0]) + 1 if spans else 0

    def difference(self, output: str, expected: str) -> Difference | None:
        """Where they part, however deep that lies."""
        spans = (self._first_token if self.by_tokens else _first_in_a_line)(output, expected)
        if not spans:
            return None
        return {"actual": _excerpt(output, spans[0]), "expected": _excerpt(expected, spans[1])}

    def _first_token(self, output: str, expected: str) -> tuple[Span, Span] | None:
        for got, wanted in zip_longest(_TOKEN.finditer(output), _TOKEN.finditer(expected)):
            if not (got and wanted and self._agree(got[0], wanted[0])):
                return got.span() if got else _end(output), wanted.span() if wanted else _end(
                    expected
                )
        return None

    def _agree(self, got: str, wanted: str) -> bool:
        if got == wanted or not self.tolerance:
            return got == wanted
        if not (_DECIMAL.fullmatch(got) and _DECIMAL.fullmatch(wanted)):
            return False
        gap = abs(float(got) - float(wanted))
        return math.isfinite(gap) and gap <= self.tolerance * max(1, abs(float(wanted)))


def read_comparison(text: str) -> Comparison:
    """One of "lines", which is the default, "tokens", or a tolerance such as "1e-6"."""
    word = re.sub(r"^10\^\(?(-\d+)\)?$", r"1e\1", Source(text).text.strip().lower())
    if word in ("", LINES, TOKENS):
        return Comparison(word == TOKENS)
    if not (_DECIMAL.fullmatch(word) and 0 < float(word) < 1):
        raise InputError("own.comparison", token=quote(text))
    return Comparison(True, float(word))


def _end(text: str) -> Span:
    return (len(text.rstrip()),) * 2


def _first_in_a_line(output: str, expected: str) -> tuple[Span, Span] | None:
    """In the first line that differs, the first word or run of blanks that does."""
    if not (line := first_difference(output, expected)):
        return None

    def pieces(text: str) -> list[tuple[str, Span]]:
        start = min(sum(len(each) + 1 for each in text.split("\n")[: line - 1]), len(text))
        end = start + len(text[start:].partition("\n")[0].rstrip(" \t\r"))
        found = re.compile(r"\S+|\s+").finditer(text, start, end)
        return [*((piece[0], piece.span()) for piece in found), ("", (end, end))]

    pairs = list(zip(pieces(output), pieces(expected), strict=False))
    got, wanted = next((pair for pair in pairs if pair[0][0] != pair[1][0]), pairs[-1])
    return got[1], wanted[1]


def _excerpt(text: str, span: Span) -> Excerpt:
    start, end = span[0], min(span[1], span[0] + _LONGEST_MARK)
    before = "\n".join(text[max(start - _CONTEXT, 0) : start].split("\n")[-_CONTEXT_LINES:])
    after = "\n".join(text[end : end + _CONTEXT].split("\n")[:_CONTEXT_LINES])
    return {
        "before": "…" * (len(before) < start) + before,
        "marked": text[start:end],
        "after": after + "…" * bool(text[end + len(after) :].strip()),
        "line": text.count("\n", 0, start) + 1,
        "column": start - text.rfind("\n", 0, start),
    }
