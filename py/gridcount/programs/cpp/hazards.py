"""What a program reports through runtime.c: undefined behaviour, and the files that it opens.

A program runs with the checks first. If that run crashes or is too slow, a build without them
decides, so that the checks never fail a program. What they saw is kept either way.
"""

import re

from ..results import Hazard, Opened

_COMMON = "signed-integer-overflow,return,integer-divide-by-zero,shift-exponent,null"
GCC_CHECKS = f"-fsanitize=bounds,{_COMMON}"
CLANG_CHECKS = f"-fsanitize=array-bounds,{_COMMON}"
# For a Clang that knows of no such checks on its target: these go straight to its front end.
FRONT_END_CHECKS = (
    *("-Xclang", CLANG_CHECKS),
    *("-Xclang", CLANG_CHECKS.replace("=", "-recover=").replace("return,", "")),
)
SHIFT_CHECK = "-fsanitize=shift-base"
FRONT_END_SHIFT_CHECK = ("-Xclang", SHIFT_CHECK, "-Xclang", SHIFT_CHECK.replace("=", "-recover="))

MARK = "\x01gridcount "
_REPORT = re.compile(rf"{MARK}([a-z]+) ([^\r\n\x01]{{0,300}})\r?\n")
SUSPICIONS = ("wrap", "signed", "narrow", "shifted", "inexact", "format")
"""These may be meant, and only a watched program reports them: see watch/."""
_KINDS = ("overflow", "index", "return", "division", "shift", "null", *SUSPICIONS)
_OPENINGS = ("read", "write", "stdin", "stdout", "misopened")


def reported(errors: str) -> tuple[str, tuple[Hazard, ...], tuple[Opened, ...]]:
    """A program's own standard error, and what was reported in the midst of it."""
    if MARK not in errors:
        return errors, (), ()
    reports = dict.fromkeys(_REPORT.findall(errors))
    hazards = (Hazard(kind, int(at)) for kind, at in reports if kind in _KINDS and at.isdecimal())
    opened = (Opened(how, name) for how, name in reports if how in _OPENINGS)
    return _REPORT.sub("", errors), tuple(hazards), tuple(opened)


def peak_megabytes(errors: str) -> int:
    """The memory that a program reported the same way as it ended, or 0."""
    reports = _REPORT.findall(errors)
    peaks = (
        int(kilobytes) for kind, kilobytes in reports if kind == "peak" and kilobytes.isdecimal()
    )
    return -(-max(peaks, default=0) // 1024)
