"""Windows' way to run a program, against a kernel32 that is made up from its documentation."""

import ctypes
import gc
import importlib
import struct
import subprocess
import sys
from unittest.mock import Mock

import pytest

from gridcount.hosts.native.allowance import Usage

# A handle may not fit 32 bits.
JOB, HANDLES = 2**40, 2**41
LAUNCHER, PYTHON = 4, 8


class Windows:
    """A launcher that starts Python as soon as it runs. Structures are those of 64 bits."""

    def __init__(self):
        self.running, self.in_job, self.open, self.flags = set(), set(), set(), 0
        self.lets_join = True
        names = [name for name in vars(Windows) if name[0].isupper()]
        self.dll = Mock(names, **{f"{name}.side_effect": getattr(self, name) for name in names})

    def popen(self, command, creationflags=0):
        self.running.add(LAUNCHER)
        if not creationflags & 0x4:
            self.NtResumeProcess(None)
        process = Mock(["poll", "kill", "wait"], _handle=HANDLES + LAUNCHER)
        process.poll.side_effect = lambda: None if LAUNCHER in self.running else 0
        process.kill.side_effect = lambda: self.running.discard(LAUNCHER)
        return process

    def NtResumeProcess(self, process):
        if PYTHON not in self.running and LAUNCHER in self.in_job:
            self.in_job.add(PYTHON)
        self.running.add(PYTHON)
        return 0

    def CreateJobObjectW(self, attributes, name):
        self.open.add(JOB)
        return JOB

    def SetInformationJobObject(self, job, what, buffer, size):
        assert (job.value, what, size) == (JOB, 9, 144)
        [self.flags] = struct.unpack_from("<I", buffer.contents, 16)

    def AssignProcessToJobObject(self, job, process):
        if self.lets_join:
            self.in_job.add(process.value - HANDLES)
        return self.lets_join

    def QueryInformationJobObject(self, job, what, buffer, size, returned):
        active = sorted(self.in_job & self.running)
        if what == 3:
            struct.pack_into(f"<II{len(active)}Q", buffer.contents, 0, *[len(active)] * 2, *active)
            return
        assert (what, size) == (1, 48)
        ticks = 15_000_000 if PYTHON in self.in_job else 0
        struct.pack_into("<qq24xI", buffer.contents, 0, ticks, 5_000_000, len(active))

    def OpenProcess(self, access, inherits, process):
        self.open.add(HANDLES + process)
        return HANDLES + process

    def K32GetProcessMemoryInfo(self, handle, buffer, size):
        assert size == 72
        process = handle.value - HANDLES
        peak = {LAUNCHER: 4 << 20, PYTHON: 300 << 20}[process]
        struct.pack_into("<QQ", buffer.contents, 8, peak, peak if process in self.running else 0)

    def TerminateJobObject(self, job, status):
        self.running -= self.in_job

    def CloseHandle(self, handle):
        self.open.remove(handle.value)


@pytest.fixture
def windows(monkeypatch):
    made_up, name = Windows(), "gridcount.hosts.native.windows"
    monkeypatch.setattr(ctypes, "WinDLL", lambda _name: made_up.dll, raising=False)
    monkeypatch.setattr(subprocess, "Popen", made_up.popen)
    with monkeypatch.context() as importing:
        importing.setattr(sys, "platform", "win32")
        made_up.system = importlib.import_module(name)
    yield made_up
    del sys.modules[name]


def test_what_a_launcher_starts_is_measured_even_after_it_ends(windows):
    process = windows.system.spawn(["python.exe"])
    assert windows.system.reap(process) is None
    windows.system.wait(process, 0)
    windows.running.clear()
    assert windows.system.reap(process) == Usage(2.0, 300)


def test_memory_that_is_in_use_at_once_adds_up(windows):
    assert windows.system.so_far(windows.system.spawn(["python.exe"])).megabytes == 304


def test_descendants_are_ended_and_no_handle_is_left(windows):
    process = windows.system.spawn(["python.exe"])
    assert windows.running == {LAUNCHER, PYTHON} and windows.flags & 0x2000
    windows.system.end_group(process)
    del process
    gc.collect()
    assert not windows.running and not windows.open


def test_a_process_that_cannot_join_is_not_left_suspended(windows):
    windows.lets_join = False
    with pytest.raises(OSError, match="Job Object"):
        windows.system.spawn(["python.exe"])
    assert not windows.running
