"""Watching a program that GCC builds. GCC has no such checks, so they are written into the source.

1. Preprocess the source as C++, with PREPROCESS.
2. Give `question` of that text to the compiler, with ASK, as a preprocessed file.
3. Build `watched` of that text and of the compiler's answer, with BUILD, likewise.
"""

import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

from ..cpp.hazards import GCC_CHECKS
from ..cpp.tokens import Code, Token, tokens_in

STANDARD = "gnu++14"
"""The least that watch.h needs: for C, and for a source that was built under none of ours."""
PREPROCESS = (
    *("-E", "-w", "-ftrack-macro-expansion=0", "-D_GLIBCXX_ASSERTIONS"),
    *("-include", str(Path(__file__).with_name("watch.h")), "-x", "c++"),
)
# -fpermissive lets most of C pass for C++.
ASK = (
    *("-fsyntax-only", "-fpermissive", "-fdiagnostics-format=json", "-Wformat"),
    *("-Wformat-signedness", "-Wconversion", "-Wsign-conversion", "-Warith-conversion"),
)
BUILD = ("-fpermissive", f"{GCC_CHECKS},float-cast-overflow")

_OURS = "::gridcount_watch::"
_MARKER = re.compile(r'^# (\d+) "(.*)"([ \d]*)\n', re.MULTILINE)
# `accumulate` adds up in the type of its last argument, which is all too often a plain 0.
_WATCHED_LIBRARY = "stl_numeric.h"
_OPERATORS = ("+", "-", "*", "/", "<<")
_ARITHMETIC_ASSIGNMENTS = tuple(f"{operator}=" for operator in _OPERATORS)
_ASSIGNMENTS = (*_ARITHMETIC_ASSIGNMENTS, "%=", "&=", "|=", "^=")
_REAL_LITERAL = re.compile(r"(?!0[xX])[\d']*(?:\.[\d']|\d\.|\d[eE]).*")
_MAY_BE_LARGE = re.compile(r"(?:pow|exp|exp2|exp10|ldexp|tgamma|sinh|cosh|floor|ceil|round)[fl]?")
_CONVERSIONS = (
    *("-Wconversion", "-Wsign-conversion", "-Warith-conversion", "-Wfloat-conversion"),
    *("-Woverflow", "-Wnarrowing"),
)
_TYPE = r"'([^']+)'(?: \{aka '([^']+)'\})?"
_CONVERTED_TO = re.compile(rf"\bto {_TYPE}")
_FORMAT_EXPECTS = re.compile(rf"expects argument of type {_TYPE}")


class _Stretch(NamedTuple):
    """What follows a line marker. `line` is 0 outside the visitor's own file."""

    start: int
    end: int
    line: int
    is_watched: bool


class _Wrap(NamedTuple):
    """Text to put around the characters from `start` to `end`."""

    start: int
    end: int
    before: str
    after: str


def question(preprocessed: str) -> str:
    """The same text, in which lines have their own numbers and only what is watched can warn."""
    parts, line = [], 1
    for stretch in _stretches(preprocessed):
        code = preprocessed[stretch.start : stretch.end]
        parts.append(f'# {line + 1} "asked"{"" if stretch.is_watched else " 3"}\n{code}')
        line += 1 + code.count("\n")
    return "".join(parts)


def watched(preprocessed: str, answer: str) -> str | None:
    """The text with its checks, or None if the compiler's `answer` cannot be made out."""
    # One character for each byte, as GCC counts columns.
    text = preprocessed.encode().decode("latin-1")
    stretches = [each for each in _stretches(text) if each.is_watched]
    code = Code([token for s in stretches for token in tokens_in(text, s.start, s.end, s.line)])
    try:
        warnings, _ = json.JSONDecoder().raw_decode(answer, answer.index("["))
        wraps = {*_arithmetic(code), *_conversions(code, text, warnings)}
    except (ValueError, LookupError):
        return None
    return _wrapped(text, wraps).encode("latin-1").decode()


def _stretches(text: str) -> Iterator[_Stretch]:
    markers = list(_MARKER.finditer(text))
    ends = [*(marker.start() for marker in markers[1:]), len(text)]
    for marker, end in zip(markers, ends, strict=False):
        line, file, flags = int(marker[1]), marker[2], marker[3].split()
        is_local = "3" not in flags and not file.endswith("watch.h")
        is_watched = is_local or file.endswith(_WATCHED_LIBRARY)
        line = line if file.startswith("solution.") else 0
        yield _Stretch(marker.end(), end, line, is_watched)


