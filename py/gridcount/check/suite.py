"""The tests of a puzzle, in the order in which they run."""

from random import Random
from typing import NamedTuple

from ..core.errors import InputError
from ..core.puzzle import SEED, Case, Judge, Puzzle
from ..core.reader import read_number
from .problem import KINDS

DEFAULT_SEED = 1


class Test(NamedTuple):
    """A case, and which of KINDS it is."""

    kind: str
    case: Case


def read_seed(text: str) -> int:
    """A seed as it was typed. An empty field means the default."""
    return read_number(text, SEED) if text.strip() else DEFAULT_SEED


def judge_of(puzzle: Puzzle) -> Judge:
    """The puzzle's judge, if it has one."""
    if puzzle.judge is None:
        raise InputError("check.no_judge", puzzle=puzzle.id)
    return puzzle.judge


def tests(puzzle: Puzzle, seed: int) -> list[Test]:
    """Samples first, then each other kind from small to large. No case comes twice."""
    judge = judge_of(puzzle)
    rng = Random(SEED.check(seed))
    groups = (judge.samples, judge.small(), judge.random(rng), judge.limits(rng))
    kinds: dict[Case, str] = {}
    for kind, cases in zip(KINDS, groups, strict=True):
        for case in sorted(cases, key=judge.size):
            kinds.setdefault(case, kind)
    # Last, so that the others keep their numbers. Only the large ones are new by now.
    for subtask in judge.subtasks:
        for case in subtask.cases:
            kinds.setdefault(case, "limit")
    return [Test(kind, case) for case, kind in kinds.items()]


def right_output(puzzle: Puzzle, text: str) -> str:
    """What a right program prints for the input `text`."""
    return "".join(f"{count}\n" for count in puzzle.solve(text, puzzle.modulus, {}))
