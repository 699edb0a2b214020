"""The puzzles, by id. A puzzle's package is imported when it is first asked for."""

from importlib import import_module

from .errors import InputError, quote
from .puzzle import Puzzle

IDS = ("mines", "fill", "robots", "minefield")


def puzzle(name: str) -> Puzzle:
    """The puzzle with this id."""
    if name not in IDS:
        raise InputError("bad_request", detail=quote(name))
    found: Puzzle = import_module(f"gridcount.{name}.puzzle").PUZZLE
    return found
