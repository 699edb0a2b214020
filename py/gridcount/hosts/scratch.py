"""The folder that one run works in."""

import os
import shutil
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path

from ..problem.limits import MOST_OUTPUT
from ..programs.asks import STAND_IN

MOST_FILES_READ = 256
MOST_LOG_BYTES = 2**26
# A file that was given bears this date until the program writes to it.
_UNTOUCHED = 10**9


class Scratch:
    """`work` is the program's folder. Its standard streams are files beside that."""

    def __init__(self, given: bytes, files: Mapping[str, bytes], most_output: int) -> None:
        self._root = Path(tempfile.mkdtemp(prefix="gridcount-"))
        self._most_output = most_output
        self.work = self._root / "work"
        self.stdin, self.stdout, self.stderr = (self._root / name for name in ("0", "1", "2"))
        try:
            self.work.mkdir()
            for name, data in files.items():
                file = self.work / name
                file.write_bytes(data)
                os.utime(file, (_UNTOUCHED, _UNTOUCHED))
            # A large input is written just once. A small one may be a generator's, which may
            # well write to game.in before it has read what we tell it.
            if len(given) > MOST_OUTPUT and files.get(STAND_IN) == given:
                self.stdin = self.work / STAND_IN
            else:
                self.stdin.write_bytes(given)
            self.stdout.touch()
            self.stderr.touch()
        except OSError:
            self.remove()
            raise

    def overflowed(self) -> bool:
        """Has the program printed more than it may?"""
        return self.stdout.stat().st_size > self._most_output

    def trim_logs(self) -> None:
        """Logs have no limit, but an endless one must not fill the disk."""
        with suppress(OSError):
            for file in (self.stderr, *self._written()):
                if file.stat().st_size > MOST_LOG_BYTES + self._most_output:
                    os.truncate(file, MOST_OUTPUT + self._most_output)

    def output(self) -> bytes:
        """What the program printed, as far as shows that it was too much."""
        return _head(self.stdout, self._most_output + 1)

    def errors(self) -> str:
        """What it wrote to standard error."""
        return _head(self.stderr, 2 * MOST_LOG_BYTES).decode(errors="replace")

    def files(self) -> dict[str, bytes]:
        """What it wrote to files, by name."""
        written = self._written()[:MOST_FILES_READ]
        return {file.name: _head(file, self._most_output + 1) for file in written}

    def remove(self) -> None:
        """Delete the folder and all in it."""
        shutil.rmtree(self._root, ignore_errors=True)

    def _written(self) -> list[Path]:
        # A stress test comes here thousands of times, and scandir spares most calls to the system.
        with suppress(FileNotFoundError, NotADirectoryError), os.scandir(self.work) as found:
            plain = (each for each in found if each.is_file(follow_symlinks=False))
            return sorted(Path(each) for each in plain if each.stat().st_mtime != _UNTOUCHED)
        return []


def _head(file: Path, most: int) -> bytes:
    if not (size := file.stat().st_size):
        return b""
    with file.open("rb") as stream:
        return stream.read(min(size, most))
