"""What running a program takes on Windows. posix.py has the same functions."""

import ctypes
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any
from weakref import WeakKeyDictionary

from .allowance import Allowance, Usage
from .family import Family
from .job_object import JobObject

assert sys.platform == "win32"

_kernel = ctypes.WinDLL("kernel32")
# SEM_FAILCRITICALERRORS and SEM_NOGPFAULTERRORBOX.
_NO_DIALOGS = 0x1 | 0x2
_CREATE_SUSPENDED = 0x4

_jobs: "WeakKeyDictionary[subprocess.Popen[bytes], JobObject]" = WeakKeyDictionary()


def spawn(command: Sequence[str], **options: Any) -> "subprocess.Popen[bytes]":
    """In a job of its own. It waits until it is in, or a child that it starts would be outside."""
    job = JobObject(_kernel)
    process = subprocess.Popen(command, creationflags=_CREATE_SUSPENDED, **options)
    try:
        handle = ctypes.c_void_p(int(vars(process)["_handle"]))
        job.add(handle)
        # Popen has closed the handle of the first thread, which ResumeThread would need.
        if ctypes.WinDLL("ntdll").NtResumeProcess(handle):
            raise OSError(0, "the process could not be resumed")
    except BaseException:
        process.kill()
        process.wait()
        raise
    _jobs[process] = job
    return process


@contextmanager
def starting(limits: Allowance) -> Iterator[None]:
    """A child inherits this mode. Without it a crash waits in a dialog, and seems to time out."""
    _kernel.SetErrorMode(_NO_DIALOGS)
    yield


def started(process: "subprocess.Popen[bytes]", limits: Allowance) -> None:
    """Nothing is left to do: the stack was set when the program was linked."""


def so_far(process: "subprocess.Popen[bytes]", family: Family | None = None) -> Usage:
    """What a process and its descendants have used."""
    return _jobs[process].usage()


def wait(process: "subprocess.Popen[bytes]", seconds: float) -> None:
    """Sleep, but no longer than the process lasts."""
    _jobs[process].note_members()
    with suppress(subprocess.TimeoutExpired):
        process.wait(seconds)


def reap(process: "subprocess.Popen[bytes]") -> Usage | None:
    """What the process and its descendants used, if it has ended."""
    return None if process.poll() is None else so_far(process)


def end_group(process: "subprocess.Popen[bytes]") -> None:
    """End a process and its descendants."""
    _jobs[process].end()
    process.wait()
