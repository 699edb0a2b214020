"""The tests and the known mistakes that Check uses. A case is the queries of one file."""

from collections.abc import Iterator
from itertools import permutations
from math import prod
from random import Random

from ..core.ending import Pitfalls
from ..core.mistakes import Model, prints
from ..core.puzzle import Case, Gap, Judge
from .board import walks
from .counting import JUDGE_BOARD, JUDGE_MODULUS, closed_form

MOST_STEPS = 100
_EVERY_N = range(MOST_STEPS + 1)


def _small() -> Iterator[Case]:
    yield from ((steps,) for steps in _EVERY_N)
    yield from ((first, second) for first in range(3) for second in range(3))


def _random(rng: Random) -> Iterator[Case]:
    for length in (2, 3, 5, 10, 20, 50):
        yield tuple(rng.choice(_EVERY_N) for _ in range(length))


def _smaller(case: Case) -> Iterator[Case]:
    length = len(case)
    for cut in (length >> shift for shift in range(1, length.bit_length())):
        yield from (case[:i] + case[i + cut :] for i in range(0, length, cut))
    for i, steps in enumerate(case):
        for fewer in (0, steps // 2, max(steps - 1, 0)):
            yield (*case[:i], fewer, *case[i + 1 :])


def _in_32_bits(least: int, each_product: bool) -> Model:
    """The permanent in integers from `least` up, which wrap in each product or in the sum."""

    def wrapped(value: int) -> int:
        return (value - least) % 2**32 + least

    def dances(steps: int) -> int:
        ways = walks(JUDGE_BOARD, steps, JUDGE_MODULUS)
        products = [
            prod(row[cell] for row, cell in zip(ways, cells, strict=True))
            for cells in permutations(range(4))
        ]
        return sum(map(wrapped, products)) if each_product else wrapped(sum(products))

    return lambda case: [*map(dances, case)]


def _is_remainder(printed: int, value: int) -> bool:
    """In C++ a remainder may be negative."""
    return abs(printed) < JUDGE_MODULUS and (value - printed) % JUDGE_MODULUS == 0


_OVERFLOWS = [_in_32_bits(least, each) for least in (0, -(2**31)) for each in (True, False)]


def _model(steps: int) -> int:
    return closed_form(steps, JUDGE_MODULUS)


def _one_step_for_none(case: Case) -> list[int]:
    return [_model(steps or 1) for steps in case]


def _never_sharing(case: Case) -> list[int]:
    return [pow(9, steps, JUDGE_MODULUS) for steps in case]


def _first_line_alone(case: Case) -> list[int]:
    return [_model(case[0])]


JUDGE = Judge(
    write=lambda case: "".join(f"{steps}\n" for steps in case),
    size=lambda case: (len(case), *case),
    samples=[(1,)],
    small=_small,
    random=_random,
    limits=lambda _rng: [tuple(_EVERY_N), tuple(reversed(_EVERY_N)), (MOST_STEPS,) * 100],
    smaller=_smaller,
    mistakes={
        "robots.zero": prints(_one_step_for_none),
        "robots.no_sharing": prints(_never_sharing),
        "robots.one_line": prints(_first_line_alone),
        "robots.overflow": prints(*_OVERFLOWS, same=_is_remainder),
    },
    gap=Gap("robots.zero", lambda case: 0 in case),
)

PITFALLS = Pitfalls(
    right=lambda case: [*map(_model, case)],
    wrong={
        "no_sharing": _never_sharing,
        "overflow": lambda case: [ways % JUDGE_MODULUS for ways in _in_32_bits(0, True)(case)],
        "zero": _one_step_for_none,
        "one_line": _first_line_alone,
    },
    cases=_small,
    write=JUDGE.write,
)
