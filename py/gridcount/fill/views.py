"""What Solve and Play draw."""

from random import Random

from ..errors import Limit
from ..puzzle import SEED, Json
from .grid import from_text, shape, to_text
from .paths import describe, violation
from .sweep import completions, forced, sample
from .text import read

SIDE = Limit("side", 1, 12)


def picture(text: str, seed: int = 0) -> Json:
    """A valid filling; of a large grid, the top-left corner of one."""
    n, m = read(text)
    # The corner's diagonals are whole in this much of the grid, and all-0 diagonals finish it.
    reach = 2 * SIDE.high
    filling = sample(min(n, reach), min(m, reach), Random(SEED.check(seed)))
    corner = [row[: SIDE.high] for row in filling[: SIDE.high]]
    return {"form": [str(n), str(m)], "grid": to_text(corner), "whole": max(n, m) <= SIDE.high}


def review(grid: str) -> Json:
    """How many completions remain and which cells they force; or else two paths at fault."""
    digits = from_text(grid)
    for side in shape(digits):
        SIDE.check(side)
    remaining = completions(digits)
    view: Json = {
        "completions": str(remaining),
        "forced": [[*cell, digit] for cell, digit in sorted(forced(digits).items())],
        "witness": None,
        "supposed": False,
    }
    if not remaining:
        pair = violation(digits)
        if pair is None:
            # Every way to fill the blanks fails, each by its own pair. Show one such way.
            digits = [[digit or 0 for digit in row] for row in digits]
            pair = violation(digits)
            view["supposed"] = True
        view["witness"] = pair and describe(digits, pair)
    return view


def draw(n: int, m: int, seed: int) -> Json:
    """A random valid filling."""
    return {"grid": to_text(sample(SIDE.check(n), SIDE.check(m), Random(SEED.check(seed))))}
