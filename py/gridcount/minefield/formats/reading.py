"""A position as people save and paste it -> a Board. A text with two readings is refused."""

import re
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from ...core.errors import InputError, Limit, quote
from ...core.reader import Source, read_number
from ..board import HEIGHT, TOTAL, WIDTH, Board
from .alphabets import ALPHABETS
from .lines import Row, is_array, read_row, row_spans

FLAGS = ("trust", "ignore")
MOST_MEGABYTES = 2
"""Ample for the largest board as indented JSON. A far longer text takes seconds just to clean."""

_HEADER = re.compile(r"(\d++) *+[x×*] *+(\d++)(?: *+[x×*/] *+(-?\d++|\?))?", re.I | re.A)
_MINESWEEPR = re.compile(r"[\d.xX*]+")
_NOTE = re.compile(r"[a-egi-rt-wyz]{2}", re.IGNORECASE)


class Header(NamedTuple):
    """A first line such as "30x16x99"."""

    width: int
    height: int
    total: int | None
    span: tuple[int, int]


def read(
    text: str, format: str | None = None, flags: str | None = None, total: int | str | None = None
) -> Board:
    """The board in `text`. An option that is None or blank has its default."""
    if len(text) > MOST_MEGABYTES << 20:
        raise InputError("too_large", megabytes=MOST_MEGABYTES)
    chosen = _choice("format", format, ALPHABETS)
    trust_flags = _choice("flags", flags, FLAGS) != "ignore"
    board = _read_board(Source(text), chosen)._replace(trust_flags=trust_flags)
    if not isinstance(total, str):
        return board if total is None else board._replace(total=TOTAL.check(total))
    if total.strip().lower() == "none":
        return board._replace(total=None)
    return board._replace(total=read_number(total, TOTAL)) if total.strip() else board


def _choice(option: str, value: str | None, allowed: Collection[str]) -> str:
    word = "" if value is None else str(value).strip().lower()
    if word and word not in allowed:
        choices = ", ".join(allowed)
        raise InputError("minefield.option", option=option, token=quote(word), choices=choices)
    return word


def _read_board(source: Source, chosen: str) -> Board:
    spans = row_spans(source)
    if not spans:
        raise InputError("minefield.empty")
    formats = [chosen] if chosen else list(ALPHABETS)
    first = None if is_array(source) else _HEADER.fullmatch(source.text, *spans[0])
    if not first:
        return _only(source, spans, _readings(source, spans, None, formats, bool(chosen)))

    # "1x1" and "2x3x2" are also rows in minesweepr's format.
    lines = [source.text[start:end] for start, end in spans]
    as_row = []
    if (
        "minesweepr" in formats
        and all(len(line) == len(lines[0]) and _MINESWEEPR.fullmatch(line) for line in lines)
        and "9" not in lines[0]
        and (chosen or len(lines) > 1 or not first[3])
    ):
        as_row = _readings(source, spans, None, ["minesweepr"], True)
        if chosen:
            return as_row[0]
    try:
        readings = _readings(source, spans[1:], _read_header(source, first), formats, bool(chosen))
    except InputError:
        # With no mark of minesweepr's below it, this is more likely a header that disagrees.
        if as_row and (len(lines) == 1 or not "".join(lines[1:]).isdigit()):
            return as_row[0]
        if as_row:
            raise source.error("minefield.header_or_row", *spans[0], formats="minesweepr") from None
        raise
    if readings[0].format == "mine" and (first[3] or not as_row):
        return readings[0]
    if as_row and readings[0].format == "minesweepr":
        return as_row[0]
    return _only(source, spans, readings + as_row)


def _read_header(source: Source, header: re.Match[str]) -> Header:
    def number(group: int, limit: Limit) -> int:
        try:
            return read_number(header[group], limit)
        except InputError as error:
            raise source.error(error.code, *header.span(group), **limit.params()) from None

    width, height = number(1, WIDTH), number(2, HEIGHT)
    total = None if header[3] in (None, "?") else number(3, TOTAL)
    return Header(width, height, total, header.span())


