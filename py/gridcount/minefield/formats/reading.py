"""A position as people save and paste it -> a Board. A text with two readings is refused."""

import re
from collections.abc import Collection
from contextlib import suppress
from itertools import pairwise

from ...core.errors import InputError, quote
from ...core.reader import Source, read_number
from ..board import EXPLODED, FLAG, HEIGHT, HIDDEN, TOTAL, Board
from . import wrapped
from .alphabets import ALPHABETS
from .blanks import refuse_blanks, refuse_blanks_in_array
from .headers import WITH_TIMES, Header, contest_header, header_with_times, refuse_labels
from .lines import Row, Span, is_array, read_row, row_spans

FLAGS = ("trust", "ignore")
MOST_MEGABYTES = 2
"""Ample for the largest board as indented JSON. A far longer text takes seconds just to clean."""

_NOTE = re.compile(r"[a-egi-ln-rtvwyz]{2}", re.IGNORECASE)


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
    if link := wrapped.link(source):
        text, span = link
        try:
            return _read_board(Source(text), chosen or "minesweepr")
        except InputError as error:
            raise InputError(error.code, source.place(*span), **error.params) from None
    if view := wrapped.metasweeper(source):
        return _readings(source, view[1], view[0], chosen or "metasweeper")[0]

    spans = row_spans(source)
    if not spans:
        if blank := re.search("[\t,;|]", source.written):
            raise source.error("minefield.empty_cell", *blank.span())
        raise InputError("minefield.empty")
    if is_array(source):
        return _only(source, spans, _readings(source, spans, None, chosen))
    if first := WITH_TIMES.fullmatch(source.text, *spans[0]):
        return _header_or_row(source, spans, first, chosen)
    header = contest_header(source, spans, prefer_row=bool(chosen))
    if not (header or chosen):
        refuse_labels(source, spans)
    return _only(source, spans, _readings(source, spans[bool(header) :], header, chosen))


def _header_or_row(source: Source, spans: list[Span], first: re.Match[str], chosen: str) -> Board:
    """The board under a first line such as "1x1" or "2*3*2", which may be a row of cells too."""
    as_row: list[Board] = []
    if chosen or len(spans) > 1 or not first[3]:
        with suppress(InputError):
            as_row = _readings(source, spans, None, chosen)
    if as_row and chosen and chosen != "mine":
        return as_row[0]
    try:
        readings = _readings(source, spans[1:], header_with_times(source, first), chosen)
    except InputError:
        if not as_row:
            raise
        # With only digits below it, this is as likely a header that disagrees.
        if "".join(source.text[start:end] for start, end in spans[1:]).isdigit():
            formats = as_row[0].format
            raise source.error("minefield.header_or_row", *spans[0], formats=formats) from None
        refuse_labels(source, spans)
        return _only(source, spans, as_row)
    if readings[0].format == "mine" and first[3]:
        return readings[0]
    if as_row and readings[0].format == "minesweepr" and not first[3]:
        return as_row[0]
    return _only(source, spans, readings + as_row)


def _readings(source: Source, spans: list[Span], header: Header | None, chosen: str) -> list[Board]:
    """The board in each format that knows all the marks. There is at least one."""
    if header and header.total is not None:
        # A line of words after the last row is a note, such as the name of the game.
        notes = spans[header.height :]
        if all(_NOTE.search(source.text, *span) for span in notes):
            spans = spans[: header.height]
    rows = [read_row(source, *span) for span in spans]
    marks = set("".join(row.marks for row in rows))
    formats = [chosen] if chosen else _likely_formats(source, marks, header)
    fitting = [format for format in formats if marks <= ALPHABETS[format].keys()]
    if not fitting:
        raise _unknown_mark(source, rows, formats, bool(chosen))
    total = header.total if header else None
    boards = []
    for format in fitting:
        table = str.maketrans(ALPHABETS[format])
        cells = [row.marks.translate(table) for row in rows]
        mines = sum(row.count(EXPLODED) + row.count(FLAG) for row in cells)
        if format == "mine" and not chosen and total is not None and mines > total:
            # A "?" is a mine of a lost game, unless there are too many of them for that.
            cells = [row.marks.translate(table | {ord("?"): HIDDEN}) for row in rows]
        boards.append(Board(tuple(cells), total, format=format))
    if is_array(source):
        refuse_blanks_in_array(source, rows)
    elif rows:
        # Blanks around the board are not cells if its size is sure, or if both of the things that
        # a blank could mean are written out.
        spelled_out = all({"0", HIDDEN} <= set("".join(board.rows)) for board in boards)
        refuse_blanks(
            source,
            rows,
            allow_margins=spelled_out or (header is not None and not header.is_only_numbers),
        )
    _check_shape(source, rows, header)
    return boards


def _likely_formats(source: Source, marks: set[str], header: Header | None) -> list[str]:
    """Two formats give common marks a rare meaning, so each needs something to speak for it."""
    spoken_for = {
        "mine": (header and header.is_dot_mine)
        or marks & set("HhMmSs")
        or (header and "?" not in marks),
        "metasweeper": "U" in marks,
    }
    formats = [format for format in ALPHABETS if spoken_for.get(format, True)]
    return sorted(formats, key=lambda format: format != "toollib") if is_array(source) else formats


def _only(source: Source, spans: list[Span], readings: list[Board]) -> Board:
    """The one board that all readings agree on."""
    distinct: dict[tuple[str, ...], Board] = {}
    for board in readings:
        distinct.setdefault(board.rows, board)
    one, *others = distinct.values()
    if not others:
        return one
    formats = ", ".join({board.format: None for board in distinct.values()})
    if one.height != others[-1].height:
        raise source.error("minefield.header_or_row", *spans[0], formats=formats)
    # Formats that fit the same text disagree on two marks only, and `.mine` has no ".".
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
