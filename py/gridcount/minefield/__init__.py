"""Any Minesweeper position: how many layouts fit, and how often is each hidden cell a mine?

clue     an open cell's number
layout   a choice of mines among the hidden cells that fits every clue, and the total if any
group    hidden cells that touch the same clues, and so have the same chance
region   groups linked by clues; only the total links one region to another
free     a hidden cell that touches no clue
"""

from ..core.arguments import shown
from ..core.errors import InputError
from ..core.reader import decode
from .formats.reading import read
from .solver.analysis import Analysis

__all__ = ["Analysis", "analyse"]


def analyse(
    text: str | bytes,
    *,
    format: str | None = None,
    flags: str | None = None,
    total: int | str | None = None,
) -> Analysis:
    """The count and every chance of the position in `text`, a board of up to 255 x 255.

    `format` is detected unless given. `flags` is "trust" (the default) or "ignore". `total`
    replaces the text's own total of mines, and "none" removes it. A position that would take
    more than the work budget raises `InputError`, as bad input does.
    """
    if isinstance(text, bytes):
        text = decode(text)
    if not isinstance(text, str):
        raise InputError("not_a_text", token=shown(text))
    return Analysis(read(text, format, flags, total))
