"""Judge input -> clues."""

from functools import lru_cache

from ..core.errors import InputError
from ..core.reader import Tokens
from .counting import CLUE, LENGTH, Clue

EXAMPLE = "8\n1 1 1 1 2 2 2 1\n"
_UNKNOWN = ("?", "None", "null")


# The page asks for the answer, the picture and each step of one strip in turn.
@lru_cache(maxsize=1)
def read(text: str) -> tuple[Clue, ...]:
    """N, then N clues; "?" is an unknown one."""
    tokens = Tokens(text, most=LENGTH.high + 1, names="n")
    if not tokens.words:
        raise InputError("empty", example=EXAMPLE.strip())
    # No clue worth writing has three digits, so "10,000" at the very start can only be N.
    for stretch in tokens.thousands()[:1]:
        if not any(map(str.isdigit, tokens.source.text[: stretch.start()])):
            tokens.join(stretch)

    length = tokens.number(0, LENGTH)
    found = len(tokens.words) - 1
    if found > LENGTH.high:
        raise tokens.error("mines.far_too_many", length + 1, announced=length, most=LENGTH.high)
    meanings = tokens.meanings(1, CLUE, skip=_UNKNOWN)
    if found < length:
        raise tokens.error("mines.too_few", 0, announced=length, found=found)
    if found > length:
        raise tokens.error("mines.too_many", length + 1, announced=length, found=found)
    return tuple(map(meanings.get, tokens.words[1:]))


def shown(clue: Clue) -> str:
    """A clue as it is written."""
    return "?" if clue is None else str(clue)
