"""Exact answers to grid counting puzzles. Rows and columns count from 0."""

from importlib import import_module
from types import ModuleType
from typing import TYPE_CHECKING

from .errors import InputError

if TYPE_CHECKING:
    from . import fill, minefield, mines, robots

__all__ = ["InputError", "fill", "minefield", "mines", "robots"]


def __getattr__(name: str) -> ModuleType:
    # A puzzle is imported when first used: the page's first answer needs only one.
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return import_module(f"{__name__}.{name}")
