"""The permanent, by Glynn's formula. Checked against the sum over permutations.

    perm(M) = 2^(1-n) * sum over signs s with s[0] = 1 of prod(s) * prod_j (sum_i s[i] M[i][j])

The signed sums of each half of the rows are listed once, so a term costs n additions and n
multiplications, all inside `map` and `prod`.
"""

from math import prod
from operator import add, sub

from .board import Matrix

_Signed = tuple[int, list[int]]
"""The product of some signs, and the sum of the rows that they were given to."""


def permanent(matrix: Matrix) -> int:
    """The sum, over all ways to pick one entry in each row and column, of their product."""
    size = len(matrix)
    if size == 1:
        return matrix[0][0]
    half = size // 2
    tops = _signed_sums([(1, matrix[0])], matrix[1:half])
    bottoms = _signed_sums([(1, matrix[-1])], matrix[:-1][::-1][: half - 1])
    # The last row's sign is free too, and so is a middle row's: each bottom has a few variants.
    variants = [
        _signed_sums(
            [(sign, sums), (sign * (-1) ** half, [-value for value in sums])],
            matrix[half:-half],
        )
        for sign, sums in bottoms
    ]

    def terms(top: _Signed, groups: list[list[_Signed]]) -> int:
        sign, sums = top
        return sign * sum(
            prod(map(add, sums, other), start=other_sign)
            for group in groups
            for other_sign, other in group
        )

    if matrix == [row[::-1] for row in reversed(matrix)]:
        # A half turn of the board swaps top and bottom, so each pair need only be met once.
        total = sum(
            terms(top, variants[k : k + 1]) + 2 * terms(top, variants[k + 1 :])
            for k, top in enumerate(tops)
        )
    else:
        total = sum(terms(top, variants) for top in tops)
    return total >> size - 1


def _signed_sums(sums: list[_Signed], rows: Matrix) -> list[_Signed]:
    """Each of `sums` with each of `rows` added or taken away, in every way."""
    for row in rows:
        sums = [
            (sign * change, list(map(operation, so_far, row)))
            for sign, so_far in sums
            for change, operation in ((1, add), (-1, sub))
        ]
    return sums
