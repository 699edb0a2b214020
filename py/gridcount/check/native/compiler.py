"""The C or C++ compiler of this machine."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from ...core.errors import InputError
from ..cpp import dialect, hazards
from ..cpp.diagnostics import COMPILE_SECONDS
from .process import end_group

_USUAL = {"c": ("CC", ("gcc", "clang", "cc")), "cpp": ("CXX", ("g++", "clang++", "c++"))}
_RUNTIME = Path(dialect.__file__).with_name("runtime.c")


class TooSlowError(Exception):
    """The compiler did not finish."""


class Compiler:
    """Builds one source file into programs beside it."""

    def __init__(self, source: Path, language: str, includes: Path) -> None:
        self._source = source
        self._command = _find(language)
        version = self._call("--version")[1]
        is_clang = "clang" in version
        warnings = dialect.CLANG_FLAGS if is_clang else dialect.GCC_FLAGS
        self._flags = [*dialect.FLAGS, *warnings, f"-iquote{includes}"]
        self.checks = [hazards.CLANG_CHECKS if is_clang else hazards.GCC_CHECKS]
        self.checks.append("-D_GLIBCXX_ASSERTIONS")
        self.has_own_standard = any(word.startswith("-std=") for word in self._command)

    def build(self, name: str, flags: list[str], linked_with: tuple[str, ...] = ()) -> Path | str:
        """The program called `name`, or the compiler's messages."""
        compile_step = [*self._flags, *flags, "-c", self._source.name, "-o", f"{name}.o"]
        # A step apart, or the checks would bring a library of their own, which MinGW lacks.
        link_step = [*linked_with, "-w", f"{name}.o", "-x", "c", str(_RUNTIME), "-lm"]
        steps = (compile_step, [*link_step, "-o", f"{name}.exe"])
        for step in steps:
            status, messages = self._call(*step)
            if status:
                return messages
        return self._source.with_name(f"{name}.exe")

    def _call(self, *arguments: str) -> tuple[int, str]:
        with subprocess.Popen(
            [*self._command, *arguments],
            cwd=self._source.parent,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            start_new_session=True,
        ) as process:
            try:
                messages, _ = process.communicate(timeout=COMPILE_SECONDS)
            except subprocess.TimeoutExpired:
                raise TooSlowError from None
            finally:
                if process.returncode is None:
                    end_group(process)
        return process.returncode, messages.decode(errors="replace")


def _find(language: str) -> list[str]:
    variable, usual = _USUAL[language]
    chosen = shlex.split(os.environ.get(variable, ""), posix=os.name != "nt")
    for name, *options in [chosen] if chosen else [[name] for name in usual]:
        if found := shutil.which(name):
            return [str(Path(found).absolute()), *options]
    raise InputError("check.no_compiler", tried=", ".join(chosen[:1] or usual), variable=variable)
