"""The tests, subtasks and known mistakes that Check uses. A case is (n, m)."""

from collections.abc import Iterator
from itertools import product
from math import prod
from random import Random

from ..core.ending import Pitfalls
from ..core.mistakes import prints, wrong_only_if
from ..core.puzzle import Case, Gap, Judge, Subtask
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


def _right(case: Case) -> list[int]:
    n, m = case
    return [count(n, m, JUDGE_MODULUS)]


def _unreduced(printed: int, right: int) -> bool:
    return printed >= right and printed % JUDGE_MODULUS == right


def _wide(n: int, *columns: int) -> list[Case]:
    return [(n, m) for m in columns]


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
        "fill.modulus": prints(_right, same=_unreduced),
        "fill.one_row": wrong_only_if(lambda case: min(case) == 1),
        "fill.tall": wrong_only_if(lambda case: case[0] > case[1]),
    },
    # The contest's twenty tests had these shapes. They are fixed, so that no seed changes a score.
    subtasks=[
        Subtask("n, m ≤ 3", 5, [(2, 2), (3, 1), (3, 2), (3, 3)]),
        Subtask("n ≤ 2", 5, _wide(2, 951_203, 962_848, 970_517, 984_066, 993_431, MOST_COLUMNS)),
        Subtask("n ≤ 3", 5, _wide(3, 957_930, 978_785, MOST_COLUMNS)),
        Subtask("n, m ≤ 8", 5, [(6, 7), (7, 7), (8, 8)]),
        Subtask("n ≤ 8, m ≤ 10⁶", 5, _wide(8, 954_372, 969_159, 988_614, MOST_COLUMNS)),
    ],
    gap=Gap("fill.one_row", lambda case: case[0] == 1),
    megabytes=512,
    files="game",
    title="填数游戏",
)

PITFALLS = Pitfalls(
    right=_right,
    wrong={
        "tripling": _tripling_from_the_square,
        "first_rule": _first_rule_alone,
        "modulus": lambda case: [count(*case)],
        "tall": lambda case: _right((case[0], max(case))),
        "one_row": lambda case: [2 * 3 ** (max(case) - 1)] if 1 in case else _right(case),
    },
    cases=lambda: sorted(product(_EVERY_N, range(1, 31)), key=JUDGE.size),
    write=JUDGE.write,
)
