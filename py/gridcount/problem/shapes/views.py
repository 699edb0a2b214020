"""What the shape's editor asks for."""

from typing import TypedDict

from ...core.errors import ErrorReply, InputError, error_reply
from ...core.messages import Translated, in_every_language, translated
from ..comparing import Comparison
from ..model import Test
from ..stored import read_cases, tests_from
from .fitting import Misfit, first_misfit
from .proposing import proposed
from .reading import is_shape, read_shape
from .samples import samples_among
from .sizes import require_room
from .writing import generator_for

_AROUND = 40
"""How much of a sample's line is shown on each side of a token."""


class SampleLine(TypedDict):
    """A sample's line, around the token that is `marked`."""

    before: str
    marked: str
    after: str


class Reviewed(TypedDict):
    """`code` is the shape's generator, unless it has an `error` that no sample is to blame for."""

    is_shape: bool
    samples: int
    error: ErrorReply | None
    excerpt: SampleLine | None
    code: Translated | None
    remark: Translated | None


class Proposed(TypedDict):
    """A shape, and what to check in it."""

    text: str
    notes: list[Translated]


def review(text: str, language: str, cases: str) -> Reviewed:
    """Is the generator a shape, and if so, is it sound and does it fit the samples?"""
    reviewed: Reviewed = {
        "is_shape": is_shape(text, language),
        "samples": 0,
        "error": None,
        "excerpt": None,
        "code": None,
        "remark": None,
    }
    if not (reviewed["is_shape"] and text.strip()):
        return reviewed
    try:
        shape = read_shape(text)
        reviewed["code"] = in_every_language(lambda to: generator_for(shape, to))
        for sample in samples_among(_tests(cases)):
            reviewed["samples"] += 1
            if misfit := first_misfit(shape, given := sample.input.read(), sample.name):
                reviewed["excerpt"] = _excerpt(given, misfit)
                raise misfit.error
    except InputError as error:
        return reviewed | {"error": error_reply(error)}
    try:
        require_room(shape)
    except InputError as error:
        reviewed["remark"] = error_reply(error)["message"]
    return reviewed


def propose(cases: str, statement: str) -> Proposed:
    """A shape for the samples, or for any cases if none has an answer."""
    tests = _tests(cases)
    text, stated = proposed([t.input.read() for t in samples_among(tests) or tests], statement)
    notes = [translated("shape.stated", names=", ".join(stated))] if stated else []
    return {"text": text, "notes": [*notes, translated("shape.a_guess")]}


def _tests(cases: str) -> list[Test]:
    """Their answers are not compared here."""
    return tests_from(read_cases(cases or "[]"), Comparison(), has_checker=True)


def _excerpt(text: str, misfit: Misfit) -> SampleLine:
    before = text[: misfit.start].rpartition("\n")[2]
    after = text[misfit.end :].partition("\n")[0]
    marked = text[misfit.start : misfit.end]
    return {
        "before": "…" + before[-_AROUND:] if len(before) > _AROUND else before,
        "marked": marked[:_AROUND] + "…" if len(marked) > _AROUND else marked,
        "after": after[:_AROUND] + "…" if len(after) > _AROUND else after,
    }
