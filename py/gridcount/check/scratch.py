"""The folder that one run works in, with the input under every name that the program may open."""

import re
import shutil
import tempfile
from pathlib import Path

from .run import MOST_OUTPUT, answer_in

MOST_NAMES = 30

_FILE_NAME = re.compile(r"""(?<=["'\0])(?:\./)?([\w-]{1,40}(?:\.\w+)?\.(?:in|inp|txt|dat))["'\0]""")
_BARE_SUFFIX = re.compile(r"""["'}s]\.in["']""")
_QUOTED_WORD = re.compile(r"""["'(](\w{1,20})["')]""")


def input_names(source: str) -> list[str]:
    """The files that a program seems to read, going by the strings in its source or binary."""
    names = ["game.in", *_FILE_NAME.findall(source)]
    if _BARE_SUFFIX.search(source):
        # The name is put together, as in NAME + ".in".
        names += (f"{word}.in" for word in _QUOTED_WORD.findall(source))
    wanted = (name for name in names if name.endswith(".in") or not re.search("out|ans", name))
    return list(dict.fromkeys(wanted))[:MOST_NAMES]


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
        """Has the program written more than it may?"""
        try:
            files = (self.stdout, self.stderr, *self.work.iterdir())
            return any(file.stat().st_size > MOST_OUTPUT for file in files)
        except FileNotFoundError:
            return False

    def output(self) -> str:
        """The program's answer, wherever it put it."""
        files = self.work.iterdir() if self.work.is_dir() else ()
        written = {
            file.name: _head(file).decode(errors="replace")
            for file in files
            if file.is_file() and (file not in self._given or _head(file) != self._input)
        }
        return answer_in(_head(self.stdout).decode(errors="replace"), written)

    def errors(self) -> str:
        """What the program wrote to standard error."""
        return _head(self.stderr).decode(errors="replace")

    def remove(self) -> None:
        """Delete the folder and all in it."""
        shutil.rmtree(self._root, ignore_errors=True)


def _head(file: Path) -> bytes:
    with file.open("rb") as stream:
        return stream.read(min(file.stat().st_size, MOST_OUTPUT))
