"""Exact answers to grid counting puzzles. Rows and columns count from 0."""

from importlib import import_module
from typing import TYPE_CHECKING

from .core.errors import InputError

if TYPE_CHECKING:
    from . import fill, minefield, mines, robots
    from .laws import guess

__all__ = ["InputError", "fill", "guess", "minefield", "mines", "robots"]


def __getattr__(name: str) -> object:
    # A puzzle is imported when first used: the page's first answer needs only one.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    if name == "guess":
        return import_module(f"{__name__}.laws").guess
    return import_module(f"{__name__}.{name}")
