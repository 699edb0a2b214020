"""The proof of the closed form: valid fillings split into terms, each of which is a product.

docs/puzzles.md has the argument. A diagonal is constant, or turns from 1 to 0 at a *corner*, where
four cells meet; corner (i, j) is at the bottom-right of cell (i, j). The two rules say that a turn
may be at a corner only if one is at every corner both above it and to its left.
"""

from itertools import product
from math import prod
from typing import NamedTuple

from .grid import Cell


class Term(NamedTuple):
    """The fillings of an n x m grid that turn at each corner in `used` and at none in `unused`."""

    n: int
    m: int
    used: list[Cell]
    unused: list[Cell]

    def free(self) -> list[Cell]:
        """The corners that a diagonal may still choose."""
        settled = {row + col for row, col in self.used}
        return [
            (row, col)
            for row, col in product(range(self.n - 1), range(self.m - 1))
            if row + col not in settled and (row, col) not in self.unused
            if all(above in self.used for above in product(range(row), range(col)))
        ]

    def factors(self) -> list[int]:
        """Each diagonal's choices: all 0, all 1 or a free corner, unless its turn is given."""
        settled = {row + col + 1 for row, col in self.used}
        free = [row + col + 1 for row, col in self.free()]
        return [1 if d in settled else 2 + free.count(d) for d in range(self.n + self.m - 1)]

    def ways(self) -> int:
        """No choice that is left limits another, so they multiply."""
        return prod(self.factors())


def cases(n: int, m: int) -> dict[str, list[Term]]:
    """The terms of each case, for 3 <= n <= m. Every valid filling is in exactly one.

    A: the second diagonal is constant. B: it is 10, and the third is constant. C and D: the third
    is 100 or 110, and the turns run on down the left edge or along the top, for k corners in all.
    """
    left, top = [(row, 0) for row in range(n - 1)], [(0, col) for col in range(m - 1)]

    def runs(edge: list[Cell]) -> list[Term]:
        return [Term(n, m, edge[:k], edge[k : k + 1]) for k in range(2, len(edge) + 1)]

    return {
        "A": [Term(n, m, [], [(0, 0)])],
        "B": [Term(n, m, [(0, 0)], [(1, 0), (0, 1)])],
        "C": runs(left),
        "D": runs(top),
    }


SQUARE_SUMS = {
    "A": "8^{n-1}",
    "B": r"160 \cdot 8^{n-4}",
    "C": r"120 \cdot 2^{n-4} + \frac{320 \cdot (8^{n-4} - 2^{n-4})}{3}",
    "D": r"120 \cdot 2^{n-4} + \frac{320 \cdot (8^{n-4} - 2^{n-4})}{3}",
}
"""The sum of each case's terms for 4 <= n = m, in LaTeX."""

WIDE_SUMS = {
    "A": r"3 \cdot 8^{n-1} \cdot 3^{m-n-1}",
    "B": r"480 \cdot 8^{n-4} \cdot 3^{m-n-1}",
    "C": r"320 \cdot 8^{n-4} \cdot 3^{m-n-1}",
    "D": r"(320 \cdot 8^{n-4} + 2^{n+1}) \cdot 3^{m-n-1}",
}
"""The same for 4 <= n < m."""
