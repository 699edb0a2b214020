"""The folder that one run works in, with the input under every name that the program may open."""

import os
import re
import shutil
import tempfile
from contextlib import suppress
from pathlib import Path

from .run import MOST_OUTPUT, Run

MOST_NAMES = 30
MOST_FILES_READ = 30
MOST_LOG_BYTES = 2**26

# In a program's binary or a Java class, a string lies between control characters.
_EDGE = r"""["'\x00-\x1f]"""
_NAME = r"(?:\./)?([\w-]{1,40}(?:\.\w+)?\.(?:in|inp|txt|dat))"
_FILE_NAME = re.compile(f"(?<={_EDGE}){_NAME}(?={_EDGE})")
_BARE_SUFFIX = re.compile(r"""["'}s]\.in["']""")
_QUOTED_WORD = re.compile(r"""["'(](\w{1,20})["')]""")
_ASKS_IF_THERE = re.compile(r"\b(?:exists|isfile|is_file|os\.access)\(")


def input_names(source: str) -> list[str]:
    """The files that a program seems to read, going by the strings in its source or binary."""
    names = _FILE_NAME.findall(source)
    if _BARE_SUFFIX.search(source):
        # The name is put together, as in NAME + ".in".
        names += (f"{word}.in" for word in _QUOTED_WORD.findall(source))
    if questions := list(filter(_ASKS_IF_THERE.search, source.split("\n"))):
        # A program asks whether a file is there to learn if it is at home. On a judge it is not.
        asked = _FILE_NAME.findall("\n".join(questions))
        names = [name for name in names if name not in asked and (asked or name.endswith(".in"))]
    wanted = (name for name in names if name.endswith(".in") or not re.search("out|ans", name))
    return list(dict.fromkeys(["game.in", *wanted]))[:MOST_NAMES]


class Scratch:
    """`work` is the program's folder. Its standard streams are files beside that."""

    def __init__(self, text: str, names: list[str]) -> None:
        self._root = Path(tempfile.mkdtemp(prefix="gridcount-"))
        self._input = text.encode()
        self.work = self._root / "work"
        self.stdin, self.stdout, self.stderr = (self._root / name for name in ("0", "1", "2"))
        self.work.mkdir()
        self._given = [self.work / name for name in names]
        for file in (self.stdin, *self._given):
            file.write_bytes(self._input)
        self.stdout.touch()
        self.stderr.touch()

    def overflowed(self) -> bool:
        """Has the program printed more than it may?"""
        return self.stdout.stat().st_size > MOST_OUTPUT

    def trim_logs(self) -> None:
        """Logs have no limit, but an endless one must not fill the disk."""
        with suppress(OSError):
            for file in (self.stderr, *self._files()):
                if file.stat().st_size > MOST_LOG_BYTES:
                    os.truncate(file, 2 * MOST_OUTPUT)

    def written(self) -> Run:
        """All that the program wrote."""
        files = {
            file.name: _head(file).decode(errors="replace")
            for file in self._files()[: len(self._given) + MOST_FILES_READ]
            if file not in self._given or _head(file) != self._input
        }
        return Run(
            output=_head(self.stdout).decode(errors="replace"),
            errors=_head(self.stderr, 2 * MOST_LOG_BYTES).decode(errors="replace"),
            files=files,
        )

    def _files(self) -> list[Path]:
        found = sorted(self.work.iterdir()) if self.work.is_dir() else ()
        return [file for file in found if file.is_file() and not file.is_symlink()]

    def remove(self) -> None:
        """Delete the folder and all in it."""
        shutil.rmtree(self._root, ignore_errors=True)


def _head(file: Path, most: int = MOST_OUTPUT + 1) -> bytes:
    with file.open("rb") as stream:
        return stream.read(min(file.stat().st_size, most))
