"""Bytes -> text, whichever way the file was saved."""

import re
from contextlib import suppress

from ..errors import InputError

MOST_BYTES = 16 * 2**20

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
_LEGACY = ("gb18030", "big5", "cp1252")
# Code is mostly ASCII, which would outvote a short Chinese comment and get it read as English.
_PLAIN_STRETCH = rb"(?<![\x80-\xff])[\t-~]{16,}"
# What Chinese turns into under the wrong legacy encoding.
_GARBLED = "[\ue000-\uf8ff]|[\xa1-\xff]{4}"


def check_size(text: str | bytes) -> None:
    """Refuse input past the limit. Text is measured as UTF-8."""
    if isinstance(text, str) and len(text) <= MOST_BYTES and not text.isascii():
        text = text.encode(errors="replace")
    if len(text) > MOST_BYTES:
        raise InputError("too_large", megabytes=MOST_BYTES >> 20)


def decode(data: bytes) -> str:
    """The text in `data`: UTF-8, UTF-16, UTF-32, GBK, Big5 or Windows-1252."""
    # Imported on use: the page downloads it only once a file is opened.
    import chardet

    check_size(data)
    evidence = re.sub(_PLAIN_STRETCH, b" ", data).removesuffix(b"\x1a")
    found = chardet.detect(evidence, include_encodings=_UNICODE + _LEGACY, compat_names=False)
    encoding = found["encoding"]
    if encoding:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text and (encoding in _UNICODE or not re.search(_GARBLED, text)):
                return text
    raise InputError("not_text")
