"""The tests and the known mistakes that Check uses. A case is the queries of one file."""

from collections.abc import Iterator, Sequence
from random import Random

from ..core.mistakes import prints, wrong_cases
from ..core.puzzle import Case, Judge, Observation
from .counting import JUDGE_MODULUS, closed_form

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


def _overflows(seen: Sequence[Observation]) -> bool:
    """Right while the exact count fits 32 bits, and mostly wrong, in a patternless way, after."""
    wrong = wrong_cases(seen)
    numeric = all(printed for _, _, printed in seen)
    large = all(closed_form(max(case)) >= 2**31 for case in wrong)
    return numeric and large and len(wrong) > len(seen) // 3


def _model(steps: int) -> int:
    return closed_form(steps, JUDGE_MODULUS)


JUDGE = Judge(
    write=lambda case: "".join(f"{steps}\n" for steps in case),
    size=lambda case: (len(case), *case),
    samples=[(1,)],
    small=_small,
    random=_random,
    limits=lambda _rng: [tuple(_EVERY_N), tuple(reversed(_EVERY_N)), (MOST_STEPS,) * 100],
    smaller=_smaller,
    mistakes={
        "robots.zero": prints(lambda case: [_model(steps or 1) for steps in case]),
        "robots.no_sharing": prints(lambda case: [pow(9, n, JUDGE_MODULUS) for n in case]),
        "robots.one_line": prints(lambda case: [_model(case[0])]),
        "robots.overflow": _overflows,
    },
)
