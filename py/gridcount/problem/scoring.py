"""A score from each test's share of its points."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from graphlib import TopologicalSorter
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


def telling_tests(subtasks: Sequence[Subtask], shares: Shares) -> set[str]:
    """The open tests that could still change how some subtask ends, even one worth nothing."""
    bounds = score_of(as_passed_or_failed(subtasks), shares).subtasks
    by_name = {subtask.name: subtask for subtask in subtasks}
    waiting = [
        each.name for each, won in zip(subtasks, bounds, strict=True) if won.least < won.most
    ]
    telling: set[str] = set()
    while waiting:
        if (name := waiting.pop()) not in telling:
            telling.add(name)
            waiting += by_name[name].needs
    return {test for name in telling for test in by_name[name].weights} - shares.keys()


def as_passed_or_failed(subtasks: Sequence[Subtask]) -> list[Subtask]:
    """Each worth one point, so that its score is the share of it that is won."""
    return [each._replace(points=Fraction(1), is_whole=False) for each in subtasks]


def as_number(points: Fraction) -> float:
    """Points as they are shown: rounded down to hundredths, so that only full marks look full."""
    hundredths = floor(points * 100)
    return hundredths / 100 if hundredths % 100 else hundredths // 100


def _points(subtasks: Sequence[Subtask], shares: Shares, if_open: Fraction) -> list[Fraction]:
    by_name = {subtask.name: subtask for subtask in subtasks}
    earned: dict[str, Fraction] = {}
    won: set[str] = set()
    for name in TopologicalSorter({each.name: each.needs for each in subtasks}).static_order():
        subtask = by_name[name]
        own = {test: shares.get(test, if_open) for test in subtask.weights}
        earned[name] = _by_rule(subtask, own) if won.issuperset(subtask.needs) else Fraction(0)
        # A failed test that is worth nothing costs no points, but its subtask is not won.
        if earned[name] == 1 and (subtask.rule == "max" or min(own.values()) == 1):
            won.add(name)
    return [_worth(subtask, earned[subtask.name]) for subtask in subtasks]


def _worth(subtask: Subtask, share: Fraction) -> Fraction:
    points = subtask.points * share
    return Fraction(floor(points)) if subtask.is_whole else points


def _by_rule(subtask: Subtask, own: Shares) -> Fraction:
    whole = sum(subtask.weights.values())
    if subtask.rule == "sum" and whole:
        return sum((own[name] * subtask.weights[name] for name in own), Fraction(0)) / whole
    return (max if subtask.rule == "max" else min)(own.values(), default=Fraction(0))
