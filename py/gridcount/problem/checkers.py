"""What a checker ruled, by testlib's protocol or by Lemon's.

A ruling of None means that the checker itself failed, so that the output has no verdict.
"""

import re
from fractions import Fraction
from typing import NamedTuple

from .blob import both_ends

_OK, _WRONG, _BADLY_FORMED, _DIRT, _POINTS, _UNEXPECTED_END = 0, 1, 2, 4, 7, 8
_REFUSALS = (_WRONG, _BADLY_FORMED, _DIRT, _UNEXPECTED_END)
# `_pc(N)` ends with N added to one of these, depending on how testlib.h was built.
_PARTIAL_BASES = (0, 50)

# The digits are counted, since Fraction would work out any power of ten.
_NUMBER = r"[+-]?(?:[0-9]{1,30}(?:\.[0-9]{0,400})?|\.[0-9]{1,400})(?:[eE][+-]?[0-9]{1,3})?"
# A checker may print lines of its own before testlib prints the ruling.
_RULING = re.compile(
    r"^(?P<word>ok|wrong answer|wrong output format|unexpected eof|FAIL|points"
    r"|partially correct)(?!\S)",
    re.MULTILINE,
)
_SHARE = re.compile(rf"\s*({_NUMBER})(?!\S)")
_PERCENT = re.compile(r"\s*\(([0-9]{1,9})\)")


class Ruling(NamedTuple):
    """The `share` of a test's points that an output wins, from 0 to 1, and the checker's words."""

    share: Fraction
    message: str


def by_testlib(status: int, errors: str) -> Ruling | None:
    """From the exit status and the standard error of `checker input output answer`.

    The message is what follows testlib's own words. A checker may give a status and no words.
    """
    said = _RULING.search(errors)
    word, rest = (said["word"], errors[said.end() :]) if said else ("", errors)
    if word == "FAIL":
        return None
    if word == "points":
        share = _SHARE.match(rest)
        if not share or status not in (_OK, _POINTS):
            return None
        return _ruling(Fraction(share[1]), rest[share.end() :])
    if word == "partially correct":
        percent = _PERCENT.match(rest)
        if not percent or not _is_partial(status, int(percent[1])):
            return None
        return _ruling(Fraction(int(percent[1]), 100), rest[percent.end() :])
    if status in _REFUSALS:
        return _ruling(Fraction(0), rest)
    if status == _OK:
        # Hydro and Lemon go by the words alone, so checkers for them may always end with 0.
        return _ruling(Fraction(1 if word in ("ok", "") else 0), rest)
    return None


def by_lemon(score_file: str | None, message_file: str, full: int) -> Ruling | None:
    """From the texts of the two files that it was to write, when a test is worth `full` > 0."""
    score = re.fullmatch(_NUMBER, (score_file or "").strip())
    return _ruling(Fraction(score[0]) / full, message_file) if score else None


def _is_partial(status: int, percent: int) -> bool:
    """Is it a status that goes with these words? 3 is one, for 3%."""
    return status in (_OK, _POINTS) or status - percent in _PARTIAL_BASES


def _ruling(share: Fraction, message: str) -> Ruling | None:
    return Ruling(share, both_ends(message.strip())) if 0 <= share <= 1 else None
