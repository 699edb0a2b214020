"""Running a command once, within limits on time, memory and output."""

import os
import re
import signal
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from ..run import MEMORY_LIMIT, MOST_OUTPUT, OUTPUT_LIMIT, RUNTIME_ERROR, TIME_LIMIT, Run
from ..scratch import Scratch

# Every descendant inherits this variable, even one that leaves its process group.
_MARK = "GRIDCOUNT_RUN"
_LONGEST_NAP = 0.01
_OUT_OF_MEMORY = re.compile(r"^MemoryError|std::bad_alloc|OutOfMemoryError", re.MULTILINE)


class Limits(NamedTuple):
    """What one run may use."""

    seconds: float
    megabytes: int


def execute(
    command: Sequence[str], scratch: Scratch, limits: Limits, environment: Mapping[str, str]
) -> Run:
    """Run `command` in `scratch`. No process of its own is left afterwards."""
    with (
        scratch.stdin.open("rb") as stdin,
        scratch.stdout.open("wb") as stdout,
        scratch.stderr.open("wb") as stderr,
    ):
        process = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=scratch.work,
            env={**os.environ, **environment, _MARK: str(scratch.work)},
            start_new_session=True,
            preexec_fn=None if sys.platform == "win32" else lambda: _set_limits(limits),
        )
    started = time.monotonic()
    try:
        fault = _watch(process, scratch, limits)
    finally:
        _kill_all(process, scratch)
    seconds = time.monotonic() - started

    errors = scratch.errors().strip()
    if scratch.overflowed():
        fault = OUTPUT_LIMIT
    elif process.returncode and not fault:
        fault = MEMORY_LIMIT if _OUT_OF_MEMORY.search(errors) else RUNTIME_ERROR
    detail = (
        f"{_both_ends(errors)}\n{_ending(process.returncode)}" if fault == RUNTIME_ERROR else ""
    )
    return Run(scratch.output(), fault, detail.strip(), seconds=seconds)


def _watch(process: "subprocess.Popen[bytes]", scratch: Scratch, limits: Limits) -> str:
    """Wait for the end, or for a limit to be passed; then return that limit's verdict."""
    # The limit is on processor time. The clock gets longer, in case the machine is busy.
    deadline = time.monotonic() + 2 * limits.seconds
    nap = 0.0002
    while (used := _reap(process)) is None:
        time.sleep(nap)
        nap = min(nap * 1.5, _LONGEST_NAP)
        if time.monotonic() > deadline:
            return TIME_LIMIT
        if nap == _LONGEST_NAP:
            if scratch.overflowed():
                return OUTPUT_LIMIT
            if _resident_megabytes(scratch) > limits.megabytes:
                return MEMORY_LIMIT
    if used.megabytes > limits.megabytes:
        return MEMORY_LIMIT
    return TIME_LIMIT if used.seconds > limits.seconds else ""


def _marked(scratch: Scratch) -> Iterator[Path]:
    """The /proc entries of the run's processes. Systems without /proc yield none."""
    mark = os.fsencode(f"{_MARK}={scratch.work}\0")
    for entry in Path("/proc").glob("[0-9]*"):
        with suppress(OSError):
            if mark in (entry / "environ").read_bytes():
                yield entry


def _resident_megabytes(scratch: Scratch) -> int:
    kilobytes = 0
    for entry in _marked(scratch):
        with suppress(OSError):
            found = re.search(rb"VmRSS:\s*(\d+)", (entry / "status").read_bytes())
            kilobytes += int(found[1]) if found else 0
    return kilobytes >> 10


def _both_ends(errors: str) -> str:
    """A sanitizer names the place first, and Python last."""
    return errors if len(errors) < 3600 else f"{errors[:2400]}\n…\n{errors[-1200:]}"


def _ending(status: int) -> str:
    with suppress(ValueError):
        if status < 0:
            return f"{signal.Signals(-status).name}: {signal.strsignal(-status)}"
    return f"exit status {status}"


if sys.platform == "win32":

    def _reap(process: "subprocess.Popen[bytes]") -> Limits | None:
        return None if process.poll() is None else Limits(0, 0)

    def _kill_all(process: "subprocess.Popen[bytes]", scratch: Scratch) -> None:
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        process.wait()

else:
    import resource

    def _set_limits(limits: Limits) -> None:
        # Judges give a deep stack. Half the memory keeps an overflow apart from a memory hog.
        wanted = {
            resource.RLIMIT_STACK: limits.megabytes << 19,
            resource.RLIMIT_FSIZE: 2 * MOST_OUTPUT,
            resource.RLIMIT_CORE: 0,
        }
        for which, soft in wanted.items():
            hard = resource.getrlimit(which)[1]
            with suppress(ValueError, OSError):
                unlimited = hard == resource.RLIM_INFINITY
                resource.setrlimit(which, (soft if unlimited else min(soft, hard), hard))

    def _reap(process: "subprocess.Popen[bytes]") -> Limits | None:
        """What the process used, if it has ended."""
        pid, status, usage = os.wait4(process.pid, os.WNOHANG)
        if not pid:
            return None
        process.returncode = os.waitstatus_to_exitcode(status)
        # A child's peak includes its time as a fork of this process.
        inherited = usage.ru_maxrss <= resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
        peak = usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
        return Limits(usage.ru_utime + usage.ru_stime, 0 if inherited else peak)

    def _kill_all(process: "subprocess.Popen[bytes]", scratch: Scratch) -> None:
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
        while strays := list(_marked(scratch)):
            for entry in strays:
                with suppress(ProcessLookupError):
                    os.kill(int(entry.name), signal.SIGKILL)