def _readings(
    source: Source,
    spans: list[tuple[int, int]],
    header: Header | None,
    formats: list[str],
    chosen: bool,
) -> list[Board]:
    """The board in each of `formats` that knows all the marks. There is at least one."""
    if header and header.total is not None:
        # A line of words after the last row is a note, such as the name of the game.
        notes = spans[header.height :]
        if all(_NOTE.search(source.text, *span) for span in notes):
            spans = spans[: header.height]
    rows = [read_row(source, *span) for span in spans]
    marks = set("".join(row.marks for row in rows))
    if not (header or chosen or marks & set("Hh")):
        # Nothing speaks for `.mine`, so "?" has its everyday meaning.
        formats = [format for format in formats if format != "mine"]
    if is_array(source):
        formats = sorted(formats, key=lambda format: format != "toollib")
    fitting = [format for format in formats if marks <= ALPHABETS[format].keys()]
    if not fitting:
        raise _unknown_mark(source, rows, formats, chosen)
    _check_shape(source, rows, header)
    boards = []
    for format in fitting:
        table = str.maketrans(ALPHABETS[format])
        cells = tuple(row.marks.translate(table) for row in rows)
        boards.append(Board(cells, header.total if header else None, format=format))
    return boards


def _only(source: Source, spans: list[tuple[int, int]], readings: list[Board]) -> Board:
    """The one board that all readings agree on."""
    distinct: dict[tuple[str, ...], Board] = {}
    for board in readings:
        distinct.setdefault(board.rows, board)
    one, *others = distinct.values()
    if not others:
        return one
    formats = ", ".join(board.format for board in distinct.values())
    if one.height != others[-1].height:
        raise source.error("minefield.header_or_row", *spans[0], formats=formats)
    # Formats disagree on two marks only, and `.mine` has no ".".
    mark, code = (
        ("?", "minefield.two_questions") if one.format == "mine" else (".", "minefield.two_dots")
    )
    start = source.text.index(mark, spans[0][0])
    raise source.error(code, start, start + 1, formats=formats)


def _unknown_mark(source: Source, rows: list[Row], formats: list[str], chosen: bool) -> InputError:
    """The error at the first mark that the likeliest format does not know."""
    marks = "".join(row.marks for row in rows)
    format = max(formats, key=lambda format: sum(map(marks.count, ALPHABETS[format])))
    row, column = next(
        (row, column)
        for row in rows
        for column, mark in enumerate(row.marks)
        if mark not in ALPHABETS[format]
    )
    elsewhere = any(row.marks[column] in alphabet for alphabet in ALPHABETS.values())
    code = "minefield.foreign_cell" if chosen or elsewhere else "minefield.unknown_cell"
    return source.error(code, *row.span(source, column), format=format)


def _check_shape(source: Source, rows: list[Row], header: Header | None) -> None:
    if len(rows) > HEIGHT.high:
        raise rows[HEIGHT.high].error(source, "minefield.too_tall", most=HEIGHT.high)
    widths = [len(row.marks) for row in rows]
    usual = max(widths, key=widths.count, default=0)
    if header and header.width in widths:
        usual = header.width
    for row in rows:
        if len(row.marks) != usual:
            raise row.error(source, "minefield.ragged", found=len(row.marks), expected=usual)
    if header:
        if (header.width, header.height) != (usual, len(rows)):
            raise source.error("minefield.header", *header.span, width=usual, height=len(rows))
    elif not usual:
        raise InputError("minefield.empty")
    elif not is_array(source):
        # Evenly spaced rows are one board, but a wider gap may part two, or hide a lost row.
        gaps = [_blank_lines(source, above, below) for above, below in pairwise(rows)]
        for gap, row in zip(gaps, rows[1:], strict=True):
            if gap > min(gaps):
                raise row.error(source, "minefield.gap")


def _blank_lines(source: Source, above: Row, below: Row) -> int:
    between = source.text[above.end : below.start]
    return between.count("\n") - ("---" in between) - 1
