"""A table in n and m, or a sequence of words.

Each form gives its cells by (n, m), and says whether the text names an m at all.
"""

import re
from collections.abc import Collection
from itertools import pairwise, takewhile
from typing import NamedTuple

from ...core.errors import InputError
from ...core.reader import Source, read_number
from ...laws.guessing import TERMS
from ...laws.law import INDEX
from ..table import MOST_CELLS, MOST_PER_AXIS
from ..values import DOUBT, WORD, Values
from . import modulus_of, source_of
from .arrays import exported, rows_in
from .cells import Cell, first_index, is_in_doubt, number_in, span_of, words
from .lines import delimiter_of, split
from .surroundings import without_comments
from .tables import HEAD, Row, is_index_name, steps_evenly, without_empty_columns

_INDEX = r"-?\d{1,18}"
_LABELLED = (
    rf"(?m)^[^\d\n-]*+({_INDEX})[^\d\n-]++({_INDEX})[ \])]*+(?:[,;]? *+[^\W\d]++ *+)?"
    r"(?:[=:]|->) *+([^\s,;]++)[ ,;]*+$"
)
_LEAST_WORDS = 4


class _Found(NamedTuple):
    cells: dict[tuple[int, int], Cell]
    has_columns: bool = True


def read_grid(text: str, first: str = "", mod: str = "") -> Values | None:
    """None if it is neither. Where the text has no indexes, both start from `first`."""
    source = source_of(text)
    plain = without_comments(source)
    start = read_number(first, INDEX) if first.strip() else 0
    found = _array(source, plain, start) or _labelled(source, plain) or _lines(source, plain, start)
    if not found or not found.cells:
        return None
    if not found.has_columns and not _are_words(found.cells.values()):
        return None
    spelled = [cell for cell in found.cells.values() if _is_word(cell)]
    if len(spelled) == 1:
        raise source.error("laws.not_a_term", *spelled[0].span)
    rows, columns = (range(min(each), max(each) + 1) for each in zip(*found.cells, strict=True))
    height, width = (span.stop - span.start for span in (rows, columns))
    most = MOST_PER_AXIS if found.has_columns else TERMS.high
    if max(height, width) > most or height * width > MOST_CELLS:
        span = found.cells[max(found.cells)].span
        raise source.error("laws.large_table", *span, side=most, most=MOST_CELLS)
    cells: list[list[int | str | None]] = [[None] * width for _ in rows]
    doubtful = set()
    for (n, m), cell in found.cells.items():
        i, j = n - rows[0], m - columns[0]
        cells[i][j] = _value(source, cell, bool(spelled))
        if is_in_doubt(source, cell):
            doubtful.add((i, j))
    names = "n", "m" if found.has_columns else None
    modulus = modulus_of(source, mod)
    values = Values("", "", *names, rows, columns, modulus, cells, frozenset(doubtful))
    if not values.grid().values:
        raise source.error("laws.none_left", *found.cells[min(found.cells)].span)
    if len(rows) == 1 and values.words():
        turned = frozenset((j, i) for i, j in doubtful)
        return Values("", "", "n", None, columns, range(1), None, [[c] for c in cells[0]], turned)
    return values


def _value(source: Source, cell: Cell, has_words: bool) -> int | str | None:
    try:
        return cell.text.removesuffix(DOUBT) if _is_word(cell) else number_in(source, cell)
    except InputError as error:
        if has_words and error.code == "laws.not_a_term":
            raise source.error("laws.not_a_word", *cell.span) from None
        raise


def _is_word(cell: Cell) -> bool:
    return bool(WORD.fullmatch(cell.text.removesuffix(DOUBT)))


def _are_words(cells: Collection[Cell]) -> bool:
    """Words that come again. A stray one among numbers, or a sentence, is a mistake."""
    kinds = {cell.text.removesuffix(DOUBT) for cell in cells if cell.text}
    return sum(map(_is_word, cells)) > 1 and len(cells) >= max(_LEAST_WORDS, 2 * len(kinds))


def _placed(rows: list[Row], n: int, m: int) -> dict[tuple[int, int], Cell]:
    return {(i, j): cell for i, row in enumerate(rows, n) for j, cell in enumerate(row, m)}


def _array(source: Source, text: str, start: int) -> _Found | None:
    opening = re.match(r"\s*+(?:[\w *]++(?:\[\w*+\])*+ *+= *+)?(?=[\[{])", text)
    if not opening:
        return None
    rows, starts = exported(source, rows_in(source, text, opening.end()))
    if len(starts) == 2 or (len(rows) > 1 and not starts):
        return _Found(_placed(rows, *(starts or (start, start))))
    return _Found(_placed([[cell] for row in rows for cell in row], [*starts, start][0], 0), False)


