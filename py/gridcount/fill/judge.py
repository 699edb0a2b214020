"""The tests, subtasks and known mistakes that Check uses. A case is (n, m)."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import prod
from random import Random

from ..core.mistakes import prints, wrong_only_if
from ..core.puzzle import Case, Judge, Observation, Subtask
from .counting import JUDGE_MODULUS, count

MOST_ROWS = 8
MOST_COLUMNS = 10**6
_EVERY_N = range(1, MOST_ROWS + 1)


def _random(rng: Random) -> Iterator[Case]:
    for low, high in ((10, 30), (31, 100), (101, 20_000)):
        yield from ((n, rng.randint(low, high)) for n in _EVERY_N)


def _smaller(case: Case) -> Iterator[Case]:
    n, m = case
    yield from ((fewer, m) for fewer in range(1, n))
    yield from ((n, m - (m >> shift)) for shift in range(1, m.bit_length()))
    # Failures need not grow with m, and a thinner grid may need a few more columns to fail.
    if m <= 100:
        yield from sorted(product(_EVERY_N, range(1, n + m)), key=JUDGE.size)


def _tripling_from_the_square(case: Case) -> list[int]:
    n, m = sorted(case)
    if n == 1:
        return [count(n, m, JUDGE_MODULUS)]
    return [count(n, n) * pow(3, m - n, JUDGE_MODULUS) % JUDGE_MODULUS]


def _first_rule_alone(case: Case) -> list[int]:
    n, m = sorted(case)
    corners = prod(range(2, n + 1)) ** 2
    return [corners * pow(n + 1, m - n + 1, JUDGE_MODULUS) % JUDGE_MODULUS]


def _unreduced(seen: Sequence[Observation]) -> bool:
    return all(
        printed and [value % JUDGE_MODULUS for value in printed] == right
        for _, right, printed in seen
    )


JUDGE = Judge(
    write=lambda case: f"{case[0]} {case[1]}\n",
    size=lambda case: (sum(case), *case),
    samples=[(2, 2), (3, 3), (5, 5)],
    small=lambda: product(_EVERY_N, range(1, MOST_ROWS + 2)),
    random=_random,
    limits=lambda _rng: [(n, MOST_COLUMNS) for n in (1, 2, 3, 4, MOST_ROWS)],
    smaller=_smaller,
    mistakes={
        "fill.tripling": prints(_tripling_from_the_square),
        "fill.first_rule": prints(_first_rule_alone),
        "fill.modulus": _unreduced,
        "fill.one_row": wrong_only_if(lambda case: min(case) == 1),
        "fill.tall": wrong_only_if(lambda case: case[0] > case[1]),
    },
    subtasks=[
        Subtask("n, m ≤ 3", 20, lambda case: max(case) <= 3),
        Subtask("n ≤ 2", 30, lambda case: case[0] <= 2),
        Subtask("n ≤ 3", 15, lambda case: case[0] <= 3),
        Subtask("n, m ≤ 8", 15, lambda case: max(case) <= 8),
        Subtask("n ≤ 8, m ≤ 10⁶", 20, lambda _case: True),
    ],
)
