"""A file's text as a program should get it, however it was saved."""

from ...core.errors import InputError, quote
from ...core.reader import decode
from ..files import File
from ..limits import MOST_TEST_BYTES


def text_of(file: File) -> str:
    """Its `clean` text. The caller has checked its size."""
    data = file.read()
    # Nearly every test is plain ASCII, and detecting that costs many times more than reading it.
    if data.isascii() and b"\0" not in data:
        return clean(data.decode("ascii"))
    try:
        return clean(decode(data, MOST_TEST_BYTES))
    except InputError:
        raise InputError("formats.not_text", file=quote_path(file.path)) from None


def clean(text: str) -> str:
    """With no byte-order mark, with Unix line ends, and without DOS's final Ctrl+Z."""
    text = text.removeprefix("\ufeff").removesuffix("\x1a")
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def quote_path(path: tuple[str, ...]) -> str:
    """A path for a message. Its end says the most, so that is what is kept."""
    return "/".join(map(quote, path[-3:]))
