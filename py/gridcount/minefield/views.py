"""What the page may ask for. A cell is [row, column], and a board is rows of `.mine` characters."""

from ..integers import digits
from ..puzzle import Json
from . import game as rules
from .analysis import Analysis
from .board import EXPLODED, FLAG, Board
from .chances import heat_map
from .explain import exact_chance, explanation, impossibility
from .presets import POSITIONS, SIZES
from .reading import read
from .saved import load, save
from .work import TooHardError

MISSED_MINE, WRONG_FLAG = "MX"
"""The extra characters in the rows of a lost game."""

_last: dict[Board, Analysis | None] = {}


def analysed(board: Board) -> Analysis:
    """The analysis of `board`. The last is kept, since the page asks several things about each."""
    if board not in _last:
        _last.clear()
        try:
            _last[board] = Analysis(board)
        except TooHardError:
            # Not the error itself: its traceback would hold on to all the states.
            _last[board] = None
    analysis = _last[board]
    if analysis is None:
        raise TooHardError("minefield.too_hard")
    return analysis


def picture(text: str, format: str = "", flags: str = "", total: str = "") -> Json:
    """The board for the editor, and its heat map if `status` is "solved".

    Otherwise it is "conflict", "wrong_total" or "too_hard", and the board can still be edited.
    """
    board = read(text, format, flags, total)
    return {
        "form": {"rows": list(board.rows), "total": board.total},
        "format": board.format,
        "text": board.text(),
    } | _findings(board)


def chance(
    text: str, row: int, col: int, format: str = "", flags: str = "", total: str = ""
) -> Json:
    """One cell's exact chance."""
    return exact_chance(analysed(read(text, format, flags, total)), row, col)


def explain(
    text: str, row: int, col: int, format: str = "", flags: str = "", total: str = ""
) -> Json:
    """Why one cell has its chance."""
    return explanation(analysed(read(text, format, flags, total)), row, col)


def presets() -> Json:
    """Positions to start from, and the standard sizes."""
    return {
        "positions": [{"id": name, "text": text} for name, text in POSITIONS.items()],
        "sizes": [{"id": name, **field._asdict()} for name, field in SIZES.items()],
    }


def new_game(width: int, height: int, mines: int, seed: int, no_guess: bool = False) -> Json:
    """A game before its first click."""
    return _drawn(rules.new_game(width, height, mines, no_guess, seed), False)


def show_game(game: str, chances: bool = False) -> Json:
    """A stored game, as it stands."""
    return _drawn(load(game), chances)


def move(game: str, action: str, row: int, col: int, chances: bool = False) -> Json:
    """The game after `action`: "open", "flag" or "chord"."""
    return _drawn(rules.move(load(game), action, row, col), chances)


def restart(game: str) -> Json:
    """The game with nothing opened or flagged. The same first click deals the same mines."""
    old = load(game)
    return _drawn(rules.new_game(*old.field, old.no_guess, old.seed), False)


def _findings(board: Board) -> Json:
    try:
        analysis = analysed(board)
    except TooHardError:
        return {"status": "too_hard", "count": None}
    if analysis.count:
        return {"status": "solved", "count": digits(analysis.count)} | heat_map(analysis)
    status = "wrong_total" if analysis.clash is None else "conflict"
    return {"status": status, "count": "0"} | impossibility(analysis)


def _drawn(game: rules.Game, chances: bool) -> Json:
    status = game.status
    flags = game.mines if status == "won" else game.flags
    marks = dict.fromkeys(flags, FLAG)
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
        "text": board.text(),
        "chances": _findings(board) if chances and status == "playing" else None,
    }
