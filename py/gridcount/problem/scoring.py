"""A score from each test's share of its points."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

from .model import Problem, Subtask

Shares = Mapping[str, Fraction]
"""By test name, from 0 to 1. A test that is missing is open: it may yet win anything."""


class Won(NamedTuple):
    """The points that are certain, and those that the open tests could still make of them."""

    least: Fraction
    most: Fraction


class Score(NamedTuple):
    """What each subtask won, in order, and what they come to out of `total`."""

    subtasks: list[Won]
    won: Won
    total: Fraction


def subtasks_of(problem: Problem) -> Sequence[Subtask]:
    """Those that it states, or else one in which its tests share 100 points."""
    weights = {test.name: Fraction(1) for test in problem.tests}
    return problem.subtasks or [Subtask("", Fraction(100), "sum", weights)]


def score_of(subtasks: Sequence[Subtask], shares: Shares) -> Score:
    """The score. No subtask may need itself, however indirectly."""
    least, most = (_points(subtasks, shares, Fraction(if_open)) for if_open in (0, 1))
    each = [Won(*pair) for pair in zip(least, most, strict=True)]
    total = sum((subtask.points for subtask in subtasks), Fraction(0))
    return Score(each, Won(sum(least, Fraction(0)), sum(most, Fraction(0))), total)


def as_number(points: Fraction) -> float:
    """Points as they are shown: rounded down to hundredths, so that only full marks look full."""
    hundredths = floor(points * 100)
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def _points(subtasks: Sequence[Subtask], shares: Shares, if_open: Fraction) -> list[Fraction]:
    by_name = {subtask.name: subtask for subtask in subtasks}
    won: dict[str, Fraction] = {}

    def share_of(subtask: Subtask) -> Fraction:
        if subtask.name not in won:
            is_unlocked = all(share_of(by_name[name]) == 1 for name in subtask.needs)
            won[subtask.name] = _by_rule(subtask, shares, if_open) if is_unlocked else Fraction(0)
        return won[subtask.name]

    return [subtask.points * share_of(subtask) for subtask in subtasks]


def _by_rule(subtask: Subtask, shares: Shares, if_open: Fraction) -> Fraction:
    own = {name: shares.get(name, if_open) for name in subtask.weights}
    whole = sum(subtask.weights.values())
    if subtask.rule == "sum" and whole:
        return sum((own[name] * subtask.weights[name] for name in own), Fraction(0)) / whole
    return (max if subtask.rule == "max" else min)(own.values(), default=Fraction(0))
