"""What running a program takes on Linux and macOS. windows.py has the same functions."""

import math
import os
import resource
import select
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

from .allowance import Allowance, Usage
from .family import Family

assert sys.platform != "win32"

_starting = threading.Lock()


def spawn(command: Sequence[str], **options: Any) -> "subprocess.Popen[bytes]":
    """In a session of its own, so that its children can be ended with it."""
    return subprocess.Popen(command, start_new_session=True, **options)


@contextmanager
def starting(limits: Allowance) -> Iterator[None]:
    """Our own limits, for a child to inherit. To set them in the child takes a slow fork."""
    stack = (limits.stack_megabytes or limits.megabytes) << 20
    with _starting, ExitStack() as restore:
        for which, soft in {resource.RLIMIT_STACK: stack, resource.RLIMIT_CORE: 0}.items():
            before = _, hard = resource.getrlimit(which)
            with suppress(ValueError, OSError):
                unlimited = hard == resource.RLIM_INFINITY
                resource.setrlimit(which, (soft if unlimited else min(soft, hard), hard))
                restore.callback(resource.setrlimit, which, before)
        yield


def started(process: "subprocess.Popen[bytes]", limits: Allowance) -> None:
    """Have the system end a loop, should we be killed or suspended and so unable to."""
    if sys.platform == "linux":
        with suppress(ProcessLookupError, PermissionError):
            most = math.ceil(2 * limits.seconds) + 1
            resource.prlimit(process.pid, resource.RLIMIT_CPU, (most, most))


def so_far(process: "subprocess.Popen[bytes]", family: Family) -> Usage:
    """What a running process and its descendants have used."""
    return family.usage(process.pid) if sys.platform == "linux" else listed_by_ps(process.pid)


def listed_by_ps(group: int) -> Usage:
    """What a process group has used, on a system with no /proc."""
    listed = subprocess.run(
        ["ps", "-o", "time=", "-o", "rss=", "-g", str(group)], capture_output=True
    )
    rows = [line.split() for line in listed.stdout.splitlines()]
    clocks = (enumerate(reversed(clock.split(b":"))) for clock, _ in rows)
    seconds = sum(float(part) * 60**place for clock in clocks for place, part in clock)
    return Usage(seconds, sum(int(kilobytes) for _, kilobytes in rows) >> 10)


def wait(process: "subprocess.Popen[bytes]", seconds: float) -> None:
    """Sleep, but where the system can say so, no longer than the process lasts."""
    if sys.platform == "linux":
        with (
            suppress(OSError, AttributeError),
            os.fdopen(os.pidfd_open(process.pid), "rb", 0) as ending,
        ):
            select.select([ending], [], [], seconds)
            return
    time.sleep(seconds)


def reap(process: "subprocess.Popen[bytes]") -> Usage | None:
    """What the process used, if it has ended."""
    pid, status, usage = os.wait4(process.pid, os.WNOHANG)
    if not pid:
        return None
    process.returncode = os.waitstatus_to_exitcode(status)
    # A child's peak includes its time as a fork of this process.
    inherited = usage.ru_maxrss <= resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    peak = usage.ru_maxrss >> (20 if sys.platform == "darwin" else 10)
    return Usage(usage.ru_utime + usage.ru_stime, 0 if inherited else peak)


def end_group(process: "subprocess.Popen[bytes]") -> None:
    """End a process that has a session of its own, and its children."""
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
