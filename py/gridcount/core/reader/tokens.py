"""Clean text -> tokens. Places are worked out only for errors, which keeps long inputs quick."""

import re
from collections.abc import Collection
from itertools import islice

from ..errors import InputError, Limit, quote
from . import numerals
from .source import Source

_SEPARATORS = str.maketrans(dict.fromkeys(',;[](){}"`|', " "))
_STRAY = re.compile(r"(?<!\d)'|'(?!\d)|(?<=[\d?\])])\.(?= *+$)", re.MULTILINE)
_LABEL = re.compile(r"(?<![^\s])([a-z]) *+[=:]", re.IGNORECASE)
_THOUSANDS = re.compile(
    r"(?<![\w.])(?:"
    r"[1-9]\d{0,2}(?:,\d{3})++"
    # Spaces are the usual separator: they suggest thousands only before a leading zero.
    r"|[1-9]\d{0,2}(?: \d{3}){0,5}? 0\d\d(?: \d{3})*+"
    r")(?!\d)"
)
_GROUP = re.compile(r"[, ]\d\d\d")


class Tokens:
    """The words of an input, in order.

    `names` are the labels allowed, as in "n=4". `times` makes "4x5" two words. `most` is how
    many words the caller can use: any more stay together as one last word, to save memory.
    """

    def __init__(self, text: str, most: int, names: str = "", times: bool = False) -> None:
        self.source = Source(text)
        self._most = most
        plain = self.source.text.translate(_SEPARATORS)
        if "'" in plain or "." in plain:
            plain = _STRAY.sub(" ", plain)
        if times:
            plain = re.sub(r"(?i)(?<=[\d ])(?:[x×]|(?<!\*)\*(?!\*))(?=[\d ])", " ", plain)
        self._labels: list[tuple[str, int]] = []
        if "=" in plain or ":" in plain:
            plain = _LABEL.sub(lambda label: self._take_label(label, names), plain)
        self._plain = plain
        self.words = plain.split(maxsplit=most)

    def thousands(self) -> list[re.Match[str]]:
        """The first few stretches, like "1,000", that could be one number or several."""
        text = self.source.text
        return list(islice(_THOUSANDS.finditer(text), 8)) if _GROUP.search(text) else []

    def join(self, stretch: re.Match[str]) -> None:
        """Read a stretch from `thousands` as one word."""
        joined = re.sub("[, ]", "_", stretch[0])
        self._plain = self._plain[: stretch.start()] + joined + self._plain[stretch.end() :]
        self.words = self._plain.split(maxsplit=self._most)

    def ambiguity(self, stretch: re.Match[str]) -> InputError:
        """The error that offers both readings of a stretch from `thousands`."""
        parts = re.split("[, ]", stretch[0][:40])
        several = " ".join(str(int(part or 0)) for part in parts)
        return self.source.error("two_readings", *stretch.span(), one="".join(parts), many=several)

    def label(self, index: int) -> str | None:
        """The name written before word `index`, in lower case."""
        after = self._span(index - 1)[1] if index else 0
        before = self._span(index)[0]
        return next((name for name, offset in self._labels if after <= offset < before), None)

    def number(self, index: int, limit: Limit) -> int:
        """Word `index` as a whole number within `limit`."""
        try:
            return limit.check(numerals.value(self.words[index]))
        except InputError as error:
            raise self.error(error.code, index, **limit.params()) from None

    def meanings(self, start: int, limit: Limit, skip: Collection[str] = ()) -> dict[str, int]:
        """The number meant by each distinct word from `start` on, bar those in `skip`."""
        meanings = {}
        for word in dict.fromkeys(islice(self.words, start, None)):
            if word not in skip:
                try:
                    meanings[word] = limit.check(numerals.value(word))
                except InputError as error:
                    index = self.words.index(word, start)
                    raise self.error(error.code, index, **limit.params()) from None
        return meanings

    def error(self, code: str, index: int, /, **params: str | int) -> InputError:
        """An error at word `index`."""
        return self.source.error(code, *self._span(index), **params)

    def _span(self, index: int) -> tuple[int, int]:
        return next(islice(re.finditer(r"\S+", self._plain), index, None)).span()

    def _take_label(self, label: re.Match[str], names: str) -> str:
        name = label[1].lower()
        if name not in names:
            return label[0]
        self._labels.append((name, label.start()))
        return " " * len(label[0])


def read_number(text: str, limit: Limit) -> int:
    """The one number in an option or a form field. Errors have no place: there is only one."""
    word = re.sub(r" *([-+*^×]) *", r"\1", " ".join(Source(text).text.split()))
    if re.fullmatch(r"\d{1,3}(?:[, ]\d{3})+", word):
        word = re.sub("[, ]", "", word)
    try:
        return limit.check(numerals.value(word))
    except InputError as error:
        raise InputError(error.code, None, token=quote(text.strip()), **limit.params()) from None


def read_size(text: str, rows: Limit, columns: Limit) -> tuple[int, int]:
    """An option such as "2x3"."""
    words = Tokens(text, 2, times=True).words
    if len(words) != 2:
        raise InputError("not_a_size", token=quote(text))
    return read_number(words[0], rows), read_number(words[1], columns)
