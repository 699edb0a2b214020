"""A pack, and its bytes."""

import io
import json
import zipfile
import zlib
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from ...core.messages import Translated
from ..model import Test

Files = dict[str, str]


class Pack(NamedTuple):
    """`files` are by path. `notes` say what the format could not carry, and what is left to do."""

    files: Files
    notes: list[Translated]
    is_folder: bool = True
    """If not, it is its only file."""

    def as_one_file(self) -> bytes:
        """A zip, unless the format is a single file."""
        if self.is_folder:
            return zipped(self.files)
        [text] = self.files.values()
        return text.encode()


def pairs(tests: Iterable[Test], folder: str = "") -> Files:
    """NAME.in and NAME.out for each test."""
    files = {}
    for test in tests:
        files[f"{folder}{test.name}.in"] = test.input.read()
        files[f"{folder}{test.name}.out"] = answer_of(test)
    return files


def answer_of(test: Test) -> str:
    """The caller has had the brute force answer every test."""
    if test.answer is None:
        raise ValueError(f"test {test.name!r} has no answer")
    return test.answer.read()


def sealed(config: str) -> str:
    """The text under a line by which it can be known again as ours, and as not edited since."""
    return f"# Made by gridcount ({zlib.crc32(config.encode()):08x})\n{config}"


def zipped(files: Mapping[str, str]) -> bytes:
    """Stored, not deflated, and undated: compressors and clocks differ between machines."""
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        for name, text in files.items():
            entry = zipfile.ZipInfo(name)
            entry.create_system = 3
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, text.encode(errors="replace"))
    return buffer.getvalue()


def as_json(value: object) -> str:
    """In ASCII, and laid out as all our packs are."""
    return json.dumps(value, indent=2) + "\n"
