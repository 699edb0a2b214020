"""A piece of the text that holds one number, and that number as a term or as an index."""

import re
from itertools import pairwise
from typing import NamedTuple

from ...core.errors import InputError
from ...core.reader import Source, numerals
from ...laws.guessing import MOST_DIGITS
from ...laws.law import INDEX
from ..values import DOUBT

GROUPED = r"[+-]?[1-9]\d{0,2}(?:,\d{3})++"
NO_VALUE = r"""(?i:none|null|nan|#?n/a|\?|""|'')"""
# Quotes part words, except that they keep "4,862" whole, and 1'000 is one number in C++.
_WORD = rf"""(?<="){GROUPED}\??(?=")|""|''|(?:[^\s,;|\[\](){{}}"'`]|(?<=\d)'(?=\d))++"""
_DIGITS_OF_A_DOUBLE = 15
_SUFFIX = r"(?i)(?<=\d)(?:u?ll|u?l|u|n)$"
_COMMENTED = r"""["',]* *+(?://|#) (?:in doubt|存疑)"""


class Cell(NamedTuple):
    """`span` is what an error points at. For an empty cell, that is its index or its neighbours."""

    text: str
    span: tuple[int, int]


class Found(NamedTuple):
    """A cell for each term, and the index of the first if the text gives one."""

    cells: list[Cell]
    first: int | None = None


def words(text: str, start: int, end: int) -> list[Cell]:
    """What stands between the separators of a list."""
    return [Cell(word[0], word.span()) for word in re.compile(_WORD).finditer(text, start, end)]


def span_of(cells: list[Cell]) -> tuple[int, int]:
    """From the first of the cells to the last."""
    return min(cell.span[0] for cell in cells), max(cell.span[1] for cell in cells)


def is_in_doubt(source: Source, cell: Cell) -> bool:
    """Whether it is marked as our exports mark it: "123?", or a comment in an array."""
    is_marked = cell.text.endswith(DOUBT) and cell.text != DOUBT
    return is_marked or bool(re.compile(_COMMENTED).match(source.text, cell.span[1]))


def term_in(source: Source, cell: Cell) -> int | None:
    """The term, or None if it was not computed or is in doubt."""
    term = number_in(source, cell)
    return None if is_in_doubt(source, cell) else term


def number_in(source: Source, cell: Cell) -> int | None:
    """The number, even if it is in doubt, or None if it was not computed."""
    if not cell.text or re.fullmatch(NO_VALUE, cell.text):
        return None
    return _number(source, cell._replace(text=cell.text.removesuffix(DOUBT)))


def first_index(source: Source, indexes: list[Cell]) -> int:
    """The first of them, if they count up by one."""
    numbers = [_number(source, cell) for cell in indexes]
    for (before, index), cell in zip(pairwise(numbers), indexes[1:], strict=True):
        if index != before + 1:
            raise source.error("laws.index_gap", *cell.span, expected=before + 1)
    if not INDEX.low <= numbers[0] <= INDEX.high:
        raise source.error("out_of_range", *indexes[0].span, **INDEX.params())
    return numbers[0]


def _number(source: Source, cell: Cell) -> int:
    text = re.sub(_SUFFIX, "", cell.text)
    if re.fullmatch(GROUPED, re.sub("[ '_]", ",", text)):
        text = re.sub("[ '_,]", "", text)
    if re.fullmatch(r"[+-]?[0-9]+", text):
        if len(text.lstrip("+-")) > MOST_DIGITS:
            raise source.error("laws.long_term", *cell.span, most=MOST_DIGITS)
        return int(text)
    # Spreadsheets and `cout` write a long number so, having dropped its last digits.
    short = re.fullmatch(r"(?i)-?\d(?:[.,](\d+))?e\+(\d{1,4})", text)
    if short and int(short[2]) > min(len(short[1] or ""), _DIGITS_OF_A_DOUBLE):
        raise source.error("laws.rounded", *cell.span)
    if re.fullmatch(r"-?[1-9]\d{0,2}\.\d{3}", text):
        raise source.error("point_or_thousands", *cell.span, name="term")
    try:
        number = numerals.value(text)
    except InputError:
        number = numerals.TOO_LARGE
    if number == numerals.TOO_LARGE:
        raise source.error("laws.not_a_term", *cell.span)
    if re.search(r"\.0*$", text) and abs(number) > 2**53:
        raise source.error("laws.rounded", *cell.span)
    return number
