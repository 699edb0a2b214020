"""Tests, limits and points, put together in the same way whichever file stated them."""

import re
from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from ...core.errors import InputError, quote
from ...core.messages import translated
from ..limits import MOST_TESTS, Limits
from ..model import Problem, Subtask, Test
from .handed import Handed
from .notes import listing
from .pairing import Pair, short_names
from .texts import quote_path

FULL_MARKS = Fraction(100)
_IN_SUBTASK = re.compile(r"\D*([0-9]{1,3})[-_][0-9]+")


def check_count(tests: int) -> None:
    """Refuse none, and too many."""
    if not tests:
        raise InputError("formats.no_tests")
    if tests > MOST_TESTS:
        raise InputError("formats.many_tests", most=MOST_TESTS)


def of_pairs(pairs: Sequence[Pair], handed: Handed) -> Problem:
    """A problem with a test for each pair, in their order."""
    check_count(len(pairs))
    names = short_names([pair.input for pair in pairs])
    tests = [
        Test(name, handed.blob(pair.input), pair.answer and handed.blob(pair.answer))
        for name, pair in zip(names, pairs, strict=True)
    ]
    beaten = [pair.beaten for pair in pairs if pair.beaten]
    handed.used.update(beaten)
    notes = listing("formats.beaten", [quote_path(file.path[-1:]) for file in beaten])
    return Problem(tests=tests, notes=notes)


def subtask_numbers(pairs: Sequence[Pair]) -> list[int]:
    """The subtask of each, if every one has a name like 1-2.in. Otherwise nothing."""
    found = [_IN_SUBTASK.fullmatch(pair.stem) for pair in pairs]
    return [int(each[1]) for each in found if each] if all(found) else []


def with_named_subtasks(problem: Problem, pairs: Sequence[Pair]) -> Problem:
    """The problem `of_pairs`, with the subtasks that their names speak of, if they do."""
    numbers = subtask_numbers(pairs)
    if not numbers:
        return problem
    weights: dict[int, dict[str, Fraction]] = {number: {} for number in sorted(numbers)}
    for number, test in zip(numbers, problem.tests, strict=True):
        weights[number][test.name] = Fraction(1)
    points = shared_out(FULL_MARKS, [None] * len(weights))
    subtasks = [
        Subtask(str(number), worth, "min", weights[number])
        for number, worth in zip(weights, points, strict=True)
    ]
    example = quote(pairs[0].input.path[-1])
    note = translated("formats.named_subtasks", count=len(subtasks), file=example)
    return problem._replace(subtasks=subtasks, notes=[*problem.notes, note])


def shared_out(total: Fraction, stated: Sequence[Fraction | None]) -> list[Fraction]:
    """The points of each. Those with none share what is left of `total`.

    As on Hydro, the shares are whole, and the last ones get the odd points: 33, 33 and 34.
    """
    left = max(total - sum(filter(None, stated)), Fraction(0))
    takers = stated.count(None)
    shares = []
    for points in stated:
        if points is None:
            points = Fraction(left // takers) if takers > 1 else left
            left, takers = left - points, takers - 1
        shares.append(points)
    return shares


def with_limits(problem: Problem, limits: Sequence[Limits]) -> Problem:
    """Given each test's limits, the commonest are the problem's, and only the rest are a test's."""
    [(usual, _)] = Counter(limits).most_common(1)
    tests = [
        test._replace(limits=None if own == usual else own)
        for test, own in zip(problem.tests, limits, strict=True)
    ]
    return problem._replace(limits=usual, tests=tests)
