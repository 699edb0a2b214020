"""The rules of Minesweeper. A move makes a new game. A cell is `row * width + column`."""

from random import Random
from typing import Literal, NamedTuple

from ...core.errors import InputError, Limit
from ..board import HEIGHT, HIDDEN, WIDTH, Board
from .deal import Field, deal, deal_without_guess

SEED = Limit("seed", 0, 2**53 - 1)

Status = Literal["ready", "playing", "won", "lost"]


class Game(NamedTuple):
    """A game. It has no mines until a `first` cell is opened, and keeps them when it is reset."""

    field: Field
    no_guess: bool
    seed: int
    mines: frozenset[int] = frozenset()
    opened: frozenset[int] = frozenset()
    flags: frozenset[int] = frozenset()
    first: int | None = None

    @property
    def status(self) -> Status:
        """How the game stands."""
        if not self.opened:
            return "ready"
        if self.opened & self.mines:
            return "lost"
        width, height, total = self.field
        return "won" if len(self.opened) + total == width * height else "playing"

    def number(self, cell: int) -> int:
        """How many mines touch a cell."""
        return len(self.mines.intersection(self.field.around(cell)))

    def rows(self, marks: dict[int, str]) -> tuple[str, ...]:
        """The numbers that the player sees, with `marks` laid over them."""
        width, height, _ = self.field
        cells = [HIDDEN] * (width * height)
        for cell in self.opened:
            cells[cell] = str(self.number(cell))
        for cell, mark in marks.items():
            cells[cell] = mark
        return tuple("".join(cells[start : start + width]) for start in range(0, len(cells), width))

    def board(self) -> Board:
        """The position that the player faces. Flags are left out, since they may be wrong."""
        return Board(self.rows(dict.fromkeys(self.opened & self.mines, HIDDEN)), self.field.total)


def new_game(width: int, height: int, total: int, no_guess: bool, seed: int) -> Game:
    """A game before its first click, for which one cell must stay free."""
    size = WIDTH.check(width) * HEIGHT.check(height)
    Limit("minefield.total", 0, size - 1).check(total)
    return Game(Field(width, height, total), no_guess, SEED.check(seed))


def reset(game: Game) -> Game:
    """The same mines, with nothing opened or flagged."""
    if game.first is None and (safe := game.opened - game.mines):
        # Version 1 did not keep the first cell. From another, the board may need a guess.
        game = game._replace(first=min(sorted(safe), key=game.number), no_guess=False)
    mines = frozenset() if game.first is None else game.mines
    return game._replace(mines=mines, opened=frozenset(), flags=frozenset())


def move(game: Game, action: str, row: int, col: int) -> Game:
    """The game after "open", "flag" or "chord". A move that the rules forbid changes nothing."""
    if action not in ("open", "flag", "chord"):
        raise InputError("bad_request", detail="action")
    width, height, _ = game.field
    cell = Limit("row", 0, height - 1).check(row) * width + Limit("column", 0, width - 1).check(col)
    if game.status in ("won", "lost"):
        return game
    if action == "flag":
        return game if cell in game.opened else game._replace(flags=game.flags ^ {cell})
    if cell in game.opened:
        around = game.field.around(cell)
        satisfied = len(game.flags.intersection(around)) == game.number(cell)
        return _open(game, around) if action == "chord" and satisfied else game
    if action == "chord" or cell in game.flags:
        return game
    if game.first is None and not game.opened:
        dealer = deal_without_guess if game.no_guess else deal
        game = game._replace(
            mines=frozenset(dealer(game.field, cell, Random(game.seed))), first=cell
        )
    return _open(game, [cell])


def _open(game: Game, cells: list[int]) -> Game:
    """Open unflagged `cells`, and flood outwards from every one that no mine touches."""
    opened = set(game.opened)
    queue = list(cells)
    while queue:
        cell = queue.pop()
        if cell not in opened and cell not in game.flags:
            opened.add(cell)
            around = game.field.around(cell)
            if cell not in game.mines and game.mines.isdisjoint(around):
                queue += around
    return game._replace(opened=frozenset(opened))
