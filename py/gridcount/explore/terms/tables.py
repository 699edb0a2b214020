"""Rows of cells: a column of terms beside their indexes, or a row of them under their indexes."""

import re
from itertools import pairwise

from ...core.reader import Source
from .cells import NO_VALUE, Cell, Found, first_index, span_of

Row = list[Cell]

_INDEX_NAME = r"(?i)[nmijkx#]|index|idx|id|no\.?|case|test|下标|序号|编号|项数|第"
HEAD = r"[^\W\d]++ ?[=(\[] ?(-?\d++) ?[)\]]?"
_LEAST_STEPS = 2


def read_table(source: Source, rows: list[Row], names: list[str]) -> Found:
    """The one line of terms in a table. `names` are the words above its columns, if any."""
    rows = [row for row in rows if any(cell.text for cell in row)]
    if not rows:
        return Found([])
    rows, names = without_empty_columns(rows, names)
    top = rows[0]
    if len(names) == len(top) and any(map(is_index_name, names)):
        return _read_down(source, rows, names)
    if _is_heading(top[0]) or not top[0].text or re.fullmatch(HEAD, top[0].text):
        return _read_under_heads(source, rows)
    if len(rows) == 2 and len(top) > 2 and len(names) != len(top):
        return _read_two_rows(source, *rows)
    return _read_down(source, rows, names if len(names) == len(top) else [""] * len(top))


def read_columns(source: Source, indexes: list[Row], terms: Row) -> Found:
    """The terms, if exactly one column of indexes goes with them."""
    if len(indexes) != 1:
        raise source.error("laws.two_way", *span_of([each[0] for each in (*indexes, terms)]))
    return _paired(source, indexes[0], terms)


def is_index_name(name: str) -> bool:
    """Whether a column of that name holds indexes."""
    return bool(re.fullmatch(_INDEX_NAME, name))


def term_column(names: list[str]) -> int:
    """The last column, unless it is named as an index and an earlier one is not."""
    last = len(names) - 1
    others = [at for at, name in enumerate(names) if name and not is_index_name(name)]
    return others[-1] if others and is_index_name(names[last]) else last


def steps_evenly(cells: Row) -> bool:
    """Whether they look like indexes: 1, 2, 3 or 10, 20, 30."""
    if len(cells) <= _LEAST_STEPS or not all(re.fullmatch(r"-?\d{1,19}", c.text) for c in cells):
        return False
    steps = {int(after.text) - int(before.text) for before, after in pairwise(cells)}
    return len(steps) == 1 and steps != {0}


def _is_heading(cell: Cell) -> bool:
    return bool(re.match(r"[^\W\d]", cell.text)) and not re.fullmatch(NO_VALUE, cell.text)


def without_empty_columns(rows: list[Row], names: list[str]) -> tuple[list[Row], list[str]]:
    """Markdown's outer bars leave such columns, and so does a spreadsheet's margin."""
    used = {at for row in rows for at, cell in enumerate(row) if cell.text}
    if len(names) == len(rows[0]):
        used |= {at for at, name in enumerate(names) if name}
    return (
        [[cell for at, cell in enumerate(row) if at in used] for row in rows],
        [name for at, name in enumerate(names) if at in used],
    )


def _read_under_heads(source: Source, rows: list[Row]) -> Found:
    """The top row holds indexes: "n,m=3,m=4" as we export it, "n\\m 3 4", or "n 3 4"."""
    top, *below = rows
    corner = "" if re.fullmatch(HEAD, top[0].text) else top[0].text or "\\"
    heads = top[1:] if corner else top
    if not below or not heads:
        raise source.error("laws.not_a_term", *top[0].span)
    named = [re.fullmatch(HEAD, head.text) for head in heads]
    has_side = bool(corner) and (all(named) or bool(re.search(r"[\\/]", corner)))
    if has_side and len(heads) == 1:
        return _read_down(source, below, ["", ""])
    if len(below) > 1:
        raise source.error("laws.two_way", *span_of(top))
    indexes = [h._replace(text=n[1]) if n else h for h, n in zip(heads, named, strict=True)]
    [row] = below
    terms = row[1:] if has_side or (corner and _is_heading(row[0])) else row
    if _is_heading(row[0]) and is_index_name(row[0].text) and not is_index_name(corner):
        indexes, terms = terms, indexes
    return _across(source, indexes, terms, row)


def _read_two_rows(source: Source, top: Row, bottom: Row) -> Found:
    if _is_heading(bottom[0]):
        return _across(source, top, bottom[1:], bottom)
    if not steps_evenly(top):
        raise source.error("laws.two_way", *span_of(top))
    if steps_evenly(top + bottom):
        raise source.error("laws.indexes_or_terms", *span_of(top))
    return _across(source, top, bottom, bottom)


def _across(source: Source, indexes: Row, terms: Row, row: Row) -> Found:
    if len(terms) != len(indexes):
        raise source.error("laws.uneven", *span_of(row), found=len(terms), expected=len(indexes))
    return _paired(source, indexes, terms)


def _read_down(source: Source, rows: list[Row], names: list[str]) -> Found:
    width = len(names)
    # A table that ran out of time ends in indexes with no term.
    rows = [[*row, Cell("", row[0].span)] if len(row) == width - 1 == 1 else row for row in rows]
    if uneven := next((row for row in rows if len(row) != width), None):
        raise source.error("laws.uneven", *span_of(uneven), found=len(uneven), expected=width)
    columns = [list(column) for column in zip(*rows, strict=True)]
    at = term_column(names)
    terms, others = (
        columns[at],
        [pair for k, pair in enumerate(zip(names, columns, strict=True)) if k != at],
    )
    if not others:
        return Found(terms)
    # A named index makes a data frame's own row numbers needless, and so is an m that never moves.
    named = [column for name, column in others if is_index_name(name)]
    if named and all(is_index_name(name) or not name for name, _ in others):
        moving = [column for column in named if len({cell.text for cell in column}) > 1]
        return read_columns(source, moving or named[:1], terms)
    return read_columns(source, [column for _, column in others], terms)


def _paired(source: Source, indexes: Row, terms: Row) -> Found:
    cells = []
    for index, term in zip(indexes, terms, strict=True):
        if not index.text:
            raise source.error("laws.half_a_row", *term.span)
        cells.append(term if term.text else Cell("", index.span))
    return Found(cells, first_index(source, indexes))
