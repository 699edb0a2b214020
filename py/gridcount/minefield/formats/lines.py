"""Text -> rows of marks, one character for each cell, before any mark is given a meaning."""

import re
from itertools import islice
from typing import NamedTuple

from ...core.errors import InputError
from ...core.reader import Source
from ..board import HEIGHT, WIDTH
from .alphabets import CODES

Span = tuple[int, int]

_SEPARATORS = " \n,;|\"'`"
_EMOJI_TAILS = "\ufe0e\ufe0f\u20e3"
WORD = re.compile(f"[^{_SEPARATORS}]+")
MARK = re.compile(f"[^{_SEPARATORS}{_EMOJI_TAILS}][{_EMOJI_TAILS}]*")
_LINE = re.compile(f"[^{_SEPARATORS}][^\n]*")
_RULE = re.compile(r"(?=.*---)(?=.*[|+])[-+=:| ]+")
_AS_FLOAT = re.compile(r"\d\d?\.0*")
_ZERO_DECIMALS = re.compile(r"(?<=\d)\.0+$")
_ARRAY = re.compile(r"\s*+(?:\w++ *+= *+)?(?:[\w.]++\(|vec!)?\s*+(?=\[)")
_ARRAY_ROW = re.compile(r"\[([^\[\]]*+)\]")
_NOT_BETWEEN_ROWS = re.compile(r"(?<![^\s,;\[\])])(?!vec!\[|vec!$)[^\s,;\[\])]+")
# Room for a header and notes. Reading stops here, so a huge text is refused quickly.
_MOST_LINES = HEIGHT.high + 10


class Row(NamedTuple):
    """The marks in `source.text[start:end]`."""

    marks: str
    start: int
    end: int

    def error(self, source: Source, code: str, /, **params: str | int) -> InputError:
        """An error at the whole row."""
        return source.error(code, self.start, self.end, **params)

    def span(self, source: Source, column: int) -> Span:
        """Where the mark in `column` stands."""
        pattern = WORD if any(code in self.marks for code in CODES.values()) else MARK
        return next(
            islice(pattern.finditer(source.text, self.start, self.end), column, None)
        ).span()


def words_in(source: Source, span: Span) -> list[str]:
    """What stands between the separators of a row, up to one more than a row may hold."""
    return [word[0] for word in islice(WORD.finditer(source.text, *span), WIDTH.high + 1)]


def is_array(source: Source) -> bool:
    """Whether the rows stand in brackets, as in JSON or Python, and not one on each line."""
    return bool(_ARRAY.match(source.text))


def row_spans(source: Source) -> list[Span]:
    """Where each row stands, leaving out blank lines and the rules of a table."""
    if array := _ARRAY.match(source.text):
        return _array_spans(source, array.end())
    return line_spans(source, 0, len(source.text))


def line_spans(source: Source, start: int, end: int) -> list[Span]:
    """`row_spans` for a stretch with one row on each line."""
    lines = (
        line for line in _LINE.finditer(source.text, start, end) if not _RULE.fullmatch(line[0])
    )
    return [
        (line.start(), line.start() + len(line[0].rstrip(_SEPARATORS)))
        for line in islice(lines, _MOST_LINES)
    ]


def read_row(source: Source, start: int, end: int) -> Row:
    """The cells of one row. They stand either all together or all apart."""
    text = source.text[start:end]
    if not text.isascii():
        text = re.sub(f"[{_EMOJI_TAILS}]", "", text)
        if stray := re.compile("[\ue000-\ue0ff]").search(source.text, start, end):
            raise source.error("minefield.unknown_cell", *stray.span())
    words = [word[0] for word in islice(WORD.finditer(text), WIDTH.high + 1)]
    if len(words) > 1 or source.text[start - 1 : start] == "[":
        if all(map(_AS_FLOAT.fullmatch, words)):
            words = [word.partition(".")[0] for word in words]
        words = [_ZERO_DECIMALS.sub("", word) for word in words]
        words = [CODES.get(word, word) for word in words]
        for word, place in zip(words, WORD.finditer(source.text, start, end), strict=False):
            if len(word) > 1:
                raise source.error("minefield.not_one_cell", *place.span())
    row = Row("".join(words), start, end)
    if len(row.marks) > WIDTH.high:
        raise row.error(source, "minefield.too_wide", most=WIDTH.high)
    return row


def _array_spans(source: Source, position: int) -> list[Span]:
    text = source.text
    spans: list[Span] = []
    first = position
    for row in islice(_ARRAY_ROW.finditer(text, position), _MOST_LINES):
        _check_between(source, position, row.start())
        if spans and "]" in text[position : row.start()]:
            raise source.error("minefield.brackets", *row.span())
        spans.append(row.span(1))
        position = row.end()
    if len(spans) < _MOST_LINES:
        _check_between(source, position, len(text))
        if text.count("[") != text.count("]"):
            raise source.error("minefield.brackets", first, first + 1)
    return spans


def _check_between(source: Source, start: int, end: int) -> None:
    if stray := _NOT_BETWEEN_ROWS.search(source.text, start, end):
        raise source.error("minefield.brackets", *stray.span())
