"""What may stand above the rows: a size and a total, or labels that were never meant as cells."""

import re
from typing import NamedTuple

from ...core.errors import InputError, Limit
from ...core.reader import Source, read_number
from ..board import HEIGHT, TOTAL, WIDTH
from .lines import Span, words_in

WITH_TIMES = re.compile(r"(\d++) *+[x×*] *+(\d++)(?: *+[x×*/] *+(-?\d++|\?))?", re.I | re.A)
"""As in `.mine`: "30x16x99"."""
_IN_A_CONTEST = re.compile(r"([1-9]\d*+)[ ,;]++([1-9]\d*+)(?:[ ,;]++(\d++))?", re.A)


class Header(NamedTuple):
    """A board's size and total, and whether it is written as in `.mine` or as in a contest."""

    width: int
    height: int
    total: int | None
    span: Span
    is_dot_mine: bool = False
    is_only_numbers: bool = False


def number_at(source: Source, span: Span, limit: Limit) -> int:
    """The number in a header, or an error at it."""
    try:
        return read_number(source.text[slice(*span)], limit)
    except InputError as error:
        raise source.error(error.code, *span, **limit.params()) from None


def header_with_times(source: Source, line: re.Match[str]) -> Header:
    """The header in a match of WITH_TIMES."""
    width, height = number_at(source, line.span(1), WIDTH), number_at(source, line.span(2), HEIGHT)
    total = None if line[3] in (None, "?") else number_at(source, line.span(3), TOTAL)
    return Header(width, height, total, line.span(), is_dot_mine=bool(line[3]))


def contest_header(source: Source, spans: list[Span], prefer_row: bool) -> Header | None:
    """A first line "n m" or "n m k", unless it is a row of clues. Either side may come first."""
    line = _IN_A_CONTEST.fullmatch(source.text, *spans[0])
    if not line or len(spans) == 1:
        return None
    rows = [words_in(source, span) for span in spans[1:]]
    are_packed = all(len(words) == 1 for words in rows)
    width = len(re.sub("[\ufe0e\ufe0f\u20e3]", "", rows[0][0])) if are_packed else len(rows[0])
    fits = {line[1], line[2]} == {str(width), str(len(rows))}
    numbers = words_in(source, line.span())
    if not are_packed and width == len(numbers):
        if fits and not prefer_row:
            raise source.error("minefield.size_or_row", *line.span())
        return None
    if not fits and are_packed:
        raise source.error("minefield.header", *line.span(), width=width, height=len(rows))
    total = number_at(source, line.span(3), TOTAL) if line[3] and fits else None
    return Header(width, len(rows), total, line.span(), is_only_numbers=True) if fits else None


def refuse_labels(source: Source, spans: list[Span]) -> None:
    """Refuse a first row or column that counts up from 0 or 1.

    No possible position is lost by this. The last of those cells is a corner, which touches no
    hidden cell that the one before it does not, and so cannot have the larger number.
    """
    if len(spans) == 1:
        return
    rows = [words_in(source, span) for span in spans]
    top, side = rows[0], [words[0] for words in rows if len(words) > 1]
    if len(top) == 1 and len(top[0]) > 2:
        top = list(top[0])
    if _counts_up(top) or (_counts_up(top[1:]) and _counts_up(side[1:])):
        raise source.error("minefield.column_labels", *spans[0])
    if len(side) == len(rows) and _counts_up(side):
        raise source.error("minefield.row_labels", spans[0][0], spans[0][0] + len(side[0]))


def _counts_up(words: list[str]) -> bool:
    runs = ([str(first + step) for step in range(len(words))] for first in (0, 1))
    return len(words) > 1 and words in runs
