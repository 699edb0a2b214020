"""Terms that each have a label: "a(1) = 1", "n=1 ans=1", "Case #1: 1", "1 -> 1"."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from .cells import GROUPED, Cell, Found, span_of
from .surroundings import Body
from .tables import read_columns, term_column

# Whatever clings to a number is part of it, so that "1.5" and "5k" are refused and not cut short.
_NUMBER = rf"""(?<="){GROUPED}(?=")|[+-]?\d(?:[\dA-Za-z千万亿^*+?²³¹⁰-⁹]|[.'_/](?=\d))*+"""
_SIGNS = "=:>→"
_GROUPED_TERM = rf"[{_SIGNS}] *+({GROUPED})(?!\d| *+-?[{_SIGNS}])"
_LEAD = rf"[^\W\d_]++|[{_SIGNS}]|-(?!>)"


class _Field(NamedTuple):
    """A number, and the words and signs before it on its line."""

    lead: list[str]
    cell: Cell

    def has_sign(self) -> bool:
        return any(piece in _SIGNS for piece in self.lead)

    def name(self) -> str:
        return next((piece for piece in self.lead if piece.isalpha()), "")


def read_labelled(body: Body) -> Found | None:
    """The terms, if the text repeats one pattern of words, signs and numbers."""
    source = body.source
    entries = _entries(body.text)
    if not entries or not any(field.has_sign() for field in entries[0]):
        return None
    if len(entries) == 1 and not (len(entries[0]) == 2 and entries[0][1].has_sign()):
        return None
    if grouped := re.search(_GROUPED_TERM, body.text):
        raise source.error("laws.one_each", *grouped.span(1))
    pattern = [field.lead for field in entries[0]]
    rows = []
    for entry in entries:
        row = [field.cell for field in entry]
        leads = [field.lead for field in entry]
        if leads == pattern[:-1]:
            row.append(Cell("", span_of(row)))
        elif leads != pattern or any("-" in lead for lead in leads):
            raise source.error("laws.one_each", *span_of(row))
        rows.append(row)

    columns = [list(column) for column in zip(*rows, strict=True)]
    terms = columns.pop(term_column([field.name() for field in entries[0]]))
    if not columns:
        return Found(terms)
    # In "f[3][1]" only one index moves, and "n=1 f(1)=1" gives the same one twice.
    distinct = {tuple(cell.text for cell in column): column for column in columns}
    moving = [column for texts, column in distinct.items() if len(set(texts)) > 1]
    return read_columns(source, moving or columns[:1], terms)


def _entries(text: str) -> list[list[_Field]]:
    """An entry starts wherever the very first lead comes again."""
    entries: list[list[_Field]] = []
    for field in _fields(text):
        if not entries or field.lead == entries[0][0].lead:
            entries.append([])
        entries[-1].append(field)
    return entries


def _fields(text: str) -> Iterator[_Field]:
    position = 0
    for number in re.finditer(_NUMBER, text):
        before = text[position : number.start()].rpartition("\n")[2]
        yield _Field(re.findall(_LEAD, before.lower()), Cell(number[0], number.span()))
        position = number.end()
