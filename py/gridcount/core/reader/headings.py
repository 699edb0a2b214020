"""The lines that come along when a sample is copied, recognised by their shape.

A heading is a short line with a word such as "input" or "样例" in it, no punctuation of a sentence
and no number but an ordinal. So "输入 #1复制运行" is one, and "Input 5 5" is not.
"""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple

Kind = Literal["input", "output", "notes", "sample", "fence", "comment"]

_WORDS: dict[Kind, str] = {
    "notes": r"explan\w+|\bnotes?|\bhints?|constraints?|[说說]明|提示|解[释釋]|[范範][围圍]",
    "input": r"input|stdin|[输輸]入|入力例?|\.in\b",
    "output": r"output|stdout|answer|expected|[输輸]出|出力例?|答案|\.out\b|\.ans\b",
    "sample": r"sample|example|\btest|\bcase|[样樣范範示]例|[测測][试試]|第.{1,4}[组組]",
}
_BUTTONS = r"copy|\brun\b|[复複][制製]|[运運]行"
_ANY_WORD = "|".join((*_WORDS.values(), _BUTTONS))
# All are left for `re` to compile on first use: it is slow to, and most inputs never need them.
_CANDIDATE = rf"(?im)^(?: *+(?:```|~~~|#++ |//)| *+[^\n]{{0,60}}?(?:{_ANY_WORD})).*"
_NO_DATA = rf"(?i)[a-z]+\d*\.(?:in|out|ans)\b|(?:{_ANY_WORD}|[#第]|data|数据) ?[#(\[]? ?\d{{0,3}}"
_NOT_IN_A_TITLE = r"[\d.,;!?=]"
_AFTER_COLON = r"(?i)[*_]*+(?:(?: |copy|run|[\u4e00-\u9fff])*+$)?"
_FENCE = r" *+(?:```|~~~)[`~]*+ ?(?:[a-zA-Z][\w+]*+)? *+"
_COMMENT = r" *+(?:#++ |//)[^\w]*+[^\W\d]{2}"
_LONGEST_TITLE = 80
# Headings are looked for this far from either end. Further in, one is an error like any stray word.
_MARGIN = 2**16


class Heading(NamedTuple):
    """A stretch that holds no data. What follows a colon may be data, and is left out of it."""

    kind: Kind
    start: int
    end: int


def headings(text: str) -> Iterator[Heading]:
    """Each heading, fence and comment in `text`, in order."""
    candidate = re.compile(_CANDIDATE)
    head_end = max(text.find("\n", _MARGIN, 2 * _MARGIN), 0) or 2 * _MARGIN
    for span in (0, head_end), (max(head_end, len(text) - _MARGIN), len(text)):
        for line in candidate.finditer(text, *span):
            if found := _heading(line[0]):
                kind, length = found
                yield Heading(kind, line.start() + _indent(line[0]), line.start() + length)


def is_bare(title: str) -> bool:
    """Whether a heading says no more than "Sample Input" or "第二组" does."""
    return not re.search(r"[^\W\d_]", re.sub(rf"(?i){_ANY_WORD}|data|数据|[一二三四五]", "", title))


def _indent(line: str) -> int:
    return len(line) - len(line.lstrip())


def _heading(line: str) -> tuple[Kind, int] | None:
    title, colon, rest = line.rstrip().partition(":")
    if kind := kind_of_title(title.strip()):
        buttons = re.match(_AFTER_COLON, rest)
        return kind, len(title + colon) + (buttons.end() if buttons else 0)
    if re.fullmatch(_FENCE, line):
        return "fence", len(line.rstrip())
    return ("comment", len(line)) if re.match(_COMMENT, line) else None


def kind_of_title(title: str) -> Kind | None:
    """What a line heads, if it is a heading."""
    if len(title) > _LONGEST_TITLE or re.search(_NOT_IN_A_TITLE, re.sub(_NO_DATA, "", title)):
        return None
    kinds = [kind for kind, words in _WORDS.items() if re.search(words, title, re.IGNORECASE)]
    if "notes" not in kinds and re.search("[输輸]入[输輸]出", title):
        return "sample"
    if kinds[:2] == ["input", "output"]:
        # The head of a table, under which an input and its output share a line.
        return None
    if kinds:
        return kinds[0]
    return "comment" if re.search(_BUTTONS, title, re.IGNORECASE) else None
