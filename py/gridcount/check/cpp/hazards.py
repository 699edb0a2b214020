"""Undefined behaviour, as the checks compiled into a program report it through runtime.c.

A program runs with the checks first. If that run crashes or is too slow, a build without them
decides, so that the checks never fail a program. What they saw is kept either way.
"""

import re

from ..run import RUNTIME_ERROR, TIME_LIMIT, Hazard

_COMMON = "signed-integer-overflow,return,integer-divide-by-zero,shift-exponent,null"
GCC_CHECKS = f"-fsanitize=bounds,{_COMMON}"
CLANG_CHECKS = f"-fsanitize=array-bounds,{_COMMON}"
# For a Clang that knows of no such checks on its target: these go straight to its front end.
FRONT_END_CHECKS = (
    *("-Xclang", CLANG_CHECKS),
    *("-Xclang", CLANG_CHECKS.replace("=", "-recover=").replace("return,", "")),
)
SECOND_OPINION = (TIME_LIMIT, RUNTIME_ERROR)

MARK = "\x01gridcount "
_REPORT = re.compile(rf"{MARK}([a-z]+) (\d{{1,9}})\n")
SUSPICIONS = ("wrap", "signed", "narrow", "shifted", "inexact", "format")
"""These may be meant, and only a watched program reports them: see watch/."""
_KINDS = ("overflow", "index", "return", "division", "shift", "null", *SUSPICIONS)


def reported(errors: str) -> tuple[str, tuple[Hazard, ...]]:
    """A program's own standard error, and the hazards that were reported in the midst of it."""
    found = (Hazard(kind, int(line)) for kind, line in _REPORT.findall(errors) if kind in _KINDS)
    return _REPORT.sub("", errors), tuple(dict.fromkeys(found))


def peak_megabytes(errors: str) -> int:
    """The memory that a program reported the same way as it ended, or 0."""
    peaks = (int(kilobytes) for kind, kilobytes in _REPORT.findall(errors) if kind == "peak")
    return -(-max(peaks, default=0) // 1024)
