"""Running a command once, within limits on time, memory and output."""

import os
import re
import subprocess
import sys
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from typing import Any

from ...problem.blob import both_ends
from ...programs.cpp.hazards import peak_megabytes, reported
from ...programs.results import MEMORY_LIMIT, OUTPUT_LIMIT, RUNTIME_ERROR, TIME_LIMIT, Result
from ..scratch import Scratch
from .allowance import Allowance, Usage
from .endings import ending
from .family import Family

if sys.platform == "win32":
    from . import windows as system
else:
    from . import posix as system

LEAST_SHARE = 1 / 20
"""A process that gets less of a processor than this is taken to be waiting, not crowded out."""

# A run may go on to this many times its limit, so that a near miss can be told from a loop.
_OVERTIME = 1.25
# Each look costs a millisecond of a processor that another run could use.
_FIRST_NAP, _LONGEST_NAP = 0.002, 0.025
# A stack that overflows has used all the memory, and a little more is in use beside it.
_SPARE_MEGABYTES = 8
_OUT_OF_MEMORY = re.compile(r"^MemoryError|std::bad_alloc|OutOfMemoryError", re.MULTILINE)
_FAILED_THREAD = re.compile(r"^Exception in thread ", re.MULTILINE)

_running: set["subprocess.Popen[bytes]"] = set()


def end_every_process() -> None:
    """For leaving at once while other threads wait on a compiler or a run."""
    for process in _running.copy():
        system.end_group(process)


@contextmanager
def spawned(
    command: Sequence[str], family: Family, environment: Mapping[str, str], **options: Any
) -> Iterator["subprocess.Popen[bytes]"]:
    """A process, of which nothing is left afterwards, however we leave."""
    try:
        variables = {**os.environ, **environment, **family.mark}
        process = system.spawn(command, env=variables, **options)
        _running.add(process)
        try:
            yield process
        finally:
            _running.discard(process)
            system.end_group(process)
    finally:
        family.end()


def execute(
    command: Sequence[str], scratch: Scratch, limits: Allowance, environment: Mapping[str, str]
) -> Result:
    """Run `command` in `scratch`."""
    family = Family(str(scratch.work))
    with ExitStack() as stack:
        streams = {
            "stdin": stack.enter_context(scratch.stdin.open("rb")),
            "stdout": stack.enter_context(scratch.stdout.open("wb")),
            "stderr": stack.enter_context(scratch.stderr.open("ab")),
        }
        with system.starting(limits):
            spawning = spawned(command, family, environment, cwd=scratch.work, **streams)
            process = stack.enter_context(spawning)
        system.started(process, limits)
        stopped_for, used = _watch(process, family, scratch, limits)

    logged = scratch.errors()
    errors, hazards, opened = reported(logged)
    fault = OUTPUT_LIMIT if scratch.overflowed() else stopped_for
    fault = fault or _fault(process.returncode, used, limits, errors)
    errors = both_ends(errors)
    if fault == RUNTIME_ERROR:
        detail = f"{errors.strip()}\n{ending(process.returncode)}"
    else:
        detail = errors if not fault and _FAILED_THREAD.search(errors) else ""
    return Result(
        output=scratch.output().decode(errors="replace"),
        files={name: data.decode(errors="replace") for name, data in scratch.files().items()},
        opened=opened,
        status=None if stopped_for or not 0 <= process.returncode < 256 else process.returncode,
        fault=fault,
        detail=detail.strip(),
        seconds=max(used.seconds, limits.seconds) if fault == TIME_LIMIT else used.seconds,
        errors=errors,
        hazards=hazards,
        borderline=fault == TIME_LIMIT and not stopped_for,
        megabytes=used.megabytes or peak_megabytes(logged),
    )


def _watch(
    process: "subprocess.Popen[bytes]", family: Family, scratch: Scratch, limits: Allowance
) -> tuple[str, Usage]:
    """Wait for the end, or for a limit to be well passed: then with that limit's verdict."""
    began, nap = time.monotonic(), _FIRST_NAP
    while (final := system.reap(process)) is None:
        if nap == _LONGEST_NAP:
            used = system.so_far(process, family)
            waited = time.monotonic() - began - used.seconds / LEAST_SHARE
            if used.seconds > _OVERTIME * limits.seconds or waited > 2 * limits.seconds:
                return TIME_LIMIT, used
            if scratch.overflowed():
                return OUTPUT_LIMIT, used
            if used.megabytes > limits.megabytes + _SPARE_MEGABYTES:
                return MEMORY_LIMIT, used
            scratch.trim_logs()
        system.wait(process, nap)
        nap = min(nap * 2, _LONGEST_NAP)
    return "", final


def _fault(status: int, used: Usage, limits: Allowance, errors: str) -> str:
    """The verdict on a process that ended by itself."""
    if used.megabytes > limits.megabytes + (_SPARE_MEGABYTES if status else 0):
        return MEMORY_LIMIT
    if status and _OUT_OF_MEMORY.search(errors):
        return MEMORY_LIMIT
    if used.seconds > limits.seconds:
        return TIME_LIMIT
    return RUNTIME_ERROR if status else ""
