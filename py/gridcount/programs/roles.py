"""What a program's role adds to its source."""

from functools import cache
from pathlib import Path

from ..problem import checkers, shapes
from ..problem.model import CHECKER, GENERATOR, Code
from .draws.capture import TESTLIB, capturing
from .source import Source, prepared


def source_for(role: str, code: Code) -> Source:
    """A generator's draws are captured, and a checker has our testlib.h unless it brought one.

    A shape becomes a generator in Python, or raises the InputError that says why it cannot.
    """
    if role == GENERATOR and shapes.is_shape(code.text, code.language):
        shape = shapes.read_shape(code.text)
        shapes.require_room(shape, shapes.percent_in(code.arguments))
        code = code._replace(text=shapes.generator_for(shape), language="python")
    source = prepared(code.text, code.language)._replace(headers=code.headers, home=code.home)
    if role == CHECKER and TESTLIB in source.text:
        return source._replace(headers={TESTLIB: _our_testlib(), **code.headers})
    if role == GENERATOR:
        return capturing(source._replace(arguments=code.arguments), _our_testlib())
    return source


@cache
def _our_testlib() -> str:
    return Path(checkers.__file__).with_name(TESTLIB).read_text("utf-8")
