"""What a program passes to the library: each argument is put in order, or refused in words."""

from collections.abc import Iterable, Mapping, Set
from itertools import islice
from operator import index
from random import Random
from reprlib import repr as short_repr

from .errors import InputError, Limit, quote


def shown(value: object) -> str:
    """Any argument, short enough to quote."""
    is_huge = isinstance(value, int) and value.bit_length() >= 128
    return "…" if is_huge else quote(short_repr(value))


def items_of(value: object, length: Limit, name: str, example: str) -> list[object]:
    """The items of a list, a range, a generator or the like, if there are neither too few nor many.

    Text, bytes, sets and dicts can be iterated too, but would not give what the caller meant.
    """
    if not isinstance(value, Iterable) or isinstance(
        value, str | bytes | bytearray | Set | Mapping
    ):
        raise InputError("not_a_list", token=shown(value), name=name, example=example)
    items = list(islice(value, length.high + 1))
    length.check(len(value) if isinstance(value, list | tuple) else len(items))
    return items


def whole_number(value: object, name: str) -> int:
    """`value` as an int of any size."""
    if isinstance(value, float) and value.is_integer() and abs(value) <= 2**53:
        return int(value)
    if not hasattr(value, "__index__"):
        raise InputError("not_an_int", token=shown(value), name=name)
    return index(value)


def check_random(rng: Random) -> Random:
    """`rng`, if it can be drawn from. The `random` module itself can."""
    if not all(hasattr(rng, method) for method in ("randrange", "choices")):
        raise InputError("not_a_generator", token=shown(rng))
    return rng
