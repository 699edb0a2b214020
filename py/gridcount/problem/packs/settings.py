"""Limits and subtasks as judges take them: in whole numbers, with every test in some subtask."""

from collections.abc import Iterable, Sequence
from fractions import Fraction
from math import floor
from typing import NamedTuple

from ...core.errors import InputError, quote
from ...core.messages import Translated, translated
from ..limits import Limits
from ..model import ONLINE, Problem, Rule, Subtask
from ..scoring import subtasks_of


class WholeLimits(NamedTuple):
    """A judge has no "usual time", so it gets that of C++."""

    milliseconds: int
    megabytes: int


class Group(NamedTuple):
    """A subtask. `tests` gives what each is worth, which is all the points unless they are summed.

    It `needs` earlier groups, by their places from 0.
    """

    points: int
    rule: Rule
    tests: dict[str, int]
    needs: list[int]


def whole_limits(limits: Limits) -> WholeLimits:
    """The limits, with the time spelled out."""
    return WholeLimits(round(1000 * limits.seconds(is_compiled=True)), limits.megabytes)


def limits_by_test(problem: Problem) -> dict[str, WholeLimits]:
    """Each test's own, or else the problem's."""
    return {test.name: whole_limits(test.limits or problem.limits) for test in problem.tests}


def groups_of(problem: Problem, notes: list[Translated]) -> list[Group]:
    """The subtasks, and last a group worth nothing for any tests that are in none."""
    subtasks = _needed_first(subtasks_of(problem))
    if subtasks != list(subtasks_of(problem)):
        notes.append(translated("packs.reordered"))
    places = {subtask.name: place for place, subtask in enumerate(subtasks)}
    groups, is_exact = [], True
    for subtask, points in zip(subtasks, _rounded([each.points for each in subtasks]), strict=True):
        if not subtask.weights:
            raise InputError("packs.empty_subtask", token=quote(subtask.name))
        rule: Rule = subtask.rule
        if rule == "sum" and not any(subtask.weights.values()):
            # That is how it is scored here.
            rule = "min"
        worth = [points] * len(subtask.weights)
        if rule == "sum":
            whole = sum(subtask.weights.values())
            exact = [points * Fraction(weight) / whole for weight in subtask.weights.values()]
            worth = _rounded(exact)
            is_exact &= all(each.denominator == 1 for each in exact)
        is_exact &= points == subtask.points
        needs = sorted({places[name] for name in subtask.needs})
        groups.append(Group(points, rule, dict(zip(subtask.weights, worth, strict=True)), needs))
    if not is_exact:
        notes.append(translated("packs.rounded"))
    scored = {name for group in groups for name in group.tests}
    if others := [test.name for test in problem.tests if test.name not in scored]:
        groups.append(Group(0, "min", dict.fromkeys(others, 0), []))
    return groups


def note_profile(problem: Problem, notes: list[Translated]) -> None:
    """No format has a place for a compiler's flags."""
    if problem.profile != ONLINE:
        notes.append(translated("packs.no_profile", profile=problem.profile.name.upper()))


def listed(numbers: Iterable[int]) -> str:
    """For a note."""
    return ", ".join(map(str, numbers))


def _needed_first(subtasks: Sequence[Subtask]) -> list[Subtask]:
    """Hydro and Lemon settle subtasks in the order in which they are listed."""
    by_name = {subtask.name: subtask for subtask in subtasks}
    placed: dict[str, Subtask] = {}

    def place(subtask: Subtask) -> None:
        if subtask.name not in placed:
            for name in subtask.needs:
                place(by_name[name])
            placed[subtask.name] = subtask

    for subtask in subtasks:
        place(subtask)
    return list(placed.values())


def _rounded(points: Sequence[Fraction]) -> list[int]:
    """Whole numbers with the same total. Among equals the last are rounded up, as Hydro does."""
    whole = [floor(each) for each in points]
    nearest_first = sorted(range(len(points)), key=lambda k: (whole[k] - points[k], -k))
    for k in nearest_first[: round(sum(points)) - sum(whole)]:
        whole[k] += 1
    return whole
