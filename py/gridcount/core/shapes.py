"""Whether JSON that came from outside has the shape that a type declares."""

from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, Literal, Union, get_args, get_origin, is_typeddict


@cache
def test_for(kind: Any) -> Callable[[Any], bool]:
    """Whether a value is of this type. Made once, since a job sends thousands of outcomes."""
    origin, parts = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType):
        tests = [*map(test_for, parts)]
        return lambda value: any(fits(value) for fits in tests)
    if origin is list:
        fits = test_for(parts[0])
        return lambda value: type(value) is list and all(map(fits, value))
    if origin is dict:
        fits = test_for(parts[1])
        return lambda value: type(value) is dict and all(map(fits, value.values()))
    if origin is Literal:
        return lambda value: value in parts
    if is_typeddict(kind):
        fields = {name: test_for(each) for name, each in kind.__annotations__.items()}
        return lambda value: (
            type(value) is dict
            and value.keys() == fields.keys()
            and all(fits(value[name]) for name, fits in fields.items())
        )
    if kind is float:
        # JSON has one kind of number, and JavaScript writes 100.0 as 100.
        return lambda value: type(value) in (int, float)
    return lambda value: type(value) is kind
