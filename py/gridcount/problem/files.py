"""Files as they are handed in, with every zip opened as a folder of the same name."""

import io
import re
import unicodedata
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import PurePath
from typing import IO, NamedTuple, TypedDict

from ..core.attachments import Attachment
from ..core.errors import InputError, quote
from .limits import MOST_FILES

SUFFIXES = {".cpp": "cpp", ".cc": "cpp", ".cxx": "cpp", ".c": "c", ".py": "python"}
# A class's zip may hold a zip from each student.
_DEEPEST_ZIP = 2
_DAMAGE: list[type[Exception]] = [
    zipfile.BadZipFile,
    zlib.error,
    RuntimeError,
    EOFError,
    ValueError,
]
# Not every Python is built with it.
with suppress(ImportError):
    from lzma import LZMAError

    _DAMAGE.append(LZMAError)


class File(NamedTuple):
    """A file that has not been read yet. The path of a folder ends in an empty name."""

    path: tuple[str, ...]
    size: int
    open: Callable[[], IO[bytes]]

    @classmethod
    def of(cls, name: str, data: bytes) -> "File":
        """A file whose contents are at hand."""
        return cls(path_of(name), len(data), partial(io.BytesIO, data))

    def read(self) -> bytes:
        """No more than it said that it holds, which is what the limits were checked on."""
        with _reading(self), self.open() as stream:
            return stream.read(self.size)

    def shown(self) -> str:
        """The path as people write it."""
        return "/".join(self.path)

    def stem(self) -> str:
        """Its name without the suffix."""
        return PurePath(self.path[-1]).stem


class Dropped(TypedDict):
    """A file that the page holds."""

    path: str
    data: Attachment


def listed(files: Iterable[Dropped]) -> list[File]:
    """The page's files, still unread."""
    return [File(path_of(each["path"]), each["data"].size, each["data"].open) for each in files]


def path_of(name: str) -> tuple[str, ...]:
    """Windows parts a path with backslashes, and macOS takes accents apart."""
    *folders, last = re.split(r"[/\\]", unicodedata.normalize("NFC", name))
    return (*(folder for folder in folders if folder not in ("", ".", "..")), last)


def is_clutter(path: tuple[str, ...]) -> bool:
    """Is it what an editor or a system leaves lying about?"""
    return any(part.startswith(".") or part in ("__MACOSX", "__pycache__") for part in path)


def language_named(file_name: str) -> str | None:
    """The language that a file's name speaks for, if any."""
    return SUFFIXES.get(PurePath(file_name).suffix.lower())


def is_source(file: File) -> bool:
    """Is it a program in a language that can be judged?"""
    return language_named(file.path[-1]) is not None


def is_zip(file: File) -> bool:
    """Going by its name."""
    return file.path[-1].lower().endswith(".zip")


def unpacked(files: Iterable[File], wanted: Callable[[File], bool], most_bytes: int) -> list[File]:
    """Every file but the clutter, in or out of a zip, unless those `wanted` pass `most_bytes`.

    Sizes are checked before anything is unpacked. Executables and the like are never read.
    """
    seen = spent = 0

    def admitted(files: Iterable[File], depth: int) -> Iterator[File]:
        nonlocal seen, spent
        for file in files:
            seen += 1
            if seen > MOST_FILES:
                raise InputError("problem.many_files", most=MOST_FILES)
            if not is_clutter(file.path):
                # A zip inside a zip has to be held whole.
                spent += file.size if wanted(file) or (depth and is_zip(file)) else 0
                if spent > most_bytes:
                    name = quote(file.path[-1])
                    raise InputError("problem.large_files", most=most_bytes >> 20, file=name)
                yield file

    def opened(files: Iterable[File], depth: int) -> Iterator[File]:
        given = list(admitted(files, depth))
        for file in given:
            try:
                is_packed = is_zip(file) and depth < _DEEPEST_ZIP
                members = _members(file, is_inner=depth > 0) if is_packed else None
            except InputError:
                if len(given) == 1:
                    raise
                # One student's broken zip must not cost the class its marks.
                members = None
            yield from [file] if members is None else opened(members, depth + 1)

    return list(opened(files, 0))


@contextmanager
def _reading(file: File) -> Iterator[None]:
    try:
        yield
    except tuple(_DAMAGE):
        raise InputError("problem.bad_zip", token=quote(file.path[-1])) from None
    except OSError as error:
        raise InputError(
            "cannot_read", file=quote(file.shown()), why=error.strerror or ""
        ) from None


def _members(packed: File, is_inner: bool) -> list[File]:
    with _reading(packed):
        archive = _archive(io.BytesIO(packed.read()) if is_inner else packed.open())
    members = [
        File(path_of(each.filename), each.file_size, partial(archive.open, each))
        for each in archive.infolist()
    ]
    name = packed.path[-1][: -len(".zip")]
    # The zip of a folder is named after it, and holds it.
    is_of_folder = all(
        file.path[:-1][:1] == (name,) for file in members if not is_clutter(file.path)
    )
    folder = packed.path[:-1] if is_of_folder else (*packed.path[:-1], name)
    return [file._replace(path=(*folder, *file.path)) for file in members]


def _archive(stream: IO[bytes]) -> zipfile.ZipFile:
    """Names with no stated encoding are UTF-8 from a Mac, and GBK from a Chinese Windows.

    They are too short for chardet, which misreads a third of the classes of two.
    """
    with suppress(UnicodeDecodeError):
        archive = zipfile.ZipFile(stream, metadata_encoding="utf-8")
        if not _is_misread_gbk("/".join(archive.namelist())):
            return archive
    with suppress(UnicodeDecodeError):
        return zipfile.ZipFile(stream, metadata_encoding="gb18030")
    return zipfile.ZipFile(stream)


def _is_misread_gbk(names: str) -> bool:
    """谢伟 in GBK is лΰ in UTF-8. But José, which could be Jos茅, has its é among Latin letters."""
    if names.isascii() or re.search("[^\0-\u07ff]|[A-Za-z][À-ž]|[À-ž][A-Za-z]", names):
        return False
    # Both bytes of every common Chinese character are at least this.
    return all(byte >= 0xA1 for byte in names.encode() if byte >= 0x80)


def in_natural_order(name: str) -> list[tuple[str, int]]:
    """A sort key that puts 2 before 10."""
    return [
        (text, int(digits or 0)) for text, digits in re.findall(r"(\D*)(\d{0,18})", name.lower())
    ]
