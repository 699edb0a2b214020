"""Running a visitor's Python inside this interpreter, as if it were a process of its own.

The page calls this in a throwaway worker, which also enforces the limits. A new interpreter
would take a second for each test, so the state that contest code touches is put back instead.
"""

import atexit
import gc
import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from types import CodeType, ModuleType
from typing import Literal, NamedTuple

from ...programs.python.syntax import FILE_NAME, compiled
from ...programs.results import CompileError
from ..scratch import Scratch
from .interpreter import Snapshot, thread_errors
from .orders import Executed, Made
from .unwinding import line_of


class _End(NamedTuple):
    ending: Literal["exit", "crash", "time_limit", "memory_limit", "output_limit"] = "exit"
    status: int = 0
    detail: str = ""
    line: int = 0


class Sandbox:
    """Call `build`, and if that succeeds, `run` and then `clean` for each test.

    They are apart because freeing what a right program built, such as a long linked list, can
    overflow the browser's stack. By then the result is safe.
    """

    def __init__(self, source: str, prelude: str = "") -> None:
        self._prelude = compile(prelude, "prelude", "exec")
        self._code = compiled(source)
        self._snapshot = Snapshot(f"{prelude}\n{source}")
        self._main = ModuleType("__main__")
        self._scratch: Scratch | None = None

    def build(self) -> Made:
        """Check the syntax."""
        if isinstance(self._code, CompileError):
            detail, line, _ = self._code
            return {"ending": "refused", "messages": detail, "line": line}
        return {"ending": "built", "messages": "", "line": 0}

    def run(
        self, given: bytes, arguments: list[str], files: dict[str, bytes], most_output: int
    ) -> Executed:
        """Run the program. Its time and memory are for the worker to fill in."""
        assert isinstance(self._code, CodeType), "the source did not build"
        sys.argv = [FILE_NAME, *arguments]
        scratch = self._scratch = Scratch(given, files, most_output)
        end = self._execute(self._code, scratch)
        return {
            "ending": "output_limit" if scratch.overflowed() else end.ending,
            "status": end.status,
            "detail": end.detail,
            "line": end.line,
            "output": scratch.output(),
            "errors": scratch.errors(),
            "files": scratch.files(),
            "milliseconds": 0,
            "megabytes": 0,
            "share": 0,
        }

    def clean(self) -> None:
        """Free what the run left. Its files must close now, not under a later test."""
        thread_errors.clear()
        vars(self._main).clear()
        self._main = ModuleType("__main__")
        gc.collect()
        if self._scratch:
            self._scratch.remove()

    def _execute(self, code: CodeType, scratch: Scratch) -> _End:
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
            end = _End()
        except BaseException as error:
            end = _end(error)
        if thread_errors and end == _End():
            end = _end(thread_errors[0])
            # A judge sees a normal end. The error matters only if the output is wrong.
            end = end._replace(ending="exit") if end.detail else end
        _flush_all()
        self._snapshot.restore()
        return end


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


def _end(error: BaseException) -> _End:
    if isinstance(error, SystemExit) and error.code in (None, 0):
        return _End()
    line = line_of(error)
    if isinstance(error, SystemExit):
        if isinstance(error.code, int):
            return _End(status=error.code % 256, line=line)
        with suppress(Exception):
            print(error.code, file=sys.stderr)
        return _End(status=1, line=line)
    # A list of 2**31 items or more is past the page's integers, and past a judge's memory.
    is_huge = isinstance(error, OverflowError) and "index-sized" in str(error)
    if isinstance(error, MemoryError) or is_huge:
        return _End("memory_limit", line=line)
    if isinstance(error, KeyboardInterrupt):
        return _End("time_limit", line=line)
    return _End("crash", detail=f"{type(error).__name__}: {error}", line=line)
