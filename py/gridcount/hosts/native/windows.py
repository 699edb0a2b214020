"""What running a program takes on Windows. posix.py has the same functions."""

import ctypes
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from .allowance import Allowance, Usage
from .family import Family

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32")
# SEM_FAILCRITICALERRORS and SEM_NOGPFAULTERRORBOX.
_NO_DIALOGS = 0x1 | 0x2
_TICKS_PER_SECOND = 10**7


class _MemoryCounters(ctypes.Structure):
    _fields_ = (
        ("size", ctypes.c_uint32),
        ("page_faults", ctypes.c_uint32),
        ("peak_working_set", ctypes.c_size_t),
        ("others", ctypes.c_size_t * 7),
    )


@contextmanager
def starting(limits: Allowance) -> Iterator[None]:
    """A child inherits this mode. Without it a crash waits in a dialog, and seems to time out."""
    _kernel.SetErrorMode(_NO_DIALOGS)
    yield


def started(process: "subprocess.Popen[bytes]", limits: Allowance) -> None:
    """Nothing is left to do: the stack was set when the program was linked."""


def so_far(process: "subprocess.Popen[bytes]", family: Family | None = None) -> Usage:
    """What the process itself has used. Its descendants are not counted."""
    handle = ctypes.c_void_p(int(vars(process)["_handle"]))
    _, _, in_kernel, in_program = times = [ctypes.c_uint64() for _ in range(4)]
    _kernel.GetProcessTimes(handle, *map(ctypes.byref, times))
    memory = _MemoryCounters()
    _kernel.K32GetProcessMemoryInfo(handle, ctypes.byref(memory), ctypes.sizeof(memory))
    seconds = (in_kernel.value + in_program.value) / _TICKS_PER_SECOND
    return Usage(seconds, memory.peak_working_set >> 20)


def wait(process: "subprocess.Popen[bytes]", seconds: float) -> None:
    """Sleep, but no longer than the process lasts."""
    with suppress(subprocess.TimeoutExpired):
        process.wait(seconds)


def reap(process: "subprocess.Popen[bytes]") -> Usage | None:
    """What the process used, if it has ended."""
    return None if process.poll() is None else so_far(process)


def end_group(process: "subprocess.Popen[bytes]") -> None:
    """End a process and its children."""
    if process.poll() is None:
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    process.wait()
