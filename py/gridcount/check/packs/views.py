"""Packs and dropped outputs, as the page asks for them. Files travel in base 64."""

import binascii
from typing import TypedDict

from ...core.errors import InputError
from ...core.puzzle import Puzzle
from ...core.views import file_bytes
from ..report import report
from ..suite import read_seed
from ..wording import Worded, worded
from . import outputs
from .formats import FORMATS, pack


class Pack(TypedDict):
    """A file to save."""

    data: str


def make(puzzle: Puzzle, form: str, seed: str = "") -> Pack:
    """A test pack in one of FORMATS."""
    if form not in FORMATS:
        raise InputError("bad_request", detail="form")
    data = pack(form, puzzle, read_seed(seed))
    return {"data": binascii.b2a_base64(data, newline=False).decode()}


def grade(puzzle: Puzzle, names: list[str], contents: list[str], seed: str = "") -> Worded:
    """The verdict on dropped files."""
    files = zip(names, map(file_bytes, contents), strict=False)
    found = report(outputs.grade(puzzle, read_seed(seed), files))
    if found["seed"] != read_seed(seed):
        found["notes"].append("other_seed")
    return worded(found)
