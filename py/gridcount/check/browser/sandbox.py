"""Running a visitor's Python inside this interpreter, as if it were a process of its own.

The page calls this in a throwaway worker, which also enforces the limits. A new interpreter
would take a second for each test, so the state that contest code touches is put back instead.
"""

import atexit
import gc
import io
import json
import os
import sys
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType

from ..python_source import FILE_NAME, compiled
from ..run import MEMORY_LIMIT, OUTPUT_LIMIT, RUNTIME_ERROR, TIME_LIMIT, CompileError, Run
from ..scratch import Scratch, input_names
from .interpreter import Snapshot, thread_errors
from .unwinding import line_of


class Sandbox:
    """Call `build`, and if that succeeds, `run` and then `clean` for each test.

    They are apart because freeing what a right program built, such as a long linked list, can
    overflow the browser's stack. By then the result is safe.
    """

    def __init__(self, source: str, prelude: str = "") -> None:
        self._prelude = compile(prelude, "prelude", "exec")
        self._code = compiled(source)
        self._names = input_names(source)
        self._snapshot = Snapshot(f"{prelude}\n{source}")
        self._main = ModuleType("__main__")
        self._scratch: Scratch | None = None

    def build(self) -> str:
        """The fields of a CompileError, or null, as JSON."""
        return json.dumps(self._code._asdict() if isinstance(self._code, CompileError) else None)

    def run(self, text: str, argument: str = "") -> str:
        """Run the program on `text`. Returns the fields of a Run, as JSON."""
        assert isinstance(self._code, CodeType), "the source did not build"
        sys.argv = [FILE_NAME, argument] if argument else [FILE_NAME]
        return json.dumps(self._execute(self._code, text)._asdict())

    def clean(self) -> None:
        """Free what the run left. Its files must close now, not under a later test."""
        thread_errors.clear()
        vars(self._main).clear()
        self._main = ModuleType("__main__")
        gc.collect()
        if self._scratch:
            self._scratch.remove()

    def _execute(self, code: CodeType, text: str) -> Run:
        scratch = self._scratch = Scratch(text, self._names)
        os.chdir(scratch.work)
        _redirect(scratch)
        self._main.__file__ = FILE_NAME
        sys.modules["__main__"] = self._main
        try:
            try:
                exec(self._prelude, {})
                exec(code, vars(self._main))
            finally:
                atexit._run_exitfuncs()
            ending = Run()
        except BaseException as error:
            ending = _ending(error)
        if thread_errors and not ending.fault:
            ending = _ending(thread_errors[0])
            # A judge sees a normal end. The error matters only if the output is wrong.
            ending = ending._replace(fault="") if ending.detail else ending
        _flush_all()
        self._snapshot.restore()
        fault = OUTPUT_LIMIT if scratch.overflowed() else ending.fault
        return scratch.written()._replace(fault=fault, detail=ending.detail, line=ending.line)


def _redirect(scratch: Scratch) -> None:
    """Point the real descriptors at files, so that `open(0)` and `os.write(1, ...)` work too."""
    files = (scratch.stdin, scratch.stdout, scratch.stderr)
    for number, file in enumerate(files):
        opened = os.open(file, os.O_WRONLY | os.O_APPEND if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
        device = Path("/dev", name)
        device.unlink()
        device.symlink_to(files[number])
        setattr(sys, name, stream)
        setattr(sys, f"__{name}__", stream)


def _flush_all() -> None:
    """A process flushes its open files as it ends, and contest code counts on that."""
    with suppress(Exception):
        sys.stdout.flush()
    for thing in gc.get_objects():
        if type(thing) in (io.TextIOWrapper, io.BufferedWriter, io.BufferedRandom):
            with suppress(OSError, ValueError):
                thing.flush()


def _ending(error: BaseException) -> Run:
    if isinstance(error, SystemExit) and error.code in (None, 0):
        return Run()
    line = line_of(error)
    # A list of 2**31 items or more is past the page's integers, and past a judge's memory.
    is_huge = isinstance(error, OverflowError) and "index-sized" in str(error)
    if isinstance(error, MemoryError) or is_huge:
        return Run(fault=MEMORY_LIMIT, line=line)
    if isinstance(error, KeyboardInterrupt):
        return Run(fault=TIME_LIMIT, line=line)
    return Run(fault=RUNTIME_ERROR, detail=f"{type(error).__name__}: {error}", line=line)
