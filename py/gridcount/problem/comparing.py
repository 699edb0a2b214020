"""The built-in ways to compare an output with the answer, and where the two first part.

Texts of tens of megabytes are split a block at a time, so that no list of all their words is made.
"""

import re
from collections.abc import Iterator
from decimal import MAX_EMAX, MIN_EMIN, Context, Decimal
from itertools import chain, compress, count, islice, starmap, tee, zip_longest
from operator import ne
from string import ascii_lowercase, ascii_uppercase
from typing import Literal, NamedTuple, TypedDict, get_args

from ..core.errors import InputError, quote
from ..core.reader import Source

Unit = Literal["lines", "tokens", "line-tokens"]
IGNORE_CASE = "ignore-case"

_BLANKS = " \t\r\n\x0b\x0c"
_BLOCK = 2**16
_CONTEXT_LINES, _CONTEXT, _LONGEST_MARK = 3, 120, 200
# Possessive, or a long run of digits before a letter would take quadratic time.
_DECIMAL = r"[+-]?(?:[0-9]++\.?[0-9]*+|\.[0-9]++)(?:[eE][+-]?[0-9]{1,4})?"
_NUMBER = re.compile(_DECIMAL.encode())
_WHOLE = re.compile(rb"[+-]?[0-9]++")
_BLANK = re.compile(f"[{_BLANKS}]")
_TOKEN = f"[^{_BLANKS}]+"
# It stands for a line's end among tokens, since no text in UTF-8 has this byte.
_LINE_END = b" \xff "
_LOWER = str.maketrans(ascii_uppercase, ascii_lowercase)
_EXACT = Context(prec=100, Emax=MAX_EMAX, Emin=MIN_EMIN)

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
    """Blanks at the end of a line or of the output never count.

    A number may be off by `tolerance`, or by that share of the answer, unless both are whole.
    """

    unit: Unit = "lines"
    ignores_case: bool = False
    tolerance: Decimal = Decimal(0)
    is_lemons: bool = False
    """Lemon has neither exception: a line's last blanks count, and whole numbers may be off."""

    def spelled(self) -> str:
        """As `read_comparison` takes it."""
        words = [self.unit, IGNORE_CASE if self.ignores_case else ""]
        if self.tolerance:
            words = [word for word in words if word != "tokens"] + [f"{self.tolerance:e}"]
        return ",".join(filter(None, words))

    def difference(self, output: str, expected: str) -> Difference | None:
        """Where they first part, however deep that lies. None if the output is right."""
        ignored = "\r\n" if self.is_lemons and self.unit == "lines" else _BLANKS
        texts = output.rstrip(ignored), expected.rstrip(ignored)
        if texts[0] == texts[1]:
            return None
        start = self._first_doubt(*texts)
        index = self._first_wrong(texts, start)
        if index is None:
            return None
        spans = [self._span(text, start, index) for text in texts]
        if self.unit == "lines":
            spans = self._within_lines(texts, spans)
        return {"actual": _excerpt(output, spans[0]), "expected": _excerpt(expected, spans[1])}

    def _first_doubt(self, output: str, expected: str) -> int:
        """The start of the first unit that is not the very same in both."""
        shared = _shared_length(output, expected)
        ends = "\n" if self.unit == "lines" else _BLANKS
        return max(output.rfind(end, 0, shared) for end in ends) + 1

    def _first_wrong(self, texts: tuple[str, str], start: int) -> int | None:
        """The index of the first line or token that is, counting from `start`."""
        units = (chain.from_iterable(map(self._split, self._blocks(t, start))) for t in texts)
        pairs, again = tee(zip_longest(*units))
        unequal = compress(zip(count(), pairs), starmap(ne, again))
        return next((index for index, pair in unequal if not self._is_near(*pair)), None)

    def _blocks(self, text: str, start: int) -> Iterator[str]:
        """Pieces that cut no unit in two. Between lines, the line end is left out."""
        while start < len(text):
            if self.unit == "lines":
                end = text.find("\n", start + _BLOCK)
            else:
                end = blank.start() if (blank := _BLANK.search(text, start + _BLOCK)) else -1
            end = len(text) if end < 0 else end
            yield text[start:end]
            start = end + (self.unit == "lines")

    def _split(self, block: str) -> list[bytes]:
        data = block.encode(errors="surrogatepass")
        data = data.lower() if self.ignores_case else data
        if self.unit == "lines":
            ignored = b"\r" if self.is_lemons else None
            return [line.rstrip(ignored) for line in data.split(b"\n")]
        return (data if self.unit == "tokens" else data.replace(b"\n", _LINE_END)).split()

    def _is_near(self, got: bytes | None, wanted: bytes | None) -> bool:
        if not (self.tolerance and got and wanted):
            return False
        if not (_NUMBER.fullmatch(got) and _NUMBER.fullmatch(wanted)):
            return False
        # Not floats, in which 0.100001 is a little more than 1e-6 from 0.1.
        ours, theirs = Decimal(got.decode()), Decimal(wanted.decode())
        if _WHOLE.fullmatch(got) and _WHOLE.fullmatch(wanted) and not self.is_lemons:
            return ours == theirs
        allowed = _EXACT.multiply(self.tolerance, max(theirs.copy_abs(), Decimal(1)))
        return _EXACT.subtract(ours, theirs).copy_abs() <= allowed

    def _span(self, text: str, start: int, index: int) -> Span:
        """Where unit `index` from `start` is, or the text's end if it has too few."""
        patterns = {"lines": r"(?m)^.*", "tokens": _TOKEN, "line-tokens": f"{_TOKEN}|(?=\n)"}
        for block in self._blocks(text, start):
            if index < (held := len(self._split(block))):
                found = next(islice(re.finditer(patterns[self.unit], block), index, None))
                return start + found.start(), start + found.start() + len(found[0].rstrip(_BLANKS))
            index -= held
            start += len(block) + (self.unit == "lines")
        return len(text), len(text)

    def _within_lines(self, texts: tuple[str, str], lines: list[Span]) -> list[Span]:
        """In two lines that differ, the first word or run of blanks that does."""
        ours, theirs = (text[start:end] for text, (start, end) in zip(texts, lines, strict=True))
        if self.ignores_case:
            ours, theirs = ours.translate(_LOWER), theirs.translate(_LOWER)
        at = _shared_length(ours, theirs)
        # Back to the start of the word or of the blanks, if either line goes on with the same.
        last = ours[at - 1 : at]
        if last and any(
            c and c.isspace() == last.isspace() for c in (ours[at:][:1], theirs[at:][:1])
        ):
            behind = ours[max(at - _LONGEST_MARK, 0) : at][::-1]
            at -= _piece_length(behind)
        return [
            (start + at, start + at + _piece_length(line[at : at + _LONGEST_MARK]))
            for line, (start, _) in zip((ours, theirs), lines, strict=True)
        ]


