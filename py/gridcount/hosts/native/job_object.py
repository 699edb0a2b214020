"""A Windows Job Object: a process with all its descendants, measured and ended as one.

The process alone would not do, since a virtual environment's python.exe only launches Python.
"""

import ctypes
import time
import weakref
from ctypes import c_int64, c_size_t, c_uint32, c_void_p
from typing import Any

from .allowance import Usage

# The classes of information, as JOBOBJECTINFOCLASS numbers them.
_ACCOUNTING, _MEMBERS, _LIMITS = 1, 3, 9
# JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, so that nothing outlives us, and
# JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, so that no crash waits in a dialog.
_LIMIT_FLAGS = 0x2000 | 0x400
# PROCESS_QUERY_LIMITED_INFORMATION and PROCESS_VM_READ.
_TO_MEASURE = 0x1000 | 0x10
_TICKS_PER_SECOND = 10**7
_MOST_MEMBERS = 256
_SECONDS_TO_END = 5


class _Accounting(ctypes.Structure):
    _fields_ = (
        ("in_program", c_int64),
        ("in_kernel", c_int64),
        ("in_this_period", c_int64 * 2),
        ("page_faults", c_uint32),
        ("processes", c_uint32),
        ("active", c_uint32),
        ("terminated", c_uint32),
    )


class _Members(ctypes.Structure):
    _fields_ = (("assigned", c_uint32), ("listed", c_uint32), ("ids", c_size_t * _MOST_MEMBERS))


class _Limits(ctypes.Structure):
    _fields_ = (
        ("times", c_int64 * 2),
        ("flags", c_uint32),
        ("working_sets", c_size_t * 2),
        ("processes", c_uint32),
        ("affinity", c_size_t),
        ("classes", c_uint32 * 2),
        ("transfers", c_int64 * 6),
        ("memory", c_size_t * 4),
    )


class _MemoryCounters(ctypes.Structure):
    _fields_ = (
        ("size", c_uint32),
        ("page_faults", c_uint32),
        ("peak_working_set", c_size_t),
        ("working_set", c_size_t),
        ("others", c_size_t * 6),
    )


class JobObject:
    """`kernel` is kernel32.dll."""

    def __init__(self, kernel: Any) -> None:
        self._kernel = kernel
        kernel.CreateJobObjectW.restype = kernel.OpenProcess.restype = c_void_p
        self._job = c_void_p(kernel.CreateJobObjectW(None, None))
        if not self._job:
            raise OSError(0, "no Job Object could be made")
        self._members: dict[int, c_void_p] = {}
        # Not at `end`, which another thread may call while this one is measuring.
        weakref.finalize(self, _close, kernel, self._job, self._members)
        limits = _Limits(flags=_LIMIT_FLAGS)
        kernel.SetInformationJobObject(self._job, _LIMITS, *_as_buffer(limits))

    def add(self, process: c_void_p) -> None:
        """The process with this handle, and all that it starts from now on."""
        if not self._kernel.AssignProcessToJobObject(self._job, process):
            raise OSError(0, "the process could not join a Job Object")
        self.note_members()

    def note_members(self) -> None:
        """Only a process that we hold a handle of can be asked about its memory once it ends."""
        members = _Members()
        self._query(_MEMBERS, members)
        for member in set(members.ids[: members.listed]) - self._members.keys():
            if handle := self._kernel.OpenProcess(_TO_MEASURE, False, member):
                self._members[member] = c_void_p(handle)

    def usage(self) -> Usage:
        """The job's own figure for memory is not used: it counts arrays that are never touched."""
        self.note_members()
        counters = [_MemoryCounters() for _ in self._members]
        for handle, each in zip(self._members.values(), counters, strict=True):
            self._kernel.K32GetProcessMemoryInfo(handle, *_as_buffer(each))
        peaks = (each.peak_working_set for each in counters)
        memory = max([sum(each.working_set for each in counters), *peaks])
        used = self._accounting()
        return Usage((used.in_program + used.in_kernel) / _TICKS_PER_SECOND, memory >> 20)

    def end(self) -> None:
        """End them all, and wait: a file cannot be removed while one of them has it open."""
        self._kernel.TerminateJobObject(self._job, 1)
        deadline = time.monotonic() + _SECONDS_TO_END
        while self._accounting().active and time.monotonic() < deadline:
            time.sleep(0.001)

    def _accounting(self) -> _Accounting:
        used = _Accounting()
        self._query(_ACCOUNTING, used)
        return used

    def _query(self, what: int, answer: ctypes.Structure) -> None:
        self._kernel.QueryInformationJobObject(self._job, what, *_as_buffer(answer), None)


def _as_buffer(structure: ctypes.Structure) -> tuple[object, int]:
    return ctypes.pointer(structure), ctypes.sizeof(structure)


def _close(kernel: Any, job: c_void_p, members: dict[int, c_void_p]) -> None:
    for handle in (job, *members.values()):
        kernel.CloseHandle(handle)
