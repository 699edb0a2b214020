"""Finding a step of an explanation. A step is named by its chapter and offset, as "table.3"."""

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
    """The judge's answer to the visitor's input, on a step that has reached it."""


def locate(lengths: Mapping[Chapter, int], step: int | str) -> tuple[Chapter, int, Step]:
    """The chapter and offset of a step, given by name or by number, and its place among all steps.

    The input may have changed under it, so a number or an offset that is too large is the last one.
    A name that is not known is the first step.
    """
    name, _, number = (step if isinstance(step, str) else name_of(step, lengths)).partition(".")
    chapter = next((each for each in lengths if each == name), next(iter(lengths)))
    wanted = int(number[:10]) if chapter == name and number.isdecimal() else 0
    offset = min(wanted, lengths[chapter] - 1)
    *starts, total = accumulate(lengths.values(), initial=0)
    chapters: dict[str, int] = dict(zip(lengths, starts, strict=True))
    index = chapters[chapter] + offset
    return chapter, offset, {"step": index, "steps": total, "offset": offset, "chapters": chapters}


def name_of(step: int, lengths: Mapping[Chapter, int]) -> str:
    """The name of a step that a link or saved work gives by number, as the first release did.

    `lengths` are those of that release's chapters. Step 0 is the start, wherever that now is.
    """
    step = min(STEP.check(step), sum(lengths.values()) - 1)
    for chapter, start in zip(lengths, accumulate(lengths.values(), initial=0), strict=False):
        if step and step < start + lengths[chapter]:
            return f"{chapter}.{step - start}"
    return ""
