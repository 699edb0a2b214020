"""Text -> rows of marks, one character for each cell, before any mark is given a meaning."""

import re
from itertools import islice
from typing import NamedTuple

from ...core.errors import InputError, Place
from ...core.reader import Source
from ..board import HEIGHT, WIDTH

CODES = {"10": "\ue000", "11": "\ue001", "12": "\ue002"}
"""ms-toollib's two-digit cells, each as one character that no keyboard types."""

_SEPARATORS = " \n,;|\"'`"
_EMOJI_TAILS = "\ufe0e\ufe0f\u20e3"
_WORD = re.compile(f"[^{_SEPARATORS}]+")
_MARK = re.compile(f"[^{_SEPARATORS}{_EMOJI_TAILS}][{_EMOJI_TAILS}]*")
_LINE = re.compile(f"[^{_SEPARATORS}][^\n]*")
_RULE = re.compile(r"(?=.*---)(?=.*[|+])[-+=:| ]+")
_AS_FLOAT = re.compile(r"\d\d?\.0*")
_EMPTY_TAB_FIELD = re.compile(r"(?<=\S)\t\t++(?=\S)")
_EMPTY_FIELD = re.compile(r"[,;] *+[,;](?= *+[^ ,;])")
_ARRAY = re.compile(r"\s*+(?:\w++ *+= *+)?(?:[\w.]++\()?\s*+(?=\[)")
_ARRAY_ROW = re.compile(r"\[([^\[\]]*+)\]")
_NOT_BETWEEN_ROWS = re.compile(r"[^\s,;\[\])]+")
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

    def span(self, source: Source, column: int) -> tuple[int, int]:
        """Where the mark in `column` stands."""
        pattern = _WORD if any(code in self.marks for code in CODES.values()) else _MARK
        return next(
            islice(pattern.finditer(source.text, self.start, self.end), column, None)
        ).span()


def is_array(source: Source) -> bool:
    """Whether the rows stand in brackets, as in JSON or Python, and not one on each line."""
    return bool(_ARRAY.match(source.text))


def row_spans(source: Source) -> list[tuple[int, int]]:
    """Where each row stands, leaving out blank lines and the rules of a table."""
    text = source.text
    if array := _ARRAY.match(text):
        return _array_spans(source, array.end())
    _check_tabs(source.original)
    lines = (line for line in _LINE.finditer(text) if not _RULE.fullmatch(line[0]))
    return [
        (line.start(), line.start() + len(line[0].rstrip(_SEPARATORS)))
        for line in islice(lines, _MOST_LINES)
    ]


def read_row(source: Source, start: int, end: int) -> Row:
    """The cells of one row. They stand either all together or all apart."""
    text = source.text[start:end]
    if not text.isascii():
        text = re.sub(f"[{_EMOJI_TAILS}]", "", text)
        if stray := re.compile("[\ue000-\ue002]").search(source.text, start, end):
            raise source.error("minefield.unknown_cell", *stray.span())
    words = [word[0] for word in islice(_WORD.finditer(text), WIDTH.high + 1)]
    if len(words) > 1 or source.text[start - 1 : start] == "[":
        if empty := _EMPTY_FIELD.search(source.text, start, end):
            raise source.error("minefield.empty_cell", *empty.span())
        if all(map(_AS_FLOAT.fullmatch, words)):
            words = [word.partition(".")[0] for word in words]
        words = [CODES.get(word, word) for word in words]
        for word, place in zip(words, _WORD.finditer(source.text, start, end), strict=False):
            if len(word) > 1:
                raise source.error("minefield.not_one_cell", *place.span())
    row = Row("".join(words), start, end)
    if len(row.marks) > WIDTH.high:
        raise row.error(source, "minefield.too_wide", most=WIDTH.high)
    return row


def _check_tabs(original: str) -> None:
    """Refuse a blank cell from a spreadsheet. Only the original tells tabs from spaces."""
    if "\t\t" in original and (empty := _EMPTY_TAB_FIELD.search(original)):
        lines = original[: empty.start()].splitlines()
        raise InputError(
            "minefield.empty_cell", Place(len(lines), len(lines[-1]) + 1, *empty.span())
        )


def _array_spans(source: Source, position: int) -> list[tuple[int, int]]:
    text = source.text
    spans: list[tuple[int, int]] = []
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
