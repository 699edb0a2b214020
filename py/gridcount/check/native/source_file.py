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
from .limits import Limits
from .precompiled import can_use_headers
from .program import Program

_SANITIZER_OPTIONS = {"ASAN_OPTIONS": "handle_abort=1:detect_leaks=0"}
_STOPS_OF_A_LOOP = 2
_BAD_VECTOR_INDEX = "__n < this->size()"


class PythonFile:
    """A `Runner` for Python, with modules of its own in `home`."""

    def __init__(self, source: Source, folder: Path, limits: Limits, home: Path) -> None:
        self._source = source
        self._folder = folder
        copy = folder / python_source.FILE_NAME
        undeclared = re.sub(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]", r"\1", source.text)
        copy.write_bytes(undeclared.encode())
        # Last on the path, since another solution there may well be called queue.py.
        start_up = f"import sys; sys.path.append({str(home)!a})\n{source.prelude}"
        (folder / "sitecustomize.py").write_text(start_up, encoding="ascii")
        path = os.pathsep.join(filter(None, (str(folder), os.environ.get("PYTHONPATH"))))
        command = [sys.executable, "-B", "-Xutf8", str(copy)]
        # A set of strings must come out in the same order on every run.
        environment = {"PYTHONPATH": path, "PYTHONHASHSEED": "0"}
        self._program = Program(command, input_names(source.text), limits, environment)

    def build(self) -> CompileError | None:
        """Check the syntax."""
        code = python_source.compiled(self._source.text)
        return code if isinstance(code, CompileError) else None

    def run(self, text: str, argument: str = "") -> Run:
        """One run on the input `text`. A traceback gives the line at once."""
        run = self._program.run(text, argument)
        detail, errors = (
            t.replace(f"{self._folder}{os.sep}", "") for t in (run.detail, run.errors)
        )
        lines = re.findall(r'solution\.py", line (\d+)', detail)
        return run._replace(detail=detail, errors=errors, line=int(lines[-1]) if lines else 0)

    def find_line(self, text: str, argument: str = "") -> int:
        """A crash with no traceback has no line."""
        return 0


class CompiledFile:
    """A `Runner` for C and C++, with headers in `home`. `standard` is the one that compiled.

    `headers` is a folder that `precompile_headers` has made, or may yet.
    """

    def __init__(
        self,
        source: Source,
        folder: Path,
        limits: Limits,
        home: Path,
        standard: str = "",
        headers: Path | None = None,
    ) -> None:
        copy = folder / f"solution.{source.language}"
        copy.write_bytes(source.text.encode())
        self._prelude = ["-include", dialect.PRELUDE_NAME] if source.prelude else []
        (folder / dialect.PRELUDE_NAME).write_text(source.prelude, encoding="ascii")
        self._standards = dialect.standards(source.language, standard)
        self._compiler = Compiler(copy, source.language, home, limits.megabytes)
        if not standard:
            # The compiler's own choice comes last, for one too old to know any of ours.
            self._standards = ("",) if self._compiler.has_own_standard else (*self._standards, "")
        self._precompiled = ["-I", str(headers)] if headers and can_use_headers(source) else []
        self._names = input_names(source.text)
        self._limits = limits
        self._stops, self._has_ended = 0, False
        self.standard, self.is_built = "", False

    def build(self) -> CompileError | None:
        """Compile with the checks, under the first standard that takes the source."""
        messages: list[str] = []
        broken = None
        try:
            for standard in self._standards:
                if messages and not standard:
                    break
                built = self._compile(
                    "checked", standard, *self._precompiled, *self._compiler.checks
                )
                if isinstance(built, str) and not compile_error([built]).line:
                    # No line of the source is at fault, so this compiler may lack the checks.
                    built = self._compile("checked", standard)
                if isinstance(built, Program):
                    self._program, self.standard, self.is_built = built, standard, True
                    return None
                if not messages and (broken := self._compiler.fault_under(_flag(standard))):
                    continue
                messages.append(built)
        except TooSlowError:
            return CompileError(TOO_SLOW)
        if broken:
            raise broken
        return compile_error(messages)

    def run(self, text: str, argument: str = "") -> Run:
        """One run on the input `text`."""
        run = self._run_on(self._program, text, argument)
        if run.fault not in SECOND_OPINION or self._plain is None or self._plain is self._program:
            return run
        hazards = run.hazards
        if _BAD_VECTOR_INDEX in run.errors:
            # The library's own check ends the program, and says nothing of where.
            hazards += (Hazard("index", self.find_line(text, argument)),)
        if run.fault == TIME_LIMIT:
            # From here on the checks would only double the wait.
            self._program = self._plain
        return self._run_on(self._plain, text, argument)._replace(hazards=hazards)

    def _run_on(self, program: Program, text: str, argument: str) -> Run:
        """A program that has been stopped twice, and has never ended, is no near miss."""
        if self._stops >= _STOPS_OF_A_LOOP and not self._has_ended:
            program = program._replace(limits=program.limits._replace(overtime=1))
        run = program.run(text, argument)
        is_stopped = run.fault == TIME_LIMIT and not run.borderline
        self._stops += is_stopped
        self._has_ended |= not is_stopped
        return run

    def find_line(self, text: str, argument: str = "") -> int:
        """An optimised build knows no lines. One with sanitizers does, if they are installed."""
        again = self._sanitized.run(text, argument) if self._sanitized else Run()
        line = re.search(r"solution\.\w+:(\d+)", again.errors)
        return int(line[1]) if line else 0

    @cached_property
    def _plain(self) -> Program | None:
        return self._rebuilt("plain")

    @cached_property
    def _sanitized(self) -> Program | None:
        flags = ("-g", "-O0", "-fsanitize=address", "-D_GLIBCXX_ASSERTIONS")
        built = self._rebuilt("sanitized", *flags, linked_with=("-fsanitize=address",))
        stack = self._limits.megabytes
        roomy = Limits(10, 2 * stack + 512, stack)
        return built and built._replace(limits=roomy, environment=_SANITIZER_OPTIONS)

    def _rebuilt(self, name: str, *flags: str, linked_with: tuple[str, ...] = ()) -> Program | None:
        with suppress(TooSlowError):
            built = self._compile(name, self.standard, *flags, linked_with=linked_with)
            return built if isinstance(built, Program) else None
        return None

    def _compile(
        self, name: str, standard: str, *flags: str, linked_with: tuple[str, ...] = ()
    ) -> Program | str:
        built = self._compiler.build(name, [*_flag(standard), *self._prelude, *flags], linked_with)
        return built if isinstance(built, str) else Program([str(built)], self._names, self._limits)


def runner_for(
    source: Source,
    folder: Path,
    limits: Limits,
    home: Path,
    standard: str = "",
    headers: Path | None = None,
) -> PythonFile | CompiledFile:
    """The runner for the source's language, which works in `folder`."""
    if source.language == "python":
        return PythonFile(source, folder, limits, home)
    return CompiledFile(source, folder, limits, home, standard, headers)


def _flag(standard: str) -> list[str]:
    return [f"-std={standard}"] if standard else []
