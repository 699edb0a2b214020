"""The closed form. `cases` proves it, and the tests hold it against the sweep up to 40 x 40."""

from math import log10
from typing import NamedTuple

from ..core.errors import Limit
from ..core.integers import check_exact_size, check_modulus, reduced, widened

ROWS = Limit("n", 1, 10**18)
COLUMNS = Limit("m", 1, 10**18)
JUDGE_MODULUS = 1_000_000_007

FORMULAS = {
    "n = 1": "2^{m}",
    "n = 2": r"4 \cdot 3^{m-1}",
    "n = 3": r"112 \cdot 3^{m-3}",
    "4 ≤ n = m": r"\frac{83 \cdot 8^{n} + 5 \cdot 2^{n+7}}{384}",
    "4 ≤ n < m": r"\frac{83 \cdot 8^{n} + 2^{n+8}}{128} \cdot 3^{m-n-1}",
}
"""Each case of `form` in LaTeX, for n <= m. The tests evaluate these very strings."""


class Form(NamedTuple):
    """The count as a sum of terms c * 2^k, over `divisor`, times 3^`threes`."""

    case: str
    terms: list[tuple[int, int]]
    divisor: int
    threes: int


def form(n: int, m: int) -> Form:
    """The case of the closed form that covers an n x m grid."""
    n, m = sorted((n, m))
    if n == 1:
        return Form("n = 1", [(1, m)], 1, 0)
    if n == 2:
        return Form("n = 2", [(4, 0)], 1, m - 1)
    if n == 3:
        return Form("n = 3", [(112, 0)], 1, m - 3)
    if n == m:
        return Form("4 ≤ n = m", [(83, 3 * n), (5, n + 7)], 384, 0)
    return Form("4 ≤ n < m", [(83, 3 * n), (1, n + 8)], 128, m - n - 1)


def count(n: int, m: int, mod: int | None = None) -> int:
    """The number of valid fillings of an n x m grid.

    Needs 1 <= n, m <= 10**18. Exact, up to 10**6 digits, unless `mod` is given. Takes
    O(log(n + m)) multiplications.
    """
    n, m, mod = ROWS.check(n), COLUMNS.check(m), check_modulus(mod)
    if mod is None:
        check_exact_size(log_count(n, m))
    return evaluate(n, m, mod)


def evaluate(n: int, m: int, mod: int | None) -> int:
    """`count`, with no limit checked."""
    _, terms, divisor, threes = form(n, m)
    wide = widened(mod, divisor)
    top = reduced(sum(factor * pow(2, twos, wide) for factor, twos in terms), wide)
    return reduced(top // divisor * pow(3, threes, mod), mod)


def log_count(n: int, m: int) -> float:
    """The base-10 logarithm of the count, from its leading term."""
    _, [(factor, twos), *_], divisor, threes = form(n, m)
    return log10(factor / divisor) + twos * log10(2) + threes * log10(3)
