"""Terms in brackets, as a program has them. Our own exports say more, in a comment above."""

import re

from ...core.reader import Source
from .cells import Cell, Found, span_of, words
from .lists import read_list
from .surroundings import Body
from .tables import read_table

_AXIS = r"\[\w+(?: ([-+]) (\d{1,19}))?\]"
_LEGEND = (
    rf"(?m)^ *+(?://|#) .{{0,80}}: table(?P<axes>(?:{_AXIS})++)"
    r"(?:, ?(?P<stated>(?:modulo|模) (?P<mod>\d++)))?"
    r"(?:; ?(?P<gap>\S++) (?:was not computed|表示没算出来))?"
)
_INNERMOST = r"[\[({][^\[\](){}]*+[\])}]"


def read_array(body: Body) -> Found | None:
    """The terms, if the text is an array or an array of rows."""
    source, text, _ = body
    if not re.fullmatch(r"\s*+[\[({][^=:]*[\])}][\s,;]*+", text):
        return None
    rows, starts = exported(source, rows_in(source, text, 0))
    is_wide = any(len(row) > 1 for row in rows)
    if starts and is_wide and len(rows) > 1:
        raise source.error("laws.two_way", *span_of(rows[0]))
    if starts:
        return Found([cell for row in rows for cell in row], starts[-1] if is_wide else starts[0])
    if len(rows) <= 1 or all(len(row) == 1 for row in rows):
        return Found([cell for row in rows for cell in row])
    return read_table(source, rows, [])


def stated_modulus(source: Source) -> Cell | None:
    """The modulus that an export's comment gives."""
    legend = re.search(_LEGEND, source.text)
    return Cell(legend["mod"], legend.span("stated")) if legend and legend["mod"] else None


def rows_in(source: Source, text: str, start: int) -> list[list[Cell]]:
    """The cells in each innermost pair of brackets. From `start` on, no other may stand outside."""
    groups = list(re.compile(_INNERMOST).finditer(text, start))
    outside = re.sub(_INNERMOST, lambda group: " " * len(group[0]), text)
    if stray := words(outside, start, len(outside)):
        raise source.error("laws.not_a_term", *stray[0].span)
    return [row for group in groups if (row := read_list(Body(source, text, ""), *group.span()))]


def exported(source: Source, rows: list[list[Cell]]) -> tuple[list[list[Cell]], list[int]]:
    """The rows with their gaps emptied, and each axis's first index, if it is our export."""
    legend = re.search(_LEGEND, source.text)
    if not legend:
        return rows, []
    # "[n - 3]" is the place of n = 3 in the array.
    starts = [-int(sign + size or 0) for sign, size in re.findall(_AXIS, legend["axes"])]
    emptied = [[c._replace(text="") if c.text == legend["gap"] else c for c in row] for row in rows]
    return emptied, starts
