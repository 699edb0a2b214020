"""The dance's side of the puzzle contract."""

from collections.abc import Sequence

from ..core.puzzle import Axis, Option, Puzzle, Settings, Table
from . import views
from .board import ROWS, Board
from .cost import log_count
from .counting import JUDGE_MODULUS, STEPS, count_each
from .explain import explain
from .judge import JUDGE
from .text import EXAMPLE, read, read_board


def _board(settings: Settings) -> Board:
    return read_board(settings.get("grid", ""))


def _column(
    queries: Sequence[int], _: range, mod: int | None, settings: Settings
) -> list[list[int]]:
    return [[ways] for ways in count_each(queries, _board(settings), mod)]


PUZZLE = Puzzle(
    id="robots",
    example=EXAMPLE,
    solve=lambda text, mod, settings: count_each(read(text), _board(settings), mod),
    modulus=JUDGE_MODULUS,
    views={
        "picture": views.picture,
        "explain": explain,
        "review": views.review,
        "dance": views.dance,
    },
    limits=(STEPS, views.PLAY_STEPS, views.HAND_CELLS, ROWS),
    options=[Option("grid", "RxC")],
    table=Table(
        rows=Axis(STEPS, 0, 15),
        columns=None,
        values=_column,
        digits=lambda steps, _column, settings: log_count(steps, _board(settings)),
        case=lambda steps, _column: JUDGE.write((steps,)),
        variant=lambda settings: "{}x{}".format(*_board(settings)),
    ),
    judge=JUDGE,
)
