"""Ways to recognise a known mistake. It is named only if it foretells what a program printed."""

from collections.abc import Callable, Sequence
from operator import eq

from .puzzle import Case, Observation

Explains = Callable[[Sequence[Observation]], bool]
Model = Callable[[Case], list[int]]


def prints(*models: Model, same: Callable[[int, int], bool] = eq) -> Explains:
    """Every run that ended well printed the `same` as one of these models, always the same one."""

    def agrees(printed: list[int] | None, foretold: list[int]) -> bool:
        return len(printed or ()) == len(foretold) and all(map(same, printed or (), foretold))

    return lambda seen: any(
        all(agrees(printed, model(case)) for case, _, printed, ended_well in seen if ended_well)
        for model in models
    )


def wrong_only_if(condition: Callable[[Case], bool]) -> Explains:
    """The program is wrong on a fair share of the cases that meet `condition`, and on no other.

    One stray failure among many such cases says nothing about the condition.
    """

    def explains(seen: Sequence[Observation]) -> bool:
        wrong = [case for case, right, printed, _ in seen if printed != right]
        at_risk = sum(condition(observation.case) for observation in seen)
        return all(map(condition, wrong)) and 5 * len(wrong) >= at_risk

    return explains
