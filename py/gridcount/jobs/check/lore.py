"""What may be known of a problem besides its tests, that helps to find and explain a failure."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import chain
from typing import NamedTuple

from ...core.puzzle import Case, Observation, Puzzle
from ...problem.blob import Blob
from ...problem.model import Test
from ..judge import Judgement
from ..puzzles import cases_of, judge_of, puzzle_test


class Gap(NamedTuple):
    """A kind of input that the real judge's data seems to lack. `name` is a message key."""

    name: str
    holds: Callable[[Blob], bool]


class Lore(NamedTuple):
    """Of any problem it is known that a shorter input is a lesser one."""

    seed: int = 0
    kinds: Mapping[str, str] = {}
    """By name, the kind of each test that is no sample."""
    size: Callable[[Blob], tuple[int, ...]] = lambda given: (given.size,)
    """A sort key: the least failing input by this is the counterexample."""
    smaller: Callable[[Blob], Iterable[Test]] | None = None
    """Tests to try in place of a failing one, the boldest first."""
    gap: Gap | None = None
    mistake: Callable[[Iterable[Judgement]], str | None] | None = None
    """Names the known mistake, if any, that explains all the judgements."""


def lore_of(puzzle: Puzzle, seed: int) -> Lore:
    """A puzzle's judge works on numbers, and a check on their text."""
    judge, tests = judge_of(puzzle), cases_of(puzzle, seed)
    cases: dict[Blob, Case] = {}

    def written(case: Case) -> Test:
        test = puzzle_test(puzzle, "", case)
        cases[test.input] = case
        return test

    every = [(kind, written(case)) for kind, case in tests.values()]
    small = [test for kind, test in every if kind in ("sample", "small")]
    small.sort(key=lambda test: judge.size(cases[test.input]))

    def smaller(given: Blob) -> Iterator[Test]:
        # A sample may have failed before the smaller cases of the whole range had their turn.
        return chain(small, map(written, judge.smaller(cases[given])))

    def mistake(judgements: Iterable[Judgement]) -> str | None:
        seen = [
            Observation(
                cases[each.test.input],
                [*map(int, (each.expected or "").split())],
                None if each.result.fault else _numbers(each.result.output),
                not each.result.fault,
            )
            for each in judgements
        ]
        return next((name for name, explains in judge.mistakes.items() if explains(seen)), None)

    gap = judge.gap
    return Lore(
        seed,
        {name: test.kind for name, test in tests.items()},
        lambda given: judge.size(cases[given]),
        smaller,
        gap and Gap(gap.name, lambda given: gap.holds(cases[given])),
        mistake,
    )


def _numbers(output: str) -> list[int] | None:
    """The output as one number a line, if that is what it is."""
    lines = [line.rstrip(" \t\r") for line in output.rstrip(" \t\r\n").split("\n")]
    if all(re.fullmatch(r"0|-?[1-9][0-9]{0,3999}", line) for line in lines):
        return [int(line) for line in lines]
    return None
