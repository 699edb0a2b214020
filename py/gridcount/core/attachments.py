"""A file that stays with the page, and is read a piece at a time."""

import io
from collections.abc import Callable
from typing import IO, Any, NamedTuple

_PIECE = 2**16


class Attachment(NamedTuple):
    """`piece(start, end)` gives those bytes, or None if the file can no longer be read."""

    size: int
    piece: Callable[[int, int], bytes | None]

    def open(self) -> IO[bytes]:
        """As a file that can be sought in, which a zip must be."""
        return io.BufferedReader(_Stream(self), _PIECE)


class _Stream(io.RawIOBase):
    def __init__(self, attachment: Attachment) -> None:
        self._attachment, self._at = attachment, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        self._at = max((0, self._at, self._attachment.size)[whence] + offset, 0)
        return self._at

    def readinto(self, buffer: Any) -> int:
        data = self._attachment.piece(self._at, self._at + len(buffer))
        if data is None:
            raise OSError(0, "it has been moved or changed")
        buffer[: len(data)] = data
        self._at += len(data)
        return len(data)
