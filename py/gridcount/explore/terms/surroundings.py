"""What stands around the terms: comments, titles, a declaration, an ellipsis."""

import re
from typing import NamedTuple

from ...core.reader import Source
from .cells import NO_VALUE

# "#N/A", "#NUM!" and "####" are a spreadsheet's cells, and "Case # 1:" is a label.
_HASH = r"(?<!\S)(?!#N/A|#[A-Z/0]+[!?]|#{2,}+\s*?(?:[,;|]|$)|#\d|# \d+ ?:)#.*"
_COMMENTS = rf"(?m){_HASH}|//.*|/\*[^*]*+\*/|^ *+(?:```|~~~).*|^[ |:+]*+(?:---|===)[-=+|: ]*+$"
_ENDING = r"(?:\.{3}|…++|\.)(?=[\s\])};|]*+\Z)"
_DECLARATION = (
    r"(?i)\s*+(?:A\d{6}\b:?|[a-z.]++(?=\(\[)|[a-z_][\w :<>*,]*+(?:\[[\w +]*+\])*+ *+"
    r"(?:=\s*+(?:[a-z.]++(?=\(\[)|vec!)?(?=[\[({])|(?=\{\s*+-?\d++\s*+,)))"
)
# The digits of "A000108", "Sheet1" and "2x3" are no number.
_NUMBER = r"(?<![A-Za-z_\d])(?!\d+x\d)\d"
_SUBSCRIPTS = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789")
_DATA = r"\d[)\]]? *+=|\d[ \t,;|]++\d++[ \t,;|]++\d|[\[{]$"
_LETTER = r"[^\W\d_]"
_INLINE_TITLE = rf"\s*+({_LETTER}(?:[^\n:=]{{0,80}}[^\d\s:=)\]])?) ?:"


class Body(NamedTuple):
    """`text` is the source's with the surroundings blanked, and its tabs back in their places."""

    source: Source
    text: str
    title: str
    """The last line of words above the terms, which may name a table's columns."""


def strip(source: Source) -> Body:
    """The terms, with their indexes if they have any."""
    text = without_comments(source)
    text = re.sub(r"(?<=[A-Za-z])[₀-₉]++", lambda found: found[0].translate(_SUBSCRIPTS), text)
    title, start = _titles(text)
    if declaration := re.compile(_DECLARATION).match(text, start):
        start = declaration.end()
    elif (inline := re.compile(_INLINE_TITLE).match(text, start)) and not _is_label(inline):
        start = inline.end()
    return Body(source, re.sub(".", " ", text[:start]) + text[start:], title)


def without_comments(source: Source) -> str:
    """The text with its comments and its ellipsis blanked, and its tabs back in their places."""
    text = re.sub(_ENDING, _blanked, re.sub(_COMMENTS, _blanked, source.text))
    pairs = zip(text, source.written, strict=False)
    return "".join("\t" if written == "\t" else plain for plain, written in pairs)


def _blanked(found: re.Match[str]) -> str:
    return re.sub(".", " ", found[0])


def _titles(text: str) -> tuple[str, int]:
    """The last title and its end. A line with a number in it is a title only above another."""
    title, end = "", 0
    for line in re.finditer(r"(?m)^.*\n", text):
        content = line[0].strip(' \t\n,;|"')
        if not content:
            continue
        has_number = re.search(_NUMBER, content)
        is_data = re.fullmatch(NO_VALUE, content) or re.search(_DATA, content)
        if is_data or not (re.match if has_number else re.search)(_LETTER, content):
            break
        if not has_number:
            title, end = line[0].rstrip("\n"), line.end()
    return title, end


def _is_label(inline: re.Match[str]) -> bool:
    """Whether words before a colon come again, as "第1项:" does, or head the first of two rows."""
    rest = inline.string[inline.end() :]
    comes_again = re.sub(r"\d", "", f"{inline[1]}:") in re.sub(r"\d| (?=:)", "", rest)
    return comes_again or bool(re.match(rf"[^\d\n]*+\d.*+\s++{_LETTER}++ ?:", rest))