def _labelled(source: Source, text: str) -> _Found | None:
    """A cell to a line: "f(1, 2) = 3" or "n=1 m=2 ans=3"."""
    entries = list(re.finditer(_LABELLED, text))
    if len(entries) < 2 or len(entries) != len(re.findall(r"(?m)^.*\S", text)):
        return None
    rows = [[Cell(entry[k], entry.span(k)) for k in (1, 2, 3)] for entry in entries]
    is_turned = re.match(r"(?i) *m *=[^\n]*\bn *=", entries[0][0])
    return _triples(source, [[m, n, cell] for n, m, cell in rows] if is_turned else rows)


def _triples(source: Source, rows: list[Row]) -> _Found:
    cells: dict[tuple[int, int], Cell] = {}
    for n, m, cell in rows:
        place = first_index(source, [n]), first_index(source, [m])
        if place in cells:
            raise source.error("laws.cell_twice", *span_of([n, m, cell]))
        cells[place] = cell
    return _Found(cells)


def _lines(source: Source, text: str, start: int) -> _Found | None:
    lines = [line for line in re.finditer(r"(?m)^.+", text) if re.search(r"[^\s,;|]", line[0])]
    titles = len(list(takewhile(lambda line: not re.search(r"\d", line[0]), lines)))
    if lines[titles:] and re.search(r"=|\\", lines[titles][0]):
        lines = lines[titles:]
    if not lines:
        return None
    delimiter = delimiter_of([line[0] for line in lines])
    rows, _ = without_empty_columns([split(each[0], each.start(), delimiter) for each in lines], [])
    top, *below = rows
    names = [cell.text.lower() for cell in top]
    if below and (heads := _heads(top, below)):
        if uneven := next((row for row in below if len(row) > len(heads) + 1), None):
            found, expected = len(uneven), len(heads) + 1
            raise source.error("laws.uneven", *span_of(uneven), found=found, expected=expected)
        n, m = first_index(source, [row[0] for row in below]), first_index(source, heads)
        return _Found(_placed([row[1:] for row in below], n, m))
    if len(top) == 3 and all(map(is_index_name, names[:2])) and {*map(len, below)} == {3}:
        is_turned = names[:2] == ["m", "n"]
        return _triples(source, [[m, n, c] if is_turned else [n, m, c] for n, m, c in below])
    body = below if names and is_index_name(names[0]) else rows
    if {*map(len, body)} <= {1, 2} and steps_evenly([row[0] for row in body]):
        n = first_index(source, [row[0] for row in body])
        return _Found(_placed([row[1:] for row in body], n, 0), False)
    if not below or {*map(len, rows)} == {1}:
        return _Found(_placed([[cell] for cell in words(text, 0, len(text))], start, 0), False)
    return _bare(source, rows, start)


def _heads(top: Row, below: list[Row]) -> Row:
    """The indexes in a top row such as "n,m=3,m=4" or "n\\m 3 4", or in one with no corner."""
    corner, *rest = top
    named = [re.fullmatch(HEAD, head.text) for head in rest]
    if rest and all(named):
        return [head._replace(text=name[1]) for head, name in zip(rest, named, strict=True) if name]
    if not corner.text or re.fullmatch(r"(?i)[a-z] ?[\\/] ?[a-z]|[\\/n]", corner.text):
        return rest if all(re.fullmatch(_INDEX, head.text) for head in rest) else []
    has_no_corner = {*map(len, below)} == {len(top) + 1}
    return top if has_no_corner and steps_evenly(top) else []


def _bare(source: Source, rows: list[Row], start: int) -> _Found | None:
    """Values only, unless the first column or the top row could be indexes or names."""
    top, side = rows[0], [row[0] for row in rows]
    are_words = [any(map(_is_word, row)) for row in rows]
    if {*map(len, rows)} == {3} and _is_a_product(rows):
        return _triples(source, rows)
    if steps_evenly(side) or steps_evenly(top) or (are_words[0] and not any(are_words[1:])):
        return None
    lengths = [len(row) for row in rows]
    is_triangle = lengths == list(range(lengths[0], lengths[0] + len(rows)))
    if len(rows) < 3 or max(lengths) < 3 or not (is_triangle or len({*lengths}) == 1):
        return None
    return _Found(_placed(rows, start, start))


def _is_a_product(rows: list[Row]) -> bool:
    """Whether the first two columns run as two loops do, one inside the other."""
    if not all(re.fullmatch(_INDEX, cell.text) for row in rows for cell in row[:2]):
        return False
    places = [(int(n.text), int(m.text)) for n, m, _ in rows]
    steps = [(n - a, m - b) for (a, b), (n, m) in pairwise(places)]
    return steps.count((0, 1)) >= len(steps) / 2 and all(s == (0, 1) or s[0] == 1 for s in steps)
