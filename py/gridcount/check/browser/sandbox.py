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
from types import CodeType, ModuleType

from ..python_source import FILE_NAME, compiled
from ..run import MEMORY_LIMIT, OUTPUT_LIMIT, RUNTIME_ERROR, TIME_LIMIT, CompileError, Run
from ..scratch import Scratch, input_names
from .interpreter import Snapshot


class Sandbox:
    """Call `build`, and if that succeeds, `run` and then `clean` for each test.

    They are apart because freeing what a right program built, such as a long linked list, can
    overflow the browser's stack. By then the result is safe.
    """

    def __init__(self, source: str) -> None:
        self._code = compiled(source)
        self._names = input_names(source)
        self._snapshot = Snapshot(source)
        self._main = ModuleType("__main__")
        self._scratch: Scratch | None = None

    def build(self) -> str:
        """The fields of a CompileError, or null, as JSON."""
        return json.dumps(self._code._asdict() if isinstance(self._code, CompileError) else None)

    def run(self, text: str) -> str:
        """Run the program on `text`. Returns the fields of a Run, as JSON."""
        assert isinstance(self._code, CodeType), "the source did not build"
        return json.dumps(self._execute(self._code, text)._asdict())

    def clean(self) -> None:
        """Free what the run left. Its files must close now, not under a later test."""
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
        sys.argv = [FILE_NAME]
        try:
            try:
                exec(code, vars(self._main))
            finally:
                atexit._run_exitfuncs()
            run = Run()
        except BaseException as error:
            run = _ending(error)
        _flush_all()
        self._snapshot.restore()
        return (
            Run(fault=OUTPUT_LIMIT)
            if scratch.overflowed()
            else run._replace(output=scratch.output(), errors=scratch.errors())
        )


def _redirect(scratch: Scratch) -> None:
    """Point the real descriptors at files, so that `open(0)` and `os.write(1, ...)` work too."""
    for number, file in enumerate((scratch.stdin, scratch.stdout, scratch.stderr)):
        opened = os.open(file, os.O_WRONLY if number else os.O_RDONLY)
        if opened != number:
            os.dup2(opened, number)
            os.close(opened)
    for number, name in enumerate(("stdin", "stdout", "stderr")):
        stream = open(number, "w" if number else "r", encoding="utf-8", closefd=False)  # noqa: SIM115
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
    line = 0
    trace = error.__traceback__
    while trace:
        if trace.tb_frame.f_code.co_filename == FILE_NAME:
            line = trace.tb_lineno
        trace = trace.tb_next
    if isinstance(error, KeyboardInterrupt | MemoryError):
        return Run(fault=MEMORY_LIMIT if isinstance(error, MemoryError) else TIME_LIMIT, line=line)
    return Run(fault=RUNTIME_ERROR, detail=f"{type(error).__name__}: {error}", line=line)
