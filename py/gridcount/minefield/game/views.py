"""What Play asks for."""

from typing import TypedDict

from ..board import EXPLODED, FLAG, SAFE
from ..findings import Findings, findings
from . import rules
from .saved import load, save

MISSED_MINE, WRONG_FLAG = "MX"
"""The extra characters in the rows of a lost game."""


class Game(TypedDict):
    """A `game` as it is stored, its `rows` as they are drawn, and its position as `text`."""

    game: str
    status: rules.Status
    rows: list[str]
    total: int
    mines_left: int
    no_guess: bool
    dealt: bool
    text: str
    chances: Findings | None


def new_game(width: int, height: int, mines: int, seed: int, no_guess: bool = False) -> Game:
    """A game before its first click."""
    return _drawn(rules.new_game(width, height, mines, no_guess, seed), False)


def show_game(game: str, chances: bool = False) -> Game:
    """A stored game, as it stands."""
    return _drawn(load(game), chances)


def move(game: str, action: str, row: int, col: int, chances: bool = False) -> Game:
    """The game after `action`: "open", "flag" or "chord"."""
    return _drawn(rules.move(load(game), action, row, col), chances)


def restart(game: str) -> Game:
    """The same mines again, with nothing opened or flagged."""
    return _drawn(rules.reset(load(game)), False)


def _drawn(game: rules.Game, chances: bool) -> Game:
    status = game.status
    flags = game.mines if status == "won" else game.flags
    marks = {game.first: SAFE} if status == "ready" and game.first is not None else {}
    marks |= dict.fromkeys(flags, FLAG)
    if status == "lost":
        marks |= dict.fromkeys(game.mines - flags, MISSED_MINE)
        marks |= dict.fromkeys(flags - game.mines, WRONG_FLAG)
        marks |= dict.fromkeys(game.mines & game.opened, EXPLODED)
    board = game.board()
    return {
        "game": save(game),
        "status": status,
        "rows": list(game.rows(marks)),
        "total": game.field.total,
        "mines_left": game.field.total - len(flags),
        "no_guess": game.no_guess,
        "dealt": game.first is not None or bool(game.opened),
        "text": board.text(),
        "chances": findings(board) if chances and status == "playing" else None,
    }
