"""The files that were handed in, with an account of those that have been put to use."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from ...core.errors import InputError
from ..blob import Blob
from ..files import File, path_of
from ..limits import MOST_BYTES_OF_TESTS, MOST_TEST_BYTES
from .texts import quote_path, text_of


class Handed:
    """A file is taken through here, so that the limits hold and none is left out in silence."""

    def __init__(self, files: Iterable[File]) -> None:
        self.files = list(files)
        self.used: set[File] = set()
        self._bytes_of_tests = 0
        self._by_name: dict[str, list[File]] = defaultdict(list)
        for file in self.files:
            self._by_name[file.path[-1].lower()].append(file)

    def find(self, folder: tuple[str, ...], name: str) -> File | None:
        """The file that settings in `folder` mean by `name`.

        They may have been written on Windows, which ignores case, or lie beside the tests' zip.
        """
        path = path_of(name)
        named = self._by_name.get(path[-1].lower(), [])
        ending = [file for file in named if _lower(file.path[-len(path) :]) == _lower(path)]
        beside = [file for file in ending if file.path[: -len(path)] == folder]
        exact = [file for file in beside if file.path[-len(path) :] == path]
        found = exact or beside or ending
        return found[0] if len({file.path for file in found}) == 1 else None

    def text(self, file: File, most_bytes: int) -> str:
        """Settings or a source, read now."""
        _check_size(file, most_bytes)
        self.used.add(file)
        return text_of(file)

    def blob(self, file: File) -> Blob:
        """An input or an answer, to be read when its turn comes."""
        _check_size(file, MOST_TEST_BYTES)
        if file not in self.used:
            self.used.add(file)
            self._bytes_of_tests += file.size
        if self._bytes_of_tests > MOST_BYTES_OF_TESTS:
            raise InputError("formats.large_tests", most=MOST_BYTES_OF_TESTS >> 30)
        return Blob(f"file:{file.shown()}", file.size, partial(text_of, file))


def _check_size(file: File, most_bytes: int) -> None:
    if file.size > most_bytes:
        most = f"{most_bytes >> 20} MB" if most_bytes >> 20 else f"{most_bytes // 1000} KB"
        raise InputError("formats.large_file", file=quote_path(file.path), most=most)


def _lower(path: tuple[str, ...]) -> list[str]:
    return [part.lower() for part in path]
