"""Numbering the steps of an explanation that is made of chapters."""

from collections.abc import Mapping
from itertools import accumulate
from typing import NotRequired, TypedDict, TypeVar

from .errors import Limit

STEP = Limit("step", 0, 10**9)

Chapter = TypeVar("Chapter", bound=str)


class Step(TypedDict):
    """What a stepper needs to know. Each kind of step adds its `chapter` and what it draws."""

    step: int
    steps: int
    offset: int
    chapters: dict[str, int]
    """The first step of each chapter."""
    answer: NotRequired[str]
    """On the last step."""


def locate(lengths: Mapping[Chapter, int], step: int) -> tuple[Chapter, int, Step]:
    """The chapter that `step` falls in, its offset there, and its place among all steps.

    A step past the end is the last one, since the input may have changed under it.
    """
    *starts, total = accumulate(lengths.values(), initial=0)
    step = min(STEP.check(step), total - 1)
    chapters: dict[str, int] = dict(zip(lengths, starts, strict=True))
    chapter = [name for name in lengths if chapters[name] <= step][-1]
    offset = step - chapters[chapter]
    return chapter, offset, {"step": step, "steps": total, "offset": offset, "chapters": chapters}
