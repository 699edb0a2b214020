"""A puzzle as a problem like any other.

A test has one name everywhere, and the name says which seed it came from. It is the puzzle, the
seed, and the test's place in three digits: fill7080 is test 80 of seed 7. The seed is left out
where it is the default, or makes no difference. Luogu wants just one number in a name.
"""

import re
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, partial
from random import Random
from typing import NamedTuple

from ..core.errors import InputError
from ..core.puzzle import SEED, Case, Judge, Puzzle
from ..core.reader import read_number
from ..problem.blob import Blob
from ..problem.limits import Limits
from ..problem.model import Problem, Subtask, Test

DEFAULT_SEED = 1
KINDS = ("sample", "small", "random", "limit")
_SEEDED_KINDS = ("random", "limit")

# With no contest to follow, a class is marked on this many of the first tests, and then on an
# even spread of each kind.
_FIRST_MARKED = 8
_SPREAD = {"small": 4, "random": 5, "limit": 3}


class PuzzleTest(NamedTuple):
    """A case, and which of KINDS it is."""

    kind: str
    case: Case


def read_seed(text: str) -> int:
    """A seed as it was typed. An empty field means the default."""
    return read_number(text, SEED) if text.strip() else DEFAULT_SEED


def seed_in(name: str) -> int:
    """A seed that could give a test of this name."""
    found = re.fullmatch(r"[a-z]+([0-9]{1,10})[0-9]{3}", name)
    return int(found[1]) if found and int(found[1]) <= SEED.high else DEFAULT_SEED


def judge_of(puzzle: Puzzle) -> Judge:
    """The puzzle's judge, if it has one."""
    if puzzle.judge is None:
        raise InputError("check.no_judge", puzzle=puzzle.id)
    return puzzle.judge


def right_output(puzzle: Puzzle, text: str) -> str:
    """What a right program prints for the input `text`."""
    return "".join(f"{count}\n" for count in puzzle.solve(text, puzzle.modulus, {}))


def cases_of(puzzle: Puzzle, seed: int) -> dict[str, PuzzleTest]:
    """By name: samples first, then each other kind from small to large. No case comes twice."""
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
    mark = "" if seed == DEFAULT_SEED else str(seed)
    return {
        f"{puzzle.id}{mark if kind in _SEEDED_KINDS else ''}{place:03}": PuzzleTest(kind, case)
        for place, (case, kind) in enumerate(kinds.items(), 1)
    }


def puzzle_test(puzzle: Puzzle, name: str, case: Case) -> Test:
    """Its answer is worked out when it is first read. Until then, the input's size stands in."""
    text = judge_of(puzzle).write(case)
    given = Blob.of(text)
    answer = Blob(
        f"{puzzle.id}:{given.key}", given.size, cache(partial(right_output, puzzle, text))
    )
    return Test(name, given, answer)


def problem_of(puzzle: Puzzle, seed: int) -> Problem:
    """All the tests of this seed. If the contest had subtasks, a test in none is worth nothing."""
    judge, cases = judge_of(puzzle), cases_of(puzzle, seed)
    names = {test.case: name for name, test in cases.items()}
    subtasks = [
        Subtask(label, Fraction(each * len(own)), "sum", {names[case]: Fraction(1) for case in own})
        for label, each, own in judge.subtasks
    ]
    return Problem(
        name=puzzle.id,
        limits=Limits(megabytes=judge.megabytes),
        files=judge.files,
        tests=[puzzle_test(puzzle, name, test.case) for name, test in cases.items()],
        subtasks=subtasks,
    )


def marked_problem(puzzle: Puzzle) -> Problem:
    """What a class is marked on: the contest's tests if it had a score, or twenty of our own."""
    problem = problem_of(puzzle, DEFAULT_SEED)
    names = [name for subtask in problem.subtasks for name in subtask.weights]
    if not names:
        cases = cases_of(puzzle, DEFAULT_SEED)
        names, later = list(cases)[:_FIRST_MARKED], list(cases)[_FIRST_MARKED:]
        for kind, count in _SPREAD.items():
            names += _spread([name for name in later if cases[name].kind == kind], count)
    tests = {test.name: test for test in problem.tests}
    return problem._replace(tests=[tests[name] for name in names])


def _spread(names: Sequence[str], count: int) -> list[str]:
    """The last of each of `count` even parts."""
    return [names[-(-len(names) * step // count) - 1] for step in range(1, count + 1)]
