"""The formats by name, and what they all ask of a problem."""

from collections.abc import Callable

from ...core.errors import InputError
from ...core.messages import Translated
from .. import limits
from ..model import Problem
from . import bare, hydro, lemon, luogu
from .names import are_plain, renumbered
from .pack import Pack

# Each adds to the notes so far.
_WRITERS: dict[str, Callable[[Problem, list[Translated]], Pack]] = {
    "luogu": luogu.written,
    "hydro": hydro.written,
    "lemon": lemon.written,
    "oj": bare.oj,
    "inputs": bare.inputs,
    "cph": bare.cph,
    "plain": bare.plain,
}
FORMATS = tuple(_WRITERS)
FOLDERS = tuple(form for form in FORMATS if form != "cph")
"""The formats that are a set of files."""
MOST_TESTS = dict.fromkeys(FORMATS, limits.MOST_TESTS) | {
    "luogu": luogu.MOST_TESTS,
    "hydro": hydro.MOST_TESTS,
}


def written(form: str, problem: Problem) -> Pack:
    """The problem in one of FORMATS. Every test needs an answer, except in "inputs"."""
    if form not in FORMATS:
        raise InputError("bad_request", detail="form")
    count, most = len(problem.tests), MOST_TESTS[form]
    if not count:
        raise InputError("packs.no_tests")
    if count > most:
        raise InputError("packs.many_tests", form=form, count=count, most=most)
    notes: list[Translated] = []
    if form in FOLDERS and not are_plain([test.name for test in problem.tests]):
        problem = renumbered(problem, notes)
    return _WRITERS[form](problem, notes)
