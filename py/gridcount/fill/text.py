"""Judge input -> n and m."""

from ..core.errors import InputError
from ..core.reader import Tokens
from .counting import COLUMNS, ROWS

EXAMPLE = "5 5\n"


def read(text: str) -> tuple[int, int]:
    """Two numbers, as "4 5", "4x5" or "m=5, n=4"."""
    tokens = Tokens(text, most=32, names="nm", times=True)
    if not tokens.words:
        raise InputError("empty", example=EXAMPLE.strip())
    # Exactly two numbers are wanted, which settles most commas: "2,100" against "2 1,000".
    stretches = tokens.thousands()
    if len(tokens.words) > 2:
        for stretch in stretches:
            tokens.join(stretch)
        if len(tokens.words) == 1:
            raise tokens.ambiguity(stretches[0])
    elif stretches and stretches[0][0][-3] == "0":
        raise tokens.ambiguity(stretches[0])
    if len(tokens.words) > 2:
        raise tokens.error("fill.too_many", 2)

    names = [tokens.label(index) for index in range(len(tokens.words))]
    swapped = names[0] == "m" or names[1:] == ["n"]
    limits = (COLUMNS, ROWS) if swapped else (ROWS, COLUMNS)
    first = tokens.number(0, limits[0])
    if len(names) == 1:
        raise tokens.error("fill.missing", 0, name=limits[1].name)
    if names[0] and names[0] == names[1]:
        raise tokens.error("fill.named_twice", 1, name=names[0])
    second = tokens.number(1, limits[1])
    return (second, first) if swapped else (first, second)
