"""Holding a problem's shape to its samples."""

from collections.abc import Iterable

from ..model import GENERATOR, Problem, Test
from .fitting import first_misfit
from .reading import is_shape, read_shape


def samples_among(tests: Iterable[Test]) -> list[Test]:
    """A failure that was kept has no answer, and says nothing of what the statement allows."""
    return [test for test in tests if test.answer]


def require_fit(problem: Problem) -> None:
    """If the generator is a shape, refuse it at the first token of a sample that does not fit."""
    code = problem.programs.get(GENERATOR)
    if code and is_shape(code.text, code.language):
        shape = read_shape(code.text)
        for sample in samples_among(problem.tests):
            if misfit := first_misfit(shape, sample.input.read(), sample.name):
                raise misfit.error
