"""Making a source's watched program on this machine: see watch/."""

from contextlib import suppress
from pathlib import Path

from ...core.errors import InputError
from ..run import CompileError, Run
from ..runner import Runner
from ..scratch import input_names
from ..source import Source
from ..watch import SLOWNESS, clang, gcc, python
from .compiler import Compiler, TooSlowError
from .limits import Limits
from .program import Program
from .source_file import CompiledFile, PythonFile


class Watched:
    """A `Runner` that is built after `original`, the runner of the source itself."""

    def __init__(
        self, source: Source, original: Runner, folder: Path, limits: Limits, home: Path
    ) -> None:
        self._source, self._original, self._folder, self._home = source, original, folder, home
        self._limits = limits._replace(seconds=SLOWNESS * limits.seconds)
        self._runner: Runner | None = None

    def build(self) -> CompileError | None:
        """An error says only that there is no such program: it is no fault of the source."""
        if self._source.language == "python":
            if source := python.watched(self._source):
                self._runner = PythonFile(source, self._folder, self._limits, self._home)
        elif isinstance(self._original, CompiledFile) and self._original.is_built:
            with suppress(TooSlowError, InputError):
                self._runner = self._compiled(self._original.standard)
        return self._runner.build() if self._runner else CompileError("")

    def run(self, text: str, argument: str = "") -> Run:
        """One run on the input `text`."""
        assert self._runner, "the watched program did not build"
        return self._runner.run(text, argument)

    def find_line(self, text: str, argument: str = "") -> int:
        """Only the program itself is blamed for a crash."""
        return 0

    def _compiled(self, standard: str) -> Program | None:
        language = self._source.language
        copy = self._write(f"solution.{language}", self._source.text)
        compiler = Compiler(copy, language, self._home, self._limits.megabytes)
        flags = [f"-std={standard}"] if standard else []
        if compiler.is_clang:
            printed = compiler.ask(*flags, *compiler.checks, *clang.ASK, copy.name)
            name, text, flags = "watched.ll", clang.watched(printed), []
        else:
            if "++" not in standard:
                compiler = Compiler(copy, "cpp", self._home, self._limits.megabytes)
                flags = [f"-std={gcc.STANDARD}"]
            preprocessed = compiler.ask(*flags, *gcc.PREPROCESS, copy.name)
            asked = self._write("asked.ii", gcc.question(preprocessed))
            answer = compiler.ask(*flags, *gcc.ASK, asked.name)
            name, text, flags = (
                "watched.ii",
                gcc.watched(preprocessed, answer),
                [*flags, *gcc.BUILD],
            )
        built = text and compiler.build("watched", flags, source=self._write(name, text).name)
        if not isinstance(built, Path):
            return None
        return Program([str(built)], input_names(self._source.text), self._limits)

    def _write(self, name: str, text: str) -> Path:
        (self._folder / name).write_bytes(text.encode())
        return self._folder / name
