"""A run's process and all its descendants, on a system with /proc. Elsewhere none are found."""

import mmap
import os
from contextlib import suppress
from pathlib import Path

from .allowance import Usage

# Every descendant inherits this variable, even one that leaves its process group.
_MARK = "GRIDCOUNT_RUN"
# By number, since Windows has no such name.
_SIGKILL = 9
# The fields of /proc/PID/stat after the name. The times include children that were waited for.
_TIMES, _RESIDENT_PAGES = slice(11, 15), 21
_TICKS_PER_SECOND = 100


class Family:
    """Made before the run starts, which must have `mark` in its environment."""

    def __init__(self, name: str) -> None:
        self.mark = {_MARK: name}
        self._entry = os.fsencode(f"{_MARK}={name}\0")
        # Reading every process's environment would take longer than most runs.
        self._elders = _processes()

    def members(self) -> list[int]:
        """The ids of those still running."""
        newer = _processes() - self._elders
        return [pid for pid in newer if self._entry in _read(pid, "environ")]

    def end(self) -> None:
        """End them all, and any that they start meanwhile."""
        while strays := self.members():
            for pid in strays:
                with suppress(ProcessLookupError):
                    os.kill(pid, _SIGKILL)

    def usage(self, first: int) -> Usage:
        """What they have used, with the `first` of them, which may have dropped its mark."""
        ticks = pages = 0
        for pid in {first, *self.members()}:
            if fields := _read(pid, "stat").rpartition(b") ")[2].split():
                ticks += sum(map(int, fields[_TIMES]))
                pages += int(fields[_RESIDENT_PAGES])
        return Usage(ticks / _TICKS_PER_SECOND, pages * mmap.PAGESIZE >> 20)


def _processes() -> set[int]:
    with suppress(FileNotFoundError):
        return {int(name) for name in os.listdir("/proc") if name.isdigit()}  # noqa: PTH208
    return set()


def _read(pid: int, name: str) -> bytes:
    with suppress(OSError):
        return Path(f"/proc/{pid}/{name}").read_bytes()
    return b""
