"""What the commands share: files, and the options that say what to count."""

import sys
from argparse import Namespace
from pathlib import Path

from .. import registry
from ..core.answers import EXACT, read_modulus
from ..core.errors import InputError
from ..core.integers import MODULUS
from ..core.puzzle import Puzzle, Settings
from ..core.reader import MOST_BYTES, read_number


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
    given = {name: getattr(arguments, name) for name in arguments.puzzle_options}
    settings = {name: value for name, value in given.items() if value is not None}
    if foreign := settings.keys() - {option.name for option in puzzle.options}:
        raise InputError("foreign_option", option=min(foreign), puzzle=puzzle.id)
    if arguments.mod is not None:
        return puzzle, read_number(arguments.mod, MODULUS), settings
    choice = EXACT if arguments.exact else arguments.default_mod
    return puzzle, read_modulus(puzzle, choice), settings
