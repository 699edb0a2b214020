"""Edits that make Clang, for WebAssembly, do what g++ does. Its own messages say where.

No edit moves a line, so the program's reports still name the visitor's.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ...programs.cpp.flaws import mismatch_in

FLAGS = ("-fdiagnostics-print-source-range-info", "-Wc++11-narrowing", "-Wno-error=c++11-narrowing")

_AT = r"(?m)^solution\.\w+:\d+:\d+:\{(\d+):(\d+)-(\d+):(\d+)\}\S* "
_FORMAT = re.compile(rf"{_AT}warning: (format specifies .*)")
_NARROWING = re.compile(rf"{_AT}warning: (.*cannot be narrowed.*)")
_SIZED_ARRAY = re.compile(rf"{_AT}error: variable-sized object may not be initialized")
_BRACKETS = r"(?:\[(?:[^\[\]\n]|\[[^\[\]\n]*\])*\]\s*)"
_INITIALISED = re.compile(rf"(\w+)\s*({_BRACKETS}+)=?\s*(\{{(?:[^{{}};]|\{{[^{{}};]*\}})*\}})")
_BYTES = {"char": 1, "short": 2, "int": 4, "float": 4, "long": 8, "double": 8}
# On x86-64 every whole argument fills a register, whose upper half is most often zero.
_AS_IN_A_REGISTER = {("int", "long"): "(signed)", ("long", "int"): "(unsigned long)(unsigned)"}


class _Edit(NamedTuple):
    start: int
    end: int
    text: str


def with_arrays_started(text: str, messages: str) -> str:
    """g++ takes `int a[n] = {0}`. Here the array is declared bare, and then filled."""
    sizes = [_span(text, found)[0] for found in _SIZED_ARRAY.finditer(messages)]
    arrays = _INITIALISED.finditer(text) if sizes else ()
    named = (each for each in arrays if any(each.start(2) < at < each.end(2) for at in sizes))
    return _edited(text, [edit for array in named for edit in _started(array)])


def with_formats_forgiven(text: str, messages: str) -> str:
    """An argument of the wrong width would shift all those after it."""
    edits: list[_Edit] = []
    for found in _FORMAT.finditer(messages):
        if cast := _AS_IN_A_REGISTER.get(mismatch_in(found[5]) or ("", "")):
            start, end = _span(text, found)
            edits += (_Edit(start, start, f"{cast}("), _Edit(end, end, ")"))
    return _edited(text, edits)


def has_unsafe_format(text: str, messages: str) -> bool:
    """Is there one left whose effect depends on the processor, or on where variables lie?"""
    for found in _FORMAT.finditer(messages):
        mismatch = mismatch_in(found[5])
        if mismatch and not _is_alike_anywhere(*mismatch, text[slice(*_span(text, found))]):
            return True
    return "[-Wformat-insufficient-args]" in messages


def narrowed_constant(text: str, messages: str) -> str:
    """An error, or "". In braces, g++ lets a variable be narrowed, but not `1e9`."""
    for found in _NARROWING.finditer(messages):
        is_literal = re.fullmatch(r"[-+*/(). \deE]+", text[slice(*_span(text, found))])
        if is_literal or found[5].startswith("constant expression"):
            return f"solution.cpp:{found[1]}:{found[2]}: error: {found[5]}"
    return ""


def _is_alike_anywhere(expected: str, given: str, argument: str) -> bool:
    if not expected.endswith("*"):
        return False
    # A number that is taken for an address ends as badly here as there.
    if not given.endswith("*"):
        return True
    written, room = (_BYTES.get(each.removesuffix(" *"), 16) for each in (expected, given))
    # What does not fit into an item of an array runs on into the next.
    return written <= room or "[" in argument


def _started(array: re.Match[str]) -> Iterator[_Edit]:
    """One more declarator does the filling, since that may stand wherever the array's does."""
    name, sizes, braced = array.groups()
    depth = len(re.findall(_BRACKETS, sizes))
    values = [each.strip() for each in braced[1:-1].split(",") if each.strip()]
    if re.fullmatch(r"(?:[{},\s]|0|false)*", braced):
        values = []
    elif depth > 1 or re.search(r"[({'\"/]", braced[1:]):
        return
    is_plain = f"__is_trivially_constructible(__typeof__({name}{'[0]' * depth}))"
    steps = [f"__builtin_memset({name}, 0, {is_plain} * sizeof {name})"]
    steps += (f"{name}[{index}] = {value}" for index, value in enumerate(values))
    lines = "\n" * array[0].count("\n", array.end(2) - array.start())
    filling = f", *__starting_{name} = ({', '.join(steps)}, __nullptr){lines}"
    yield _Edit(array.end(2), array.end(), filling)


def _span(text: str, found: re.Match[str]) -> tuple[int, int]:
    """Of the first range in a message. Clang counts columns in bytes."""
    lines = text.split("\n")

    def offset(line: int, column: int) -> int:
        before = "".join(lines[line - 1 : line]).encode()[: column - 1]
        return sum(len(each) + 1 for each in lines[: line - 1]) + len(
            before.decode(errors="ignore")
        )

    first_line, first_column, last_line, last_column = map(int, found.groups()[:4])
    return offset(first_line, first_column), offset(last_line, last_column)


def _edited(text: str, edits: list[_Edit]) -> str:
    """A template's message comes once for each of its uses."""
    for start, end, new in sorted(set(edits), reverse=True):
        text = text[:start] + new + text[end:]
    return text
