"""A text that may be too large to hold, or to use as a key."""

from collections.abc import Callable
from hashlib import blake2b

from .limits import MOST_QUOTED


class Blob:
    """`read()` gives the text, afresh each time. Two blobs are the same if their keys are.

    `size` is in bytes, or near enough to sort by.
    """

    __slots__ = ("key", "read", "size")

    def __init__(self, key: str, size: int, read: Callable[[], str]) -> None:
        self.key, self.size, self.read = key, size, read

    @classmethod
    def of(cls, text: str) -> "Blob":
        """A text that is at hand, known by its digest."""
        digest = blake2b(text.encode(errors="replace"), digest_size=16).hexdigest()
        return cls(digest, len(text), lambda: text)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Blob) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)


def both_ends(text: str, most: int = MOST_QUOTED) -> str:
    """Enough of a text to quote. A sanitizer names the place first, and Python last."""
    if len(text) <= most:
        return text
    return f"{text[: most * 3 // 5]}\n…\n{text[-(most * 3 // 10) :]}"
