"""Pasted text, cleaned of what came along with it, and the way back to the original."""

import re

from ..errors import InputError, Place, quote
from .decoding import check_size
from .samples import only_the_input

_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u202a-\u202e\u2060\u2066-\u2069\xad]")
_LINE_ENDS = "\r\x0b\x0c\x85\u2028\u2029"
_SPACES = "\t\xa0\u1680\u202f\u205f\u3000" + "".join(map(chr, range(0x2000, 0x200B)))
# Typesetters and spreadsheets group thousands with these, so they are as ambiguous as a comma.
_GROUPING_SPACE = re.compile(r"[\xa0\u2009\u202f](?<=\d.)(?=\d{3}(?!\d))")

# Not NFKC, which would silently read "10²" as 102 and "①" as 1.
_PLAIN: dict[int, int | str] = {
    **{code: code - 0xFEE0 for code in range(0xFF01, 0xFF5F)},
    **str.maketrans(dict.fromkeys(_LINE_ENDS, "\n") | dict.fromkeys(_SPACES, " ")),
    **str.maketrans("、。【】〔〕「」“”‘’−–—✕", ',.[][]""""\'\'---×'),
}

_MOST_REPLACED = 16

_MAY_HOLD_HEADINGS = re.compile(r"[^\d\s,?]")


class Source:
    """`text` is the input in plain characters, with "\\n" line ends.

    If it `is_sample`, all that a judge's page has around a sample's input is blanked out.
    A "\\r\\n" becomes " \\n", so that offsets in `text` lead back to the original. `written`
    has the same offsets, and still tells a tab from a space.
    """

    def __init__(self, original: str, is_sample: bool = True) -> None:
        check_size(original)
        self.original = original
        text = original if original.isascii() else _INVISIBLE.sub("", original)
        self.written = text if text.isascii() else _GROUPING_SPACE.sub(",", text)
        self.text = plain(self.written.replace("\r\n", " \n"))
        if "\x1a" in text:
            self.text = self.text.rstrip("\x1a \n")
        if is_sample and _MAY_HOLD_HEADINGS.search(self.text):
            self.text = only_the_input(self.text, self.error)

    def place(self, start: int, end: int) -> Place:
        """Where `text[start:end]` stands in the original."""
        line = self.text.count("\n", 0, start) + 1
        line_start = self.text.rfind("\n", 0, start) + 1
        first = self._original_offset(start)
        last = self._original_offset(end - 1) + 1 if end > start else first
        return Place(line, start - line_start + 1, first, last)

    def error(self, code: str, start: int, end: int, /, **params: str | int) -> InputError:
        """An error at `text[start:end]`, which the message can quote as `{token}`."""
        place = self.place(start, end)
        token = quote(self.original[place.start : place.end])
        return InputError(code, place, token=token, **params)

    def _original_offset(self, offset: int) -> int:
        for removed in _INVISIBLE.finditer(self.original):
            if removed.start() > offset:
                break
            offset += 1
        return offset


def plain(text: str) -> str:
    """With ASCII for each full-width or typeset character, and of the same length."""
    # Translating is slow unless all of the text is ASCII.
    if text.isascii():
        return text.translate(_PLAIN)
    present = [chr(code) for code in _PLAIN.keys() & map(ord, set(text))]
    if len(present) > _MOST_REPLACED:
        return text.translate(_PLAIN)
    for character in present:
        text = text.replace(character, character.translate(_PLAIN))
    return text
