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
    r"(?:, (?P<stated>modulo (?P<mod>\d++)))?(?:; (?P<gap>\S++) was not computed)?"
)
_INNERMOST = r"[\[({][^\[\](){}]*+[\])}]"


def read_array(body: Body) -> Found | None:
    """The terms, if the text is an array or an array of rows."""
    source, text, _ = body
    if not re.fullmatch(r"\s*+[\[({][^=:]*[\])}][\s,;]*+", text):
        return None
    groups = list(re.finditer(_INNERMOST, text))
    outside = re.sub(_INNERMOST, lambda group: " " * len(group[0]), text)
    if stray := words(outside, 0, len(outside)):
        raise source.error("laws.not_a_term", *stray[0].span)
    rows = [row for group in groups if (row := read_list(body, *group.span()))]
    if legend := re.search(_LEGEND, source.text):
        return _as_exported(source, rows, legend)
    if len(rows) <= 1 or all(len(row) == 1 for row in rows):
        return Found([cell for row in rows for cell in row])
    return read_table(source, rows, [])


def stated_modulus(source: Source) -> Cell | None:
    """The modulus that an export's comment gives."""
    legend = re.search(_LEGEND, source.text)
    return Cell(legend["mod"], legend.span("stated")) if legend and legend["mod"] else None


def _as_exported(source: Source, rows: list[list[Cell]], legend: re.Match[str]) -> Found:
    # "[n - 3]" is the place of n = 3 in the array.
    starts = [-int(sign + size or 0) for sign, size in re.findall(_AXIS, legend["axes"])]
    is_wide = any(len(row) > 1 for row in rows)
    if is_wide and len(rows) > 1:
        raise source.error("laws.two_way", *span_of(rows[0]))
    cells = [cell for row in rows for cell in row]
    cells = [cell._replace(text="") if cell.text == legend["gap"] else cell for cell in cells]
    return Found(cells, starts[-1] if is_wide else starts[0])
