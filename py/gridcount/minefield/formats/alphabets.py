"""What each mark means in each format."""

from ..board import EXPLODED, FLAG, HIDDEN, SAFE
from .lines import CODES


def _alphabet(meanings: dict[str, str]) -> dict[str, str]:
    """From {cell: its marks} to {mark: cell}, with the digits, which all formats share."""
    marks = {mark: cell for cell, marks in meanings.items() for mark in marks}
    return {digit: digit for digit in "012345678"} | marks


_FLAGS = "Ff*🚩⚑⚐⛳🏴🏳💣"

# Where several formats read a text alike, the first names it.
ALPHABETS = {
    "mine": _alphabet({HIDDEN: "Hh", FLAG: "Ff", EXPLODED: "?", SAFE: "Ss"}),
    "minesweepr": _alphabet({"0": ".", HIDDEN: "xX", FLAG: "*"}),
    "toollib": _alphabet({HIDDEN: CODES["10"], FLAG: CODES["11"], SAFE: CODES["12"]}),
    "typed": _alphabet({"0": ".", HIDDEN: "?#Hh❓❔⬜⬛🟦■□", FLAG: _FLAGS, EXPLODED: "💥"}),
    "dotted": _alphabet({HIDDEN: ".?", FLAG: _FLAGS, EXPLODED: "💥"}),
}
