"""Terms one after another, with no indexes."""

import re
from itertools import pairwise

from ...core.errors import InputError
from ...core.reader import Source
from .cells import Cell, words
from .surroundings import Body

_THOUSANDS = r"""(?<![\d,"])[1-9]\d{0,2}(?:,\d{3})++(?!,?\d)"""
_PADDED = r"""(?<![\d"])\d{1,3}(?:[, ]\d{3}){0,5}?[, ]0\d\d?(?!\d|[\d,]{0,3000}")"""
_EMPTY_CELL = r"[,;|][\s\"]*+[,;|]"


def read_list(body: Body, start: int, end: int) -> list[Cell]:
    """The cells of a stretch of the text. Where one was left empty, there is an empty cell."""
    _refuse_thousands(body, start, end)
    found = words(body.text, start, end)
    gaps = [body.text[before.span[1] : after.span[0]] for before, after in pairwise(found)]
    # A spreadsheet's empty cell is one tab, or one line, more than the others have between them.
    usual = {mark: min((gap.count(mark) for gap in gaps), default=0) for mark in "\t\n"}
    cells = found[:1]
    for (before, cell), gap in zip(pairwise(found), gaps, strict=True):
        span = before.span[0], cell.span[1]
        if re.search(r"[\])}]", gap):
            # As in "[1] 5 14", what stands in brackets of its own is an index or a note.
            raise body.source.error("laws.bracketed", *before.span)
        is_wider = any(0 < least < gap.count(mark) for mark, least in usual.items())
        is_comment = body.source.text[slice(*span)] != body.text[slice(*span)].replace("\t", " ")
        if re.search(_EMPTY_CELL, gap.replace("|\n|", "|")) or (is_wider and not is_comment):
            cells.append(Cell("", span))
        cells.append(cell)
    return cells


def two_readings(source: Source, found: re.Match[str]) -> InputError:
    """The error for a stretch such as "1,500"."""
    parts = re.split("[, ]", found[0][:40])
    many = ", ".join(str(int(part or 0)) for part in parts)
    return source.error("two_readings", *found.span(), one="".join(parts), many=many)


def _refuse_thousands(body: Body, start: int, end: int) -> None:
    """A stretch such as "1,500" is one term or two, unless commas alone part the terms."""
    text = body.text
    if padded := re.compile(_PADDED).search(text, start, end):
        raise two_readings(body.source, padded)
    grouped = list(re.compile(_THOUSANDS).finditer(text, start, end))
    tight = len(re.findall(r"\d,(?=-?\d)", text[start:end]))
    could_all_group = tight == sum(group[0].count(",") for group in grouped)
    if grouped and could_all_group and re.search(r"\d,?[\s;|]+-?\d", text[start:end]):
        raise two_readings(body.source, grouped[0])
