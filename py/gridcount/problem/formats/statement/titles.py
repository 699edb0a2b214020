"""The headings of a statement's samples.

A puzzle's input holds no words, so any line with "input" in it is a heading there. Here a sample
may hold any text, and a heading must say nothing else.
"""

import re
from typing import NamedTuple

from ....core.reader.headings import Kind, is_bare, kind_of_title
from ....core.reader.source import plain

BUTTON = r"(?:Copy|Copied!?|复制|複製|运行|コピー)"
_OF_A_SAMPLE = r"(?i)sample|example|例"
# Programs print these: "Case 1", "Answer".
_ALSO_DATA = r"(?i)test|case|answer|expected|答案|第.{1,4}[组組]"
_DIGITS = "0-9一二三四五"
_LONGEST = 60


class Title(NamedTuple):
    """`form` is its words alone. If it `is_marked`, it cannot head the input's description."""

    kind: Kind
    form: str
    number: str
    is_marked: bool

    def may_be_explained(self) -> bool:
        """AtCoder explains a sample right under it. Luogu and Codeforces do so under a heading."""
        return bool(re.search(_OF_A_SAMPLE, self.form))


def title_of(line: str) -> Title | None:
    """The heading that this line is, if any."""
    if len(line) > _LONGEST:
        return None
    words, buttons = re.subn(BUTTON, "", plain(line))
    words = words.strip(" #*_:[]")
    kind = kind_of_title(words)
    if not kind or kind == "comment" or re.search(_ALSO_DATA, words):
        return None
    form, number = re.sub(rf"[\W_{_DIGITS}]", "", words), re.sub(rf"[^{_DIGITS}]", "", words)
    if not is_bare(form.removesuffix("s")) or (kind in ("notes", "sample") and form[0].islower()):
        return None
    is_marked = bool(buttons or re.search(_OF_A_SAMPLE, form) or (number and not form.isascii()))
    return Title(kind, form, number, is_marked)
