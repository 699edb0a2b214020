"""Bytes -> text, whichever way the file was saved."""

from contextlib import suppress

from ..errors import InputError

MOST_BYTES = 16 * 2**20

_UNICODE = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32")
# With Windows-1252 beside these, a short Chinese comment in code is read as English.
_CHINESE = ("gb18030", "big5")


def check_size(text: str | bytes, most_bytes: int = MOST_BYTES) -> None:
    """Refuse input past the limit. Text is measured as UTF-8."""
    if isinstance(text, str) and len(text) <= most_bytes and not text.isascii():
        text = text.encode(errors="replace")
    if len(text) > most_bytes:
        raise InputError("too_large", megabytes=most_bytes >> 20)


def decode(data: bytes, most_bytes: int = MOST_BYTES) -> str:
    """The text in `data`: UTF-8, UTF-16, UTF-32, GBK or Big5."""
    # Imported on use: the page downloads it only once a file is opened.
    import chardet

    check_size(data, most_bytes)
    encoding = chardet.detect(
        # DOS's end-of-file mark would make a short text look binary.
        data.removesuffix(b"\x1a"),
        max_bytes=most_bytes,
        include_encodings=_UNICODE + _CHINESE,
        no_match_encoding="gb18030",
        compat_names=False,
    )["encoding"]
    if encoding:
        with suppress(UnicodeDecodeError):
            text = data.decode(encoding)
            if "\0" not in text:
                return text
    raise InputError("not_text")
