"""Making a generator draw from us, and not from its library or the clock.

Its text is never changed. A prelude stands in for the library beneath it, with the library's types
and ranges, so whatever it prints it could have printed anyway.
"""

import re
from functools import cache
from pathlib import Path

from ..cpp.dialect import with_added_after, without_comments
from ..source import Source

TESTLIB = "testlib.h"

# A part of the prelude brings names that a program may have used for something else, so it is
# there only for one that may need it. One that goes without is still run as it is.
_PARTS = {
    "CLOCK": r"\btime\s*\(|_clock\b|\bclock_gettime\b",
    "ENGINES": r"mt19937|minstd_rand|random_engine|random_device|ranlux|knuth_b|testlib\.h",
    "RANDOM_SHUFFLE": r"\brandom_shuffle\b",
}
# Meant as a number from 0 to 1. Under Linux's rand() it is none, with no overflow to show for it.
_OVER_WINDOWS_MOST = r"\brand\(\)[^;,%&\n]{0,12}/[ (a-z)]{0,12}(?:32767\b|32768\.|0x7[fF]{3}\b)"


def capturing(source: Source, testlib: str) -> Source:
    """The generator, with its choices recorded. `testlib` is our header for checkers.

    If it does not compile so, it is built as it is, with any headers that it brought.
    """
    if not source.is_compiled():
        for_numpy = _ours("numpy.py.txt") if "numpy" in source.text else ""
        return source._replace(prelude=_ours("prelude.py.txt") + for_numpy)
    headers = dict.fromkeys(
        re.findall(r"(?i)\bwindows\.h", source.text), _ours("headers/windows.h")
    )
    if _includes_testlib(source):
        headers[TESTLIB] = f"#define GRIDCOUNT_GENERATOR\n{testlib}{_ours('headers/testlib.h')}"
    parts = [name for name, sign in _PARTS.items() if re.search(sign, source.text)]
    if re.search(_OVER_WINDOWS_MOST, without_comments(source.text)):
        parts.append("NARROW_RAND")
    switches = "".join(f"#define GRIDCOUNT_{name}\n" for name in parts)
    return source._replace(
        prelude=switches + _ours("prelude.h") + _ours("engines.h"),
        headers={**source.headers, **headers},
        checks_shifts=True,
        fallback=source._replace(headers={**headers, **source.headers}),
    )


def with_narrow_rand(captured: Source) -> Source:
    """The generator with Windows's rand(), which has 15 bits."""
    prelude = f"#define GRIDCOUNT_NARROW_RAND\n{captured.prelude}"
    return captured._replace(prelude=prelude, fallback=None)


def noting_moduli(captured: Source) -> Source | None:
    """A copy that records n as the bound of `rand() % n`, if it has any such thing.

    It only tells which choices are worth trying. Nothing that it prints is ever an input.
    """
    if not (captured.is_compiled() and captured.prelude):
        return None
    text = with_added_after(captured.text, r"\)\s*%(?!=)", " gridcount_mark() %")
    prelude = captured.prelude + _ours("moduli.h")
    copy = captured._replace(text=text, language="cpp", prelude=prelude, fallback=None)
    return copy if text != captured.text else None


def command_line(source: Source, seed: int, arguments: tuple[str, ...]) -> list[str]:
    """The seed comes first; but testlib counts arguments from 1, and takes all as its seed."""
    return [*arguments, str(seed)] if _includes_testlib(source) else [str(seed), *arguments]


def _includes_testlib(source: Source) -> bool:
    return bool(re.search(r'(?m)^[ \t]*#\s*include\s*["<]testlib\.h', source.text))


@cache
def _ours(name: str) -> str:
    return (Path(__file__).parent / name).read_text("ascii")
