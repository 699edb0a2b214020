"""Runners for a visitor's source file, which is copied into a folder of ours as UTF-8.

In GBK a character can end in a backslash byte, which would join a comment to the next line.
"""

import os
import re
import sys
from contextlib import suppress
from functools import cached_property
from pathlib import Path

from .. import python_source
from ..cpp import dialect
from ..cpp.diagnostics import TOO_SLOW, compile_error
from ..cpp.hazards import SECOND_OPINION
from ..run import TIME_LIMIT, CompileError, Hazard, Run
from ..scratch import input_names
from ..source import Source
from .compiler import Compiler, TooSlowError
from .process import Limits
from .program import Program

_SANITIZER_OPTIONS = {"ASAN_OPTIONS": "handle_abort=1:detect_leaks=0"}
_BAD_VECTOR_INDEX = "__n < this->size()"


class PythonFile:
    """A `Runner` for Python."""

    def __init__(self, source: Source, folder: Path, limits: Limits) -> None:
        self._source = source
        self._folder = folder
        copy = folder / python_source.FILE_NAME
        undeclared = re.sub(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]", r"\1", source.text)
        copy.write_bytes(undeclared.encode())
        command = [sys.executable, "-Xutf8", str(copy)]
        self._program = Program(command, input_names(source.text), limits)

    def build(self) -> CompileError | None:
        """Check the syntax."""
        code = python_source.compiled(self._source.text)
        return code if isinstance(code, CompileError) else None

    def run(self, text: str) -> Run:
        """One run on the input `text`. A traceback gives the line at once."""
        run = self._program.run(text)
        detail = run.detail.replace(f"{self._folder}{os.sep}", "")
        lines = re.findall(r'solution\.py", line (\d+)', detail)
        return run._replace(detail=detail, line=int(lines[-1]) if lines else 0)

    def find_line(self, text: str) -> int:
        """A crash with no traceback has no line."""
        return 0


class CompiledFile:
    """A `Runner` for C and C++, with headers in `home`. `standard` is the one that compiled."""

    def __init__(
        self, source: Source, folder: Path, limits: Limits, home: Path, standard: str = ""
    ) -> None:
        copy = folder / f"solution.{source.language}"
        copy.write_bytes(source.text.encode())
        self._standards = dialect.standards(source.language, standard)
        self._compiler = Compiler(copy, source.language, home)
        if self._compiler.has_own_standard and not standard:
            self._standards = ("",)
        self._names = input_names(source.text)
        self._limits = limits
        self.standard = ""

    def build(self) -> CompileError | None:
        """Compile with the checks, under the first standard that takes the source."""
        messages = []
        try:
            for standard in self._standards:
                built = self._compile("checked", standard, *self._compiler.checks)
                if isinstance(built, str) and not compile_error([built]).line:
                    # No line of the source is at fault, so this compiler may lack the checks.
                    built = self._compile("checked", standard)
                if isinstance(built, Program):
                    self._program, self.standard = built, standard
                    return None
                messages.append(built)
        except TooSlowError:
            return CompileError(TOO_SLOW)
        return compile_error(messages)

    def run(self, text: str) -> Run:
        """One run on the input `text`."""
        run = self._program.run(text)
        if run.fault not in SECOND_OPINION or self._plain is None or self._plain is self._program:
            return run
        hazards = run.hazards
        if _BAD_VECTOR_INDEX in run.errors:
            # The library's own check ends the program, and says nothing of where.
            hazards += (Hazard("index", self.find_line(text)),)
        if run.fault == TIME_LIMIT:
            # From here on the checks would only double the wait.
            self._program = self._plain
        return self._plain.run(text)._replace(hazards=hazards)

    def find_line(self, text: str) -> int:
        """An optimised build knows no lines. One with sanitizers does, if they are installed."""
        again = self._sanitized.run(text) if self._sanitized else Run()
        line = re.search(r"solution\.\w+:(\d+)", again.errors)
        return int(line[1]) if line else 0

    @cached_property
    def _plain(self) -> Program | None:
        return self._rebuilt("plain")

    @cached_property
    def _sanitized(self) -> Program | None:
        flags = ("-g", "-O0", "-fsanitize=address", "-D_GLIBCXX_ASSERTIONS")
        built = self._rebuilt("sanitized", *flags, linked_with=("-fsanitize=address",))
        return built and built._replace(limits=Limits(10, 1024), environment=_SANITIZER_OPTIONS)

    def _rebuilt(self, name: str, *flags: str, linked_with: tuple[str, ...] = ()) -> Program | None:
        with suppress(TooSlowError):
            built = self._compile(name, self.standard, *flags, linked_with=linked_with)
            return built if isinstance(built, Program) else None
        return None

    def _compile(
        self, name: str, standard: str, *flags: str, linked_with: tuple[str, ...] = ()
    ) -> Program | str:
        built = self._compiler.build(
            name, [f"-std={standard}"] * bool(standard) + [*flags], linked_with
        )
        return built if isinstance(built, str) else Program([str(built)], self._names, self._limits)
