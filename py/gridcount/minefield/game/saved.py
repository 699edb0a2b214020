"""A game <-> the string that the page stores and links. Every release must read both versions.

    1.WIDTHxHEIGHTxMINES.MODE.SEED.MINES.OPENED.FLAGS
    2.WIDTHxHEIGHTxMINES.MODE.SEED.FIRST.MINES.OPENED.FLAGS    if the first cell is known

The last three are sets of cells: a bit for each cell in reading order, six bits to a character
of the URL-safe Base64 alphabet, lowest bit first, without trailing zeros. The mines themselves
are stored, so that a game does not depend on how any release deals.
"""

import re

from ...core.errors import InputError
from .rules import Game, new_game

_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
_CELLS = r"\.([\w-]{0,10838})"
_GAME = re.compile(
    r"2\.(\d{1,3})x(\d{1,3})x(\d{1,5})\.([rn])\.(\d{1,16})\.(\d{0,5})" + 3 * _CELLS, re.ASCII
)


def save(game: Game) -> str:
    """The game as a string that is safe in a URL."""
    size = "x".join(map(str, game.field))
    cells = map(_write_cells, (game.mines, game.opened, game.flags))
    deal = (size, "n" if game.no_guess else "r", str(game.seed))
    head = ("1", *deal) if game.first is None else ("2", *deal, str(game.first))
    return ".".join((*head, *cells))


def load(text: str) -> Game:
    """The game in a string from `save`."""
    parts = _GAME.fullmatch(re.sub(r"^1((?:\.\w*){3}\.)", r"2\1.", text))
    if not parts:
        raise InputError("bad_game")
    width, height, total, seed = map(int, parts.group(1, 2, 3, 5))
    try:
        game = new_game(width, height, total, parts[4] == "n", seed)
    except InputError:
        raise InputError("bad_game") from None
    mines, opened, flags = map(_read_cells, parts.group(7, 8, 9))
    first = int(parts[6]) if parts[6] else None
    off_board = max(mines | opened | flags | {first or 0}) >= width * height
    is_dealt = opened or first is not None
    if off_board or opened & flags or first in mines or len(mines) != (total if is_dealt else 0):
        raise InputError("bad_game")
    return game._replace(mines=mines, opened=opened, flags=flags, first=first)


def _write_cells(cells: frozenset[int]) -> str:
    values = [0] * (max(cells, default=-1) // 6 + 1)
    for cell in cells:
        values[cell // 6] |= 1 << cell % 6
    return "".join(_ALPHABET[value] for value in values)


def _read_cells(text: str) -> frozenset[int]:
    values = enumerate(map(_ALPHABET.index, text))
    return frozenset(6 * at + bit for at, value in values for bit in range(6) if value >> bit & 1)
