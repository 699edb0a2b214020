"""Bad input: what is wrong, where, and what is allowed."""

from operator import index
from typing import NamedTuple, TypedDict

from .messages import Translated, in_every_language, translate

LONGEST_QUOTE = 40
# People type these and know them as blanks. A code point would only puzzle them.
_AS_SPACES = str.maketrans(dict.fromkeys("\t\r\n\u3000", " "))


class Place(NamedTuple):
    """A stretch of the input. Line and column count from 1; start and end are string offsets."""

    line: int
    column: int
    start: int
    end: int


class InputError(ValueError):
    """Input that cannot be answered. `code` names a sentence in the message catalogue."""

    def __init__(self, code: str, place: Place | None = None, **params: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.place = place
        self.params = params

    def message(self, language: str = "en") -> str:
        """The error as a sentence in Chinese for "zh", "zh-CN" and the like, else in English."""
        text = translate(f"error.{self.code}", language, **self.params)
        if self.place is None:
            return text
        return translate("at", language, line=self.place.line, column=self.place.column, text=text)

    def __str__(self) -> str:
        return self.message()


class PlaceReply(TypedDict):
    """A `Place` by name. Offsets count code points."""

    line: int
    column: int
    start: int
    end: int


class ErrorReply(TypedDict):
    """An `InputError` as programs get it."""

    code: str
    params: dict[str, str | int]
    place: PlaceReply | None
    message: Translated


def error_reply(error: InputError) -> ErrorReply:
    """The error, with its message in every language."""
    at = error.place
    return {
        "code": error.code,
        "params": error.params,
        "place": at and {"line": at.line, "column": at.column, "start": at.start, "end": at.end},
        "message": in_every_language(error.message),
    }


class Limit(NamedTuple):
    """The range of one named number. It feeds the parser, the form and the error message."""

    name: str
    low: int
    high: int

    def check(self, value: object) -> int:
        """`value` as an int, if it is a whole number in range: 1e9+7 is one, and NumPy's are."""
        if isinstance(value, float) and value.is_integer():
            if abs(value) > 2**53:
                raise InputError("rounded_float", None, token=repr(value), **self.params())
            value = int(value)
        if not hasattr(value, "__index__"):
            raise InputError("not_whole", None, token=quote(repr(value)), **self.params())
        value = index(value)
        if not self.low <= value <= self.high:
            # Python refuses to print a huge integer, and nobody would read it.
            token = str(value) if value.bit_length() < 128 else f"≈2^{value.bit_length() - 1}"
            raise InputError("out_of_range", None, token=token, **self.params())
        return value

    def params(self) -> dict[str, str]:
        """The limit as message parameters."""
        return {"name": self.name, "low": _readable(self.low), "high": _readable(self.high)}


def quote(text: str) -> str:
    """The user's text, made short and safe to print: a terminal obeys control characters."""
    spaced = text[:LONGEST_QUOTE].translate(_AS_SPACES)
    head = "".join(c if c.isprintable() else f"<U+{ord(c):04X}>" for c in spaced)
    return head + "…" if len(text) > LONGEST_QUOTE else head


def _readable(bound: int) -> str:
    exponent = len(str(bound)) - 1
    return f"10^{exponent}" if exponent >= 5 and bound == 10**exponent else str(bound)
