"""The files that a coach hands in, with every zip opened as a folder of the same name."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from pathlib import PurePath
from typing import NamedTuple

from ..check.problem import T
from ..check.source import language_named
from ..core.errors import InputError, quote

MOST_FILES = 20_000
MOST_MEGABYTES = 64
"""Of all that may have to be read, packed or unpacked. Executables and the like never are."""
TEST_SUFFIXES = (".in", ".out", ".ans")
# A class's zip may hold a zip from each student.
_DEEPEST_ZIP = 2


class File(NamedTuple):
    """A file that has not been read yet. The path of a folder ends in an empty name."""

    path: tuple[str, ...]
    size: int
    read: Callable[[], bytes]

    def shown(self) -> str:
        """The path as people write it."""
        return "/".join(self.path)

    def stem(self) -> str:
        """Its name without the suffix."""
        return PurePath(self.path[-1]).stem


def path_of(name: str) -> tuple[str, ...]:
    """Windows parts a path with backslashes, and macOS takes accents apart."""
    *folders, last = re.split(r"[/\\]", unicodedata.normalize("NFC", name))
    return (*(folder for folder in folders if folder not in ("", ".", "..")), last)


def is_clutter(path: tuple[str, ...]) -> bool:
    """Is it what an editor or a system leaves lying about?"""
    return any(part.startswith(".") or part in ("__MACOSX", "__pycache__") for part in path)


def is_source(file: File) -> bool:
    """Is it a program in a language that can be judged?"""
    return language_named(file.path[-1]) is not None


def is_test(file: File) -> bool:
    """Is it an input or an answer?"""
    return file.path[-1].lower().endswith(TEST_SUFFIXES)


def is_zip(file: File) -> bool:
    """Going by its name."""
    return file.path[-1].lower().endswith(".zip")


class Allowance:
    """What is left of the limits. `wanted` says which files count towards the size."""

    def __init__(self, wanted: Callable[[File], bool]) -> None:
        self._wanted = wanted
        self._files = self._bytes = 0

    def admit(self, files: Iterable[File]) -> list[File]:
        """The files without the clutter, or a refusal at the first that passes a limit."""
        admitted = []
        for file in files:
            self._files += 1
            if not is_clutter(file.path):
                admitted.append(file)
                self._bytes += file.size if self.will_read(file) else 0
            if self._files > MOST_FILES:
                raise InputError("grade.many_files", most=MOST_FILES)
            if self._bytes > MOST_MEGABYTES << 20:
                raise InputError(
                    "grade.large_files", most=MOST_MEGABYTES, file=quote(file.path[-1])
                )
        return admitted

    def will_read(self, file: File) -> bool:
        """May its contents be needed?"""
        return not is_clutter(file.path) and (is_zip(file) or self._wanted(file))

    def unpacked(self, files: Iterable[File], depth: int = 0) -> Iterator[File]:
        """Every file, in or out of a zip. Sizes are checked before anything is unpacked."""
        given = self.admit(files)
        for file in given:
            if is_zip(file) and depth < _DEEPEST_ZIP:
                try:
                    members = _members(file)
                except InputError:
                    if len(given) == 1:
                        raise
                    # One student's broken zip must not cost the class its marks.
                    yield file
                    continue
                yield from self.unpacked(members, depth + 1)
            else:
                yield file


def _members(packed: File) -> list[File]:
    def guarded(read: Callable[[], T]) -> T:
        try:
            return read()
        except (zipfile.BadZipFile, zlib.error, RuntimeError, EOFError, OSError, ValueError):
            raise InputError("check.bad_zip", token=quote(packed.path[-1])) from None

    def contents(entry: zipfile.ZipInfo) -> bytes:
        # No more than it said that it holds, which is what the limits were checked on.
        return archive.open(entry).read(entry.file_size)

    archive = guarded(partial(_opened, packed.read()))
    folder = (*packed.path[:-1], packed.path[-1][: -len(".zip")])
    return [
        File(
            (*folder, *path_of(each.filename)),
            each.file_size,
            partial(guarded, partial(contents, each)),
        )
        for each in archive.infolist()
    ]


def _opened(data: bytes) -> zipfile.ZipFile:
    """Names with no stated encoding are UTF-8 from a Mac, and GBK from a Chinese Windows.

    They are too short for chardet, which misreads a third of the classes of two.
    """
    for encoding in ("utf-8", "gb18030"):
        with suppress(UnicodeDecodeError):
            return zipfile.ZipFile(io.BytesIO(data), metadata_encoding=encoding)
    return zipfile.ZipFile(io.BytesIO(data))


def in_natural_order(name: str) -> list[tuple[str, int]]:
    """A sort key that puts 2 before 10."""
    return [
        (text, int(digits or 0)) for text, digits in re.findall(r"(\D*)(\d{0,18})", name.lower())
    ]
