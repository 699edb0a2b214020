"""Cells that were left blank. One may mean 0 or hidden, and skipping it would shift its row."""

import re
from collections.abc import Iterator
from itertools import pairwise

from ...core.errors import InputError
from ...core.reader import Source
from .alphabets import CODES
from .lines import MARK, WORD, Row, Span

_QUOTED = re.compile(r"""(["'])([^"']*+)\1""")
_ONE_CELL = re.compile(rf"{MARK.pattern}|(?:\d|{'|'.join(CODES)})(?:\.0*)?")


def refuse_blanks_in_array(source: Source, rows: list[Row]) -> None:
    """Every item of a row must be one cell, though a comma may follow the last."""
    for row in rows:
        _refuse_empty_quotes(source, row.start, row.end)
        *items, last = _fields(source.text, ",", row.start, row.end)
        for item in items:
            if not WORD.search(source.text, *item):
                raise _blank(source, item)
        for item in (*items, last) if items else ():
            if len(WORD.findall(source.text, *item)) > 1:
                raise source.error("minefield.not_one_cell", *item)


def refuse_blanks(source: Source, rows: list[Row], allow_margins: bool) -> None:
    """For rows on lines of their own. A margin is a blank row or column outside all of them."""
    lines = [_line_around(source, row) for row in rows]
    for line in lines:
        _refuse_empty_quotes(source, *line)
    for separator in "\t,;|":
        text = source.written if separator == "\t" else source.text
        split = (_fields(text, separator, *line) for line in lines)
        table = [row for row in split if len(row) > 1 and all(_is_cell(source, f) for f in row)]
        if table:
            _check_table(source, table, allow_margins)
        if (table or len(rows) == 1) and not allow_margins:
            _refuse_blank_rows(source, text, separator, lines)
    _refuse_shifted(source, rows, lines)
    if not allow_margins and all(len(row.marks) == 1 for row in rows):
        # In a single column, a blank cell is an empty line.
        for (_, above), (below, _) in pairwise(lines):
            if source.text.count("\n", above, below) > 1 and "---" not in source.text[above:below]:
                raise _blank(source, (source.text.index("\n", above) + 1,) * 2)


def _blank(source: Source, field: Span) -> InputError:
    """The error at a blank field, with the separators on either side of it."""
    start, end = field
    before = start > 0 and source.text[start - 1] != "\n"
    after = source.written[end : end + 1] not in ("", "\r", "\n")
    return source.error("minefield.empty_cell", start - before, end + after)


def _line_around(source: Source, row: Row) -> Span:
    start = source.text.rfind("\n", 0, row.start) + 1
    end = source.text.find("\n", row.end)
    end = len(source.written) if end < 0 else end
    return start, end - source.written.endswith("\r", 0, end)


def _fields(text: str, separator: str, start: int, end: int) -> list[Span]:
    fields = []
    for field in text[start:end].split(separator):
        fields.append((start, start + len(field)))
        start += len(field) + 1
    if separator == "|" and len(fields) > 2:
        # The outer bars of a Markdown table are its border.
        first, last = (not text[slice(*fields[side])].strip() for side in (0, -1))
        return fields[first : len(fields) - last]
    return fields


def _is_cell(source: Source, field: Span) -> bool:
    """Whether a field holds at most one cell. If not, the separator is an indent or a frame."""
    words = WORD.findall(source.text, *field)
    return not words or (len(words) == 1 and bool(_ONE_CELL.fullmatch(words[0])))


def _check_table(source: Source, table: list[list[Span]], allow_margins: bool) -> None:
    is_filled = [[bool(WORD.search(source.text, *field)) for field in row] for row in table]
    used = [column for row in is_filled for column, filled in enumerate(row) if filled]
    inside = range(min(used), max(used) + 1)
    for fields, row in zip(table, is_filled, strict=True):
        for column, field in enumerate(fields):
            if not row[column] and (column in inside or not allow_margins):
                raise _blank(source, field)


def _refuse_blank_rows(source: Source, text: str, separator: str, lines: list[Span]) -> None:
    for start, end in _between(lines, len(text)):
        blank = rf"(?m)^[ \"]*+{re.escape(separator)}[ \t\r,;|\"]*+$"
        if found := re.compile(blank).search(text, start, end):
            raise source.error("minefield.empty_cell", *found.span())


def _between(lines: list[Span], length: int) -> Iterator[Span]:
    for (_, start), (end, _) in pairwise([(0, 0), *lines, (length, length)]):
        if end - start > 1:
            yield start, end


def _refuse_empty_quotes(source: Source, start: int, end: int) -> None:
    for quoted in _QUOTED.finditer(source.text, start, end):
        if not quoted[2].strip():
            raise source.error("minefield.empty_cell", *quoted.span())


def _refuse_shifted(source: Source, rows: list[Row], lines: list[Span]) -> None:
    """Lines of one length whose cells stand in different columns have spaces for cells."""
    texts = [source.text[start:end] for start, end in lines]
    is_plain = all(row.marks.isascii() for row in rows) and all(map(str.isascii, texts))
    if is_plain and len(set(map(len, texts))) == 1:
        for (start, _), text in zip(lines, texts, strict=True):
            for column, (mark, top) in enumerate(zip(text, texts[0], strict=True)):
                if (mark == " ") != (top == " ") and WORD.match((mark + top).strip()):
                    at = (start if mark == " " else lines[0][0]) + column
                    raise source.error("minefield.empty_cell", at, at + 1)
