"""What Solve and Play draw."""

from random import Random
from typing import Literal, TypedDict

from ..core.errors import Limit
from ..core.puzzle import SEED
from .grid import from_text, shape, to_text
from .paths import Witness, describe, violation
from .sweep import completions, forced, sample
from .text import read

SIDE = Limit("side", 1, 12)


class Filling(TypedDict):
    """Rows of digits, joined by "/"."""

    grid: str


class Picture(Filling):
    """`form` is n and m. Unless `whole`, the grid is only a corner."""

    form: tuple[str, str]
    whole: bool


class Review(TypedDict):
    """A "supposed" grid is broken by its `witness` once every blank is taken as 0."""

    standing: Literal["open", "valid", "broken", "supposed"]
    completions: str
    forced: list[tuple[int, int, int]]
    witness: Witness | None


def picture(text: str, seed: int = 0) -> Picture:
    """A valid filling; of a large grid, the top-left corner of one."""
    n, m = read(text)
    # The corner's diagonals are whole in this much of the grid, and all-0 diagonals finish it.
    reach = 2 * SIDE.high
    filling = sample(min(n, reach), min(m, reach), Random(SEED.check(seed)))
    corner = [row[: SIDE.high] for row in filling[: SIDE.high]]
    return {"form": (str(n), str(m)), "grid": to_text(corner), "whole": max(n, m) <= SIDE.high}


def review(grid: str) -> Review:
    """How many completions remain and which cells they force; or else two paths at fault."""
    digits = from_text(grid)
    for side in shape(digits):
        SIDE.check(side)
    remaining = completions(digits)
    view: Review = {
        "standing": "open" if "." in grid else "valid",
        "completions": str(remaining),
        "forced": [(*cell, digit) for cell, digit in sorted(forced(digits).items())],
        "witness": None,
    }
    if not remaining:
        view["standing"] = "broken"
        pair = violation(digits)
        if pair is None:
            # Every way to fill the blanks fails, each by its own pair. Show one such way.
            digits = [[digit or 0 for digit in row] for row in digits]
            pair = violation(digits)
            view["standing"] = "supposed"
        view["witness"] = pair and describe(digits, pair)
    return view


def draw(n: int, m: int, seed: int) -> Filling:
    """A random valid filling."""
    return {"grid": to_text(sample(SIDE.check(n), SIDE.check(m), Random(SEED.check(seed))))}
