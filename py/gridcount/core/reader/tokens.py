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
# As a spreadsheet writes "2.00" and "1.5E+06" in much of the world.
_DECIMAL_COMMA = r"(?i)(?<![\w.,])\d++,(?:00|0000++|\d++e[+-]\d++)(?![\w.,])"
_TIMES = r"(?i)(?<=[\d ⁰¹²³⁴⁵⁶⁷⁸⁹])(?:[x×]|(?<!\*)\*(?!\*))(?=[\d ])"
_POWER_OF_TEN = r"10(?:\^|\*\*|[⁰¹²³⁴⁵⁶⁷⁸⁹])"
_COLUMN_NAMES = r"(?i)\s*+([a-z](?: ++[a-z])*+) *+\n(?:[ :]*+---[-: ]*+\n)?"


class Tokens:
    """The words of an input, in order.

    `names` are the labels allowed, as in "n=4" or a line "n m" above the numbers. `times` makes
    "4x5" two words. `most` is how many words the caller can use: any more stay together as one
    last word, to save memory.
    """

    def __init__(self, text: str, most: int, names: str = "", times: bool = False) -> None:
        self.source = Source(text)
        self._most = most
        plain = self.source.text.translate(_SEPARATORS)
        if "'" in plain or "." in plain:
            plain = _STRAY.sub(" ", plain)
        self._refuse_decimal_commas()
        self._labels: list[tuple[str, int]] = []
        if "=" in plain or ":" in plain:
            plain = _LABEL.sub(lambda label: self._take_label(label, names), plain)
        plain = self._take_column_names(plain, names)
        if times:
            plain = self._split_at_times(plain)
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
        return next((name for name, offset in self._labels if after <= offset <= before), None)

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

    def _refuse_decimal_commas(self) -> None:
        text = self.source.text
        may_hold_one = "," in text and any(sign in text for sign in (",00", "+", "-"))
        if may_hold_one and (found := re.search(_DECIMAL_COMMA, text)):
            one, many = (quote(found[0].replace(",", mark)) for mark in ". ")
            raise self.source.error("two_readings", *found.span(), one=one, many=many)

    def _split_at_times(self, plain: str) -> str:
        """A product such as "2*10^5" is one number. Standing alone, it is the whole size."""
        split = re.sub(rf"{_TIMES}(?!(?<! .){_POWER_OF_TEN})", " ", plain)
        stands_alone = len(split.split(maxsplit=1)) == 1 and not self._labels
        return re.sub(_TIMES, " ", plain) if stands_alone else split

    def _take_column_names(self, plain: str, names: str) -> str:
        head = re.match(_COLUMN_NAMES, plain) if plain.lstrip()[:1].isalpha() else None
        columns = head[1].lower().split() if head else []
        if not head or sorted(columns) != sorted(names):
            return plain
        body = plain[head.end() :]
        # A further column, such as an index, would be read as data.
        if re.search(rf"(?<!\S)\S++(?: ++\S++){{{len(names)}}}", body):
            return plain
        plain = " " * head.end() + body
        starts = (word.start() for word in re.finditer(r"\S+", plain))
        self._labels += zip(columns, starts, strict=False)
        return plain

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
