"""Ways to recognise a known mistake from what a program printed."""

from collections.abc import Callable, Sequence

from .puzzle import Case, Observation

Explains = Callable[[Sequence[Observation]], bool]


def wrong_cases(seen: Sequence[Observation]) -> list[Case]:
    """The cases that the program got wrong."""
    return [case for case, right, printed in seen if printed != right]


def prints(model: Callable[[Case], list[int]]) -> Explains:
    """The program printed, every time, what this model of the mistake prints."""
    return lambda seen: all(printed == model(case) for case, _, printed in seen)


def wrong_only_if(condition: Callable[[Case], bool]) -> Explains:
    """The program is wrong on a fair share of the cases that meet `condition`, and on no other.

    One stray failure among many such cases says nothing about the condition.
    """

    def explains(seen: Sequence[Observation]) -> bool:
        wrong = wrong_cases(seen)
        at_risk = sum(condition(observation.case) for observation in seen)
        return all(map(condition, wrong)) and 5 * len(wrong) >= at_risk

    return explains
