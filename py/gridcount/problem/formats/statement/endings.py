"""Where an output ends, when an explanation may follow it with no heading.

A browser copies a formula on lines of its own, or twice over. So the explanation "3 dogs are left"
can arrive as the line "3", which looks like output, and then " dogs are left".
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

_CJK = r"[\u3040-\u30ff\u4e00-\u9fff]"
_WORD = r"\b[A-Za-z][a-z]{1,19}\b"
_PROSE = rf"{_CJK}|(?:{_WORD}.{{1,20}}?){{2}}{_WORD}|{_WORD}[.:]$|\$.{{1,99}}\$|^!\["
# A formula may break a sentence off after its first word.
_OPENERS = (
    r"(?:For|If|The|When|In|Since|There|Let|We|Here|Note|Only|As|After|Among|Because|At|By|From"
    r"|You|This|It|Each|Both|With|Initially|Given|Choose|Print)\b"
)
_TYPESET = "≤≥×−→…⋯"
_TELLS_OF_PROSE = rf"{_PROSE}|^{_OPENERS}|[{_TYPESET}]"
_PART_OF_PROSE = rf"{_TELLS_OF_PROSE}|{_WORD} [a-z]{{2}}|[,:]$"
# Such a line goes on from a formula: with a blank, an operator, a particle or a counter.
_CONTINUES = (
    rf"(?!はじめ|もし)[ ,.:;=<>+){_TYPESET}、。，"
    r"のはがをにとでもやへかつ個番回人枚通円日秒本行列点匹桁文个是和的]"
)
_ENOUGH_OF_A_LINE = 300


class Ending(NamedTuple):
    """The output is the first `length` lines. Unless that `is_sure`, it may be more or fewer."""

    length: int
    is_sure: bool


def is_prose(line: str) -> bool:
    """Does it read as a sentence, or as a good part of one?"""
    return _has(_PROSE, line)


def ending(lines: Sequence[str]) -> Ending:
    """`lines` start with an output, and neither start nor end with a blank one."""
    if not any(_has(_TELLS_OF_PROSE, line) for line in lines[1:]):
        # A bare sum under a number may be either.
        sums = (at for at, line in enumerate(lines) if "=" in line and "=" not in lines[0])
        length = next(sums, len(lines))
        return Ending(length, is_sure=length == len(lines))
    start = next(at for at, line in enumerate(lines) if at and _has(_PART_OF_PROSE, line))
    return Ending(start, _parts_cleanly(lines[:start], lines[start:]))


def _parts_cleanly(output: Sequence[str], rest: Sequence[str]) -> bool:
    first, kept = rest[0], "\n".join(map(str.strip, output))
    # What follows an earlier gap could be more output, or a formula.
    if "\n\n" in kept.rstrip() or re.match(_CONTINUES, first):
        return False
    if kept.endswith("\n"):
        return True
    # A program that prints a sentence mostly prints it again, with other numbers.
    sentences = [re.sub(r"\d+", "", line.rstrip()) for line in rest]
    if is_prose(output[0]) or sentences[0] in sentences[1:]:
        return False
    return _has(_TELLS_OF_PROSE, first) and not re.match("a |[a-z]{2}", first)


def _has(pattern: str, line: str) -> bool:
    return bool(re.search(pattern, line[:_ENOUGH_OF_A_LINE].rstrip()))
