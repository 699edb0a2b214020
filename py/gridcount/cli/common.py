"""What the commands share: files, and the options that say what to count."""

import sys
from argparse import Namespace
from pathlib import Path

from .. import registry
from ..answers import read_modulus
from ..errors import InputError
from ..puzzle import Puzzle, Settings
from ..reader import MOST_BYTES


def read_file(name: str) -> bytes:
    """A file, or standard input for "-". One byte past the limit is enough to refuse it."""
    try:
        if name == "-":
            return sys.stdin.buffer.read(MOST_BYTES + 1)
        with Path(name).open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise InputError("cannot_read", file=name, why=error.strerror or "") from None


def write_file(file: Path, data: bytes) -> None:
    """Write `data`, making the folders on the way."""
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(data)
    except OSError as error:
        raise InputError("cannot_write", file=str(file), why=error.strerror or "") from None


def what_to_count(arguments: Namespace) -> tuple[Puzzle, int | None, Settings]:
    """The puzzle, the modulus and the puzzle's own options. Another puzzle's is an error."""
    puzzle = registry.puzzle(arguments.puzzle)
    settings = {}
    for owner in registry.IDS:
        for option in registry.puzzle(owner).options:
            if (value := getattr(arguments, option.name)) is not None:
                if owner != puzzle.id:
                    raise InputError("foreign_option", option=option.name, owner=owner)
                settings[option.name] = value
    choice = arguments.default_mod if arguments.mod is None else arguments.mod
    return puzzle, read_modulus(puzzle, choice), settings
