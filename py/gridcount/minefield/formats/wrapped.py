"""Positions that come inside something else: Metasweeper's board text and minesweepr's links."""

import re

from ...core.errors import InputError
from ...core.reader import Source
from ..board import HEIGHT, TOTAL, WIDTH
from .headers import Header, number_at
from .lines import Span, line_spans

UNREAD_FILES = {
    **dict.fromkeys((".avf", ".evf", ".mvf", ".rawvf", ".rmv"), "minefield.replay"),
    ".mbf": "minefield.layout_file",
}

_SECTION = r"(?im)^ *+\[(view|real)\]"


def metasweeper(source: Source) -> tuple[Header, list[Span]] | None:
    """The header and the rows under [view]. Those under [real] are the answer, and are not read."""
    text = source.text
    sections = list(re.finditer(_SECTION, text)) if "[" in text else []
    if not sections:
        return None
    views = [section for section in sections if section[1].lower() == "view"]
    if len(views) != 1:
        raise source.error("minefield.one_view", *(views or sections)[-1].span())
    view = views[0]
    keys = {key[1].lower(): key for key in re.finditer(r"(?m)^ *+(\w++) *+: *+(\S*+)", text)}
    if missing := {"rows", "columns", "mines"} - keys.keys():
        raise source.error("minefield.missing_line", *view.span(), key=min(missing))
    width, height, total = (
        number_at(source, keys[key].span(2), limit)
        for key, limit in (("columns", WIDTH), ("rows", HEIGHT), ("mines", TOTAL))
    )
    end = text.find("[", view.end())
    lines = line_spans(source, view.end(), len(text) if end < 0 else end)
    rows = [span for span in lines if ":" not in text[slice(*span)]]
    starts, ends = zip(keys["rows"].span(), keys["columns"].span(), strict=True)
    return Header(width, height, total, (min(starts), max(ends))), rows


def link(source: Source) -> tuple[str, Span] | None:
    """The board of a link that ends "?w=4&h=2&mines=2&board=1xxx:1xxx" as text, and its place."""
    if "board=" not in source.text:
        return None
    fields = list(re.finditer(r"(?<![^?&;\s])(w|h|mines|board)=([^&#\s)>\"]*+)", source.text))
    boards = [field for field in fields if field[1] == "board"]
    if len(boards) > 1:
        raise source.error("two_samples", *boards[1].span())
    if not boards:
        return None
    rows = re.split("(?i):|%3A", re.sub("(?i)%2A", "*", boards[0][2]))
    limits = {"w": WIDTH, "h": HEIGHT, "mines": TOTAL}
    given = {f[1]: number_at(source, f.span(2), limits[f[1]]) for f in fields if f[1] in limits}
    size = f"{given.get('w', len(rows[0]))}x{given.get('h', len(rows))}"
    if not all(rows):
        raise InputError("minefield.empty")
    # "×" cannot be a cell, so this line can only be read as a header.
    header = f"{size}x{given.get('mines', '?')}".replace("x", "×")
    return "\n".join((header, *rows)), boards[0].span(2)
