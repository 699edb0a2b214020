"""What each mark means in each format."""

from ..board import EXPLODED, FLAG, HIDDEN, SAFE

CODES = {code: chr(0xE000 + int(code)) for code in ("10", "11", "12", "14", "15", "16", "18")}
"""ms-toollib's two-digit cells, each as one character that no keyboard types."""


def _alphabet(meanings: dict[str, str]) -> dict[str, str]:
    """From {cell: its marks} to {mark: cell}, with the digits, which all formats share."""
    marks = {mark: cell for cell, marks in meanings.items() for mark in marks}
    return {digit: digit for digit in "012345678"} | marks


_FLAGS = "Ff*🚩⚑⚐⛳🏴🏳💣"

# Where several formats read a text alike, the first names it.
ALPHABETS = {
    "mine": _alphabet({HIDDEN: "Hh", FLAG: "Ff", EXPLODED: "?Mm", SAFE: "Ss"}),
    "minesweepr": _alphabet({"0": ".", HIDDEN: "xX", FLAG: "*"}),
    "toollib": _alphabet(
        {
            HIDDEN: CODES["10"] + CODES["18"],
            FLAG: CODES["11"],
            SAFE: CODES["12"] + CODES["14"],
            EXPLODED: CODES["15"] + CODES["16"],
        }
    ),
    "typed": _alphabet({"0": ".", HIDDEN: "?#Hh❓❔⬜⬛🟦■□", FLAG: _FLAGS, EXPLODED: "💥"}),
    "dotted": _alphabet({HIDDEN: ".?", FLAG: _FLAGS, EXPLODED: "💥"}),
    "metasweeper": _alphabet({HIDDEN: "U?⬜❓", FLAG: "F🚩", EXPLODED: "X@💥💣", SAFE: "#❌"}),
}
