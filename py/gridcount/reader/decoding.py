"""Bytes -> text, whichever way the file was saved."""

import codecs
import re
from contextlib import suppress

from ..errors import InputError

MOST_BYTES = 16 * 2**20

# UTF-32 comes first because its little-endian mark begins with that of UTF-16.
_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_LEGACY_ENCODINGS = ("gb18030", "cp950", "cp1252")
_EXPECTED = re.compile(r"[\s -~！-～、。【】“”‘’×\xa0输輸入出样樣例范範复複制製]+")
_SAMPLE = 4096


def check_size(text: str | bytes) -> None:
    """Refuse input past the limit. Text is measured as UTF-8."""
    if isinstance(text, str) and len(text) <= MOST_BYTES and not text.isascii():
        text = text.encode(errors="replace")
    if len(text) > MOST_BYTES:
        raise InputError("too_large", megabytes=MOST_BYTES >> 20)


def decode(data: bytes) -> str:
    """The text in `data`: UTF-8, UTF-16, UTF-32, GBK, Big5 or Windows-1252."""
    check_size(data)
    readings = []
    for encoding in _candidates(data):
        with suppress(UnicodeDecodeError):
            readings.append(data.decode(encoding))
            if encoding == "utf-8" and not _surprises(readings[0]):
                break
    if not readings or "\0" in readings[0].rstrip("\0"):
        raise InputError("not_text")
    return min(readings, key=_surprises).rstrip("\0")


def _candidates(data: bytes) -> tuple[str, ...]:
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return (encoding,)
    head = data.rstrip(b"\0")[:_SAMPLE]
    if 0 in head or (len(data) == 2 and 0 in data):
        # Unmarked UTF-16: the zero half of each ASCII character gives the byte order away.
        head = data[:_SAMPLE]
        return ("utf-16-le" if head[1::2].count(0) > head[::2].count(0) else "utf-16-be",)
    with suppress(UnicodeDecodeError):
        # Three-byte sequences are almost never valid UTF-8 by chance, but two-byte ones are.
        if max(data.decode()[:_SAMPLE], default="") > "\u07ff":
            return ("utf-8",)
    return ("utf-8", *_LEGACY_ENCODINGS)


def _surprises(text: str) -> int:
    """How many characters have no business in an input: the wrong encoding yields more."""
    return 0 if text.isascii() else len(_EXPECTED.sub("", text[:_SAMPLE] + text[-_SAMPLE:]))
