"""What is known of a whole position, as the page draws it."""

from typing import Literal, NotRequired, TypedDict

from ..core.integers import digits
from .board import Board
from .chances import HeatMap, heat_map
from .explain import Impossibility, impossibility
from .solver.analysis import Analysis
from .solver.work import TooHardError

_last: dict[Board, Analysis | None] = {}


class Findings(TypedDict):
    """A "solved" position has `heat`. An impossible one says `why`."""

    status: Literal["solved", "conflict", "wrong_total", "too_hard"]
    count: str | None
    heat: NotRequired[HeatMap]
    why: NotRequired[Impossibility]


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


def findings(board: Board) -> Findings:
    """The count and the chances, or why there are none."""
    try:
        analysis = analysed(board)
    except TooHardError:
        return {"status": "too_hard", "count": None}
    if analysis.count:
        return {"status": "solved", "count": digits(analysis.count), "heat": heat_map(analysis)}
    return {
        "status": "wrong_total" if analysis.clash is None else "conflict",
        "count": "0",
        "why": impossibility(analysis),
    }