def _arithmetic(code: Code) -> Iterator[_Wrap]:
    """What the compiler has no warning for: operators, explicit casts, and large reals."""
    tokens = code.tokens
    for at, token in enumerate(tokens):
        word, line = token.text, token.line
        if word in _ARITHMETIC_ASSIGNMENTS and code.is_binary(at):
            yield _assignment(token)
        elif word in _OPERATORS and code.is_binary(at) and not _is_real_constant(code, at):
            yield _Wrap(token.start, token.end, "", f" {_OURS}At({line}) {word} ")
        elif word in ("++", "--") and (span := code.stepped_at(at)):
            yield _call(f"stepping<{word[0]}1>", tokens[span[0]], tokens[span[1]])
        elif _MAY_BE_LARGE.fullmatch(word) and (span := code.call_at(at)):
            yield _call("exact", tokens[span[0]], tokens[span[1]])
        elif kind := code.cast_ending_at(at):
            yield _Wrap(token.start, token.end, "", f"({_OURS}Cast<{kind}, {line}>)")
        elif kind := code.cast_opening_at(at):
            yield _call(f"becoming<{kind}>", tokens[at + 1], tokens[code.partner[at] - 1])


def _is_real_constant(code: Code, at: int) -> bool:
    """`1e18 + 7` is a way to write infinity, and no result."""
    return bool(_REAL_LITERAL.fullmatch(code.word(at - 1))) and code.word(at + 1)[0].isdigit()


def _conversions(code: Code, text: str, warnings: list[Any]) -> Iterator[_Wrap]:
    """A check of each conversion that may change a value. One not in `code` is a LookupError."""
    line_starts = [0, *(found.end() for found in re.finditer("\n", text))]
    index_at = {
        offset: at
        for at, token in enumerate(code.tokens)
        for offset in (token.start, token.end - 1)
    }

    def index(place: dict[str, Any], part: str) -> int:
        point = place.get(part, place["caret"])
        return index_at[line_starts[point["line"] - 1] + point["byte-column"] - 1]

    for warning in _with_children(warnings):
        option, message = warning.get("option", ""), warning["message"]
        if option in _CONVERSIONS and (kind := _CONVERTED_TO.search(message)):
            place, check = warning["locations"][0], "becoming"
        elif option.startswith("-Wformat") and (kind := _FORMAT_EXPECTS.search(message)):
            place, check = warning["locations"][1], "formatted"
        else:
            continue
        first, caret, last = (index(place, part) for part in ("start", "caret", "finish"))
        # GCC puts the conversion of `a += b` at the operator, but of `a += f()` at the last token.
        assignment = caret if code.word(caret) in _ASSIGNMENTS else None
        if first == last and assignment is None:
            assignment = code.earlier_in_expression(last, _ASSIGNMENTS)
        if check == "becoming" and assignment is not None:
            yield _assignment(code.tokens[assignment])
            if assignment == caret or not code.stands_alone(last):
                continue
        yield _call(f"{check}<{kind[2] or kind[1]}>", code.tokens[first], code.tokens[last])


def _with_children(warnings: list[Any]) -> Iterator[Any]:
    """GCC files a warning under another if both arise in one step."""
    for warning in warnings:
        yield warning
        yield from _with_children(warning.get("children", []))


def _assignment(operator: Token) -> _Wrap:
    return _Wrap(operator.start, operator.end, "", f" {_OURS}At({operator.line}) = ")


def _call(function: str, first: Token, last: Token) -> _Wrap:
    return _Wrap(first.start, last.end, f" {_OURS}{function}((", f"), {first.line})")


def _wrapped(text: str, wraps: set[_Wrap]) -> str:
    """Of two wraps with an end in common, the longer goes outside."""
    insertions = []
    # Of two around one expression, a conversion is of the other's result.
    ordered = sorted(
        wraps, key=lambda wrap: (wrap.start - wrap.end, "stepping" in wrap.before, wrap)
    )
    for depth, wrap in enumerate(ordered):
        insertions += [(wrap.start, 1, depth, wrap.before), (wrap.end, 0, -depth, wrap.after)]
    parts, done = [], 0
    for offset, _, _, inserted in sorted(insertions):
        parts += [text[done:offset], inserted]
        done = offset
    return "".join([*parts, text[done:]])