def read_comparison(text: str) -> Comparison:
    """A unit, "ignore-case" or a tolerance such as "1e-6", or several with commas between."""
    units: list[Unit] = []
    ignores_case, tolerance = False, Decimal(0)
    for given in Source(text).text.lower().replace(",", " ").split():
        word = re.sub(r"^10\^\(?(-\d+)\)?$", r"1e\1", given)
        if named := [unit for unit in get_args(Unit) if unit == word]:
            units += named
        elif word == IGNORE_CASE:
            ignores_case = True
        elif not tolerance and re.fullmatch(_DECIMAL, word) and 0 < Decimal(word) < 1:
            tolerance = Decimal(word)
        else:
            raise InputError("problem.comparison", token=quote(text))
    if len(units) > 1 or (tolerance and units == ["lines"]):
        raise InputError("problem.comparison", token=quote(text))
    usual: Unit = "tokens" if tolerance else "lines"
    return Comparison(units[0] if units else usual, ignores_case, tolerance)


def _shared_length(ours: str, theirs: str) -> int:
    at = 0
    while at < len(ours) and ours[at : at + _BLOCK] == theirs[at : at + _BLOCK]:
        at += _BLOCK
    unequal = map(ne, ours[at : at + _BLOCK], theirs[at : at + _BLOCK])
    return next(compress(count(at), unequal), min(len(ours), len(theirs)))


def _piece_length(text: str) -> int:
    """Of the word, or of the run of blanks, that the text starts with."""
    piece = re.match(r"\S+|\s+", text)
    return piece.end() if piece else 0


def _excerpt(text: str, span: Span) -> Excerpt:
    start, end = span[0], min(span[1], span[0] + _LONGEST_MARK)
    before = "\n".join(text[max(start - _CONTEXT, 0) : start].split("\n")[-_CONTEXT_LINES:])
    after = "\n".join(text[end : end + _CONTEXT].split("\n")[:_CONTEXT_LINES])
    goes_on = re.compile(r"\S").search(text, end + len(after))
    return {
        "before": ("…" if len(before) < start else "") + before,
        "marked": text[start:end],
        "after": after + ("…" if goes_on else ""),
        "line": text.count("\n", 0, start) + 1,
        "column": start - text.rfind("\n", 0, start),
    }
