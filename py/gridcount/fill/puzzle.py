"""The number-filling game's side of the puzzle contract."""

from ..core.puzzle import Axis, Puzzle, Table
from . import views
from .counting import COLUMNS, JUDGE_MODULUS, ROWS, count, evaluate, log_count
from .explain import explain
from .judge import JUDGE
from .text import EXAMPLE, read

PUZZLE = Puzzle(
    id="fill",
    example=EXAMPLE,
    solve=lambda text, mod, _settings: [count(*read(text), mod)],
    modulus=JUDGE_MODULUS,
    views={
        "picture": views.picture,
        "explain": explain,
        "review": views.review,
        "draw": views.draw,
    },
    limits=(ROWS, COLUMNS, views.SIDE),
    table=Table(
        rows=Axis(ROWS, 1, 6),
        columns=Axis(COLUMNS, 1, 12),
        values=lambda ns, ms, mod, _settings: [[evaluate(n, m, mod) for m in ms] for n in ns],
        digits=lambda n, m, _settings: log_count(n, m),
        case=lambda n, m: JUDGE.write((n, m)),
        across=True,
    ),
    judge=JUDGE,
)
