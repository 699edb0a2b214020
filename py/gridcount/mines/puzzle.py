"""The strip's side of the puzzle contract."""

from ..core.puzzle import Puzzle
from . import play
from .counting import LENGTH, count
from .explain import explain
from .judge import JUDGE
from .picture import picture
from .table import TABLE
from .text import EXAMPLE, read

PUZZLE = Puzzle(
    id="mines",
    example=EXAMPLE,
    solve=lambda text, mod, _settings: [count(read(text), mod)],
    modulus=None,
    views={
        "picture": picture,
        "explain": explain,
        "deal": play.deal,
        "review": play.review,
        "hint": play.hint,
    },
    limits=(LENGTH, play.SIZE),
    table=TABLE,
    judge=JUDGE,
)
