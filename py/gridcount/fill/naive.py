"""The definition, written plainly: the twin that tests hold the fast code against."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations, pairwise, product

Filling = Sequence[Sequence[int]]


@cache
def paths(n: int, m: int) -> list[str]:
    """Every string of moves, in dictionary order."""
    length = n + m - 2
    return sorted(
        "".join("D" if k in downs else "R" for k in range(length))
        for downs in combinations(range(length), n - 1)
    )


def digits(filling: Filling, moves: str) -> list[int]:
    """s(P): the digits along a path."""
    return [filling[moves[:k].count("D")][moves[:k].count("R")] for k in range(len(moves) + 1)]


def is_valid(filling: Filling) -> bool:
    """Later moves never give later digits. Comparing neighbours in order covers every pair."""
    seen = (digits(filling, moves) for moves in paths(len(filling), len(filling[0])))
    return all(earlier >= later for earlier, later in pairwise(seen))


def fillings(n: int, m: int) -> list[Filling]:
    """Every valid filling, found by trying all 2^(n m)."""
    return [rows for rows in product(product((0, 1), repeat=m), repeat=n) if is_valid(rows)]
