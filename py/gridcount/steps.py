"""Numbering the steps of an explanation that is made of chapters."""

from collections.abc import Mapping
from itertools import accumulate

from .errors import Limit
from .puzzle import Json

STEP = Limit("step", 0, 10**9)


def locate(lengths: Mapping[str, int], step: int) -> tuple[str, int, Json]:
    """The chapter that `step` falls in, its offset there, and what a stepper needs to know.

    A step past the end is the last one, since the input may have changed under it.
    """
    *starts, total = accumulate(lengths.values(), initial=0)
    step = min(STEP.check(step), total - 1)
    chapters = dict(zip(lengths, starts, strict=True))
    chapter = [name for name, start in chapters.items() if start <= step][-1]
    offset = step - chapters[chapter]
    view = {"step": step, "steps": total, "chapter": chapter, "offset": offset}
    return chapter, offset, view | {"chapters": chapters}
