"""Running a command once, within limits on time, memory and output."""

import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import NamedTuple

from ..cpp.hazards import reported
from ..run import MEMORY_LIMIT, MOST_OUTPUT, OUTPUT_LIMIT, RUNTIME_ERROR, TIME_LIMIT, Run
from ..scratch import Scratch
from .family import Family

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
    family = Family(str(scratch.work))
    with (
        scratch.stdin.open("rb") as stdin,
        scratch.stdout.open("wb") as stdout,
        scratch.stderr.open("wb") as stderr,
        _inherited_limits(limits),
    ):
        process = subprocess.Popen(
            command,
            stdin=stdin,
            stdout=stdout,
            stderr=stderr,
            cwd=scratch.work,
            env={**os.environ, **environment, **family.mark},
            start_new_session=True,
        )
    if sys.platform == "linux":
        with suppress(ProcessLookupError, PermissionError):
            resource.prlimit(process.pid, resource.RLIMIT_FSIZE, (2 * MOST_OUTPUT,) * 2)
    started = time.monotonic()
    try:
        fault = _watch(process, family, scratch, limits)
    finally:
        end_group(process)
        family.end()
    seconds = time.monotonic() - started

    errors, hazards = reported(scratch.errors())
    if scratch.overflowed():
        fault = OUTPUT_LIMIT
    elif process.returncode and not fault:
        fault = MEMORY_LIMIT if _OUT_OF_MEMORY.search(errors) else RUNTIME_ERROR
    detail = (
        f"{_both_ends(errors.strip())}\n{_ending(process.returncode)}"
        if fault == RUNTIME_ERROR
        else ""
    )
    return Run(
        scratch.output(), fault, detail.strip(), seconds=seconds, errors=errors, hazards=hazards
    )


def _watch(
    process: "subprocess.Popen[bytes]", family: Family, scratch: Scratch, limits: Limits
) -> str:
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
            if family.resident_megabytes() > limits.megabytes:
                return MEMORY_LIMIT
    if used.megabytes > limits.megabytes:
        return MEMORY_LIMIT
    return TIME_LIMIT if used.seconds > limits.seconds else ""


def _both_ends(errors: str) -> str:
    """A sanitizer names the place first, and Python last."""
    return errors if len(errors) < 3600 else f"{errors[:2400]}\n…\n{errors[-1200:]}"


def _ending(status: int) -> str:
    with suppress(ValueError):
        if status < 0:
            return f"{signal.Signals(-status).name}: {signal.strsignal(-status)}"
    return f"exit status {status}"


if sys.platform == "win32":

    @contextmanager
    def _inherited_limits(limits: Limits) -> Iterator[None]:
        yield

    def _reap(process: "subprocess.Popen[bytes]") -> Limits | None:
        return None if process.poll() is None else Limits(0, 0)

    def end_group(process: "subprocess.Popen[bytes]") -> None:
        """End a process and its children."""
        if process.poll() is None:
            subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
        process.wait()

else:
    import resource

    _starting = threading.Lock()

    @contextmanager
    def _inherited_limits(limits: Limits) -> Iterator[None]:
        """Our own limits, for a child to inherit. To set them in the child takes a slow fork."""
        # Judges give a deep stack. Half the memory keeps an overflow apart from a memory hog.
        wanted = {resource.RLIMIT_STACK: limits.megabytes << 19, resource.RLIMIT_CORE: 0}
        with _starting, ExitStack() as restore:
            for which, soft in wanted.items():
                before = _, hard = resource.getrlimit(which)
                with suppress(ValueError, OSError):
                    unlimited = hard == resource.RLIM_INFINITY
                    resource.setrlimit(which, (soft if unlimited else min(soft, hard), hard))
                    restore.callback(resource.setrlimit, which, before)
            yield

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

    def end_group(process: "subprocess.Popen[bytes]") -> None:
        """End a process that has a session of its own, and its children."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()
