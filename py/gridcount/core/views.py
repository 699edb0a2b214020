"""What the page asks of every puzzle alike, or of none."""

from typing import TypedDict

from . import reader
from .answers import answers, read_modulus
from .puzzle import Puzzle, Settings


class Counts(TypedDict):
    """One count for each query, and the modulus that was used."""

    answers: list[str]
    mod: str | None


class Decoded(TypedDict):
    """A file's text."""

    text: str


def solve(puzzle: Puzzle, settings: Settings, text: str, mod: str = "") -> Counts:
    """The counts that `text` asks for. `mod` is as `read_modulus` takes it."""
    modulus = read_modulus(puzzle, mod)
    counts = answers(puzzle, text, modulus, settings)
    return {"answers": counts, "mod": str(modulus) if modulus else None}


def decode(data: bytes) -> Decoded:
    """The text of a dropped file, with the line ends of a text field."""
    return {"text": reader.decode(data).replace("\r\n", "\n").replace("\r", "\n")}


def open_input(puzzle: Puzzle, name: str, data: bytes) -> Decoded:
    """`decode`, for a file that is to be this puzzle's input."""
    puzzle.check_file_name(name)
    return decode(data)
