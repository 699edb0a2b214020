"""Pasted text, cleaned of what came along with it, and the way back to the original."""

import re
from collections.abc import Iterator

from ..errors import InputError, Place, quote
from .decoding import check_size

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

_SAMPLE = "(?:sample|example|test|standard|[样樣范範示]例)"
_DECORATION = r"[ #*_>\[\]-]{0,12}+"
_COPY = r"(?:copy|复制|複製)"


def _heading(word: str) -> str:
    """A heading such as "Sample Input 1", "输入 #1复制" or "Input:". Data may follow a colon."""
    title = rf"(?:{_SAMPLE} ?(?:#?\d{{1,2}} ?)?)?(?:{word})(?: ?(?:{_SAMPLE}|格式|数据|data))?"
    number = r"(?: ?#? ?\d{1,2})?"
    return rf"^{_DECORATION}{title}{number}{_DECORATION}(?::[*_]*| ?{_COPY}? *+$)"


# Left for `re` to compile on first use: it is slow to, and most inputs never need it.
_NOISE = "|".join(
    (
        f"(?P<input>{_heading('input|stdin|输入|輸入|[a-z]+[0-9]*[.]in')})",
        f"(?P<output>{_heading('output|stdout|输出|輸出|[a-z]+[0-9]*[.](?:out|ans)')})",
        _heading(f"{_SAMPLE}s?|{_COPY}|输入输出|輸入輸出"),
        r"^ *+(?:```|~~~)[`~]*+ ?(?:[a-z][\w+]*+)? *+$",
        r"^ *+(?:#++ |//)[^\n\w]*+[^\W\d]{2}.*",  # a Markdown title or a comment in words
    )
)
_MAY_HOLD_NOISE = re.compile(r"[^\d\s,?]")
# Noise is looked for this far from either end. Further in, it is an error like any stray word.
_MARGIN = 2**16


class Source:
    """`text` is the input in plain characters, with "\\n" line ends and headings blanked out.

    A "\\r\\n" becomes " \\n", so that offsets in `text` lead back to the original.
    """

    def __init__(self, original: str) -> None:
        check_size(original)
        self.original = original
        text = original if original.isascii() else _INVISIBLE.sub("", original)
        text = text if text.isascii() else _GROUPING_SPACE.sub(",", text)
        self.text = _plain(text.replace("\r\n", " \n"))
        if "\x1a" in text:
            self.text = self.text.rstrip("\x1a \n")
        if _MAY_HOLD_NOISE.search(self.text):
            self._blank_noise()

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

    def _blank_noise(self) -> None:
        """Blank out headings and fences, and the sample output that was copied with the input."""
        pieces: list[str] = []
        position = 0
        in_output = seen_input = seen_data = False
        for noise in _find_noise(self.text):
            between = self.text[position : noise.start()]
            seen_data = seen_data or (not in_output and bool(between.strip()))
            pieces += (_blank(between) if in_output else between, " " * len(noise[0]))
            position = noise.end()
            if noise["input"] and seen_input and seen_data:
                raise self.error("two_samples", *noise.span())
            if noise["input"] or noise["output"]:
                in_output = bool(noise["output"])
                seen_input = seen_input or not in_output
        self.text = "".join(pieces) + ("" if in_output else self.text[position:])


def _plain(text: str) -> str:
    """`text.translate(_PLAIN)`, which is slow unless all of the text is ASCII."""
    if text.isascii():
        return text.translate(_PLAIN)
    present = [chr(code) for code in _PLAIN.keys() & map(ord, set(text))]
    if len(present) > _MOST_REPLACED:
        return text.translate(_PLAIN)
    for character in present:
        text = text.replace(character, character.translate(_PLAIN))
    return text


def _find_noise(text: str) -> Iterator[re.Match[str]]:
    noise = re.compile(_NOISE, re.IGNORECASE | re.MULTILINE)
    head_end = max(text.find("\n", _MARGIN, 2 * _MARGIN), 0) or 2 * _MARGIN
    yield from noise.finditer(text, 0, head_end)
    yield from noise.finditer(text, max(head_end, len(text) - _MARGIN))


def _blank(text: str) -> str:
    """As many characters and lines as `text`, all empty."""
    return ("\n" * text.count("\n")).rjust(len(text))
