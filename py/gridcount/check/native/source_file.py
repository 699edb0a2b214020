"""A visitor's source file, made into a program."""

import os
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

from ...core.errors import InputError, quote
from ...core.reader import decode
from .. import python_source
from ..run import CompileError, Run
from ..scratch import input_names
from .process import Limits
from .program import Program

_C = ("CC", ("gcc", "clang", "cc"))
_CPP = ("CXX", ("g++", "clang++", "c++"))
COMPILERS = {".c": _C, ".cpp": _CPP, ".cc": _CPP, ".cxx": _CPP}
COMPILE_SECONDS = 60

# Linked in ahead of the C library's, so the streams stay ours whatever file the program names.
_KEEP_STREAMS = """#include <stdio.h>
FILE *freopen(const char *name, const char *mode, FILE *stream) { return stream; }
"""
_SANITIZE = ("-g", "-O0", "-fsanitize=address,undefined", "-fno-sanitize-recover=all")
_SANITIZER_OPTIONS = "handle_abort=1:detect_leaks=0"


class SourceFile:
    """A `Runner` for a source file, which is copied into `folder` as UTF-8.

    In GBK a character can end in a backslash byte, which would join a comment to the next line.
    """

    def __init__(self, file: Path, data: bytes, folder: Path, limits: Limits) -> None:
        self._limits = limits
        self._suffix = file.suffix.lower()
        if self._suffix not in (".py", *COMPILERS):
            raise InputError("check.unknown_language", token=quote(file.name))
        self.text = decode(data).replace("\xa0", " ")
        self._home = file.absolute().parent
        self._copy = folder / f"solution{self._suffix}"
        undeclared = re.sub(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]", r"\1", self.text)
        self._copy.write_bytes(undeclared.encode())

    def build(self) -> CompileError | None:
        """Compile the source."""
        built = self._for_python() if self._suffix == ".py" else self._compile("-O2")
        if isinstance(built, CompileError):
            return built
        self._program = built
        return None

    def run(self, text: str) -> Run:
        """One run on the input `text`. Python's traceback gives the line at once."""
        run = self._program.run(text)
        detail = run.detail.replace(f"{self._copy.parent}{os.sep}", "")
        lines = re.findall(r'solution\.py", line (\d+)', detail)
        return run._replace(detail=detail, line=int(lines[-1]) if lines else 0)

    def find_line(self, text: str) -> int:
        """An optimised build knows no lines. One with sanitizers does, if they are installed."""
        checked = None if self._suffix == ".py" else self._compile(*_SANITIZE)
        if not isinstance(checked, Program):
            return 0
        again = checked._replace(limits=Limits(10, 1024)).run(text)
        line = re.search(r"solution\.\w+:(\d+)", again.detail)
        return int(line[1]) if line else 0

    def _for_python(self) -> Program | CompileError:
        code = python_source.compiled(self.text)
        if isinstance(code, CompileError):
            return code
        command = [sys.executable, "-Xutf8", str(self._copy)]
        return Program(command, input_names(self.text), self._limits)

    def _compile(self, *flags: str) -> Program | CompileError:
        folder = self._copy.parent
        (folder / "streams.c").write_text(_KEEP_STREAMS)
        command = [*_compiler(self._suffix), *flags, "-DONLINE_JUDGE", f"-iquote{self._home}"]
        command += [self._copy.name, "-x", "c", "streams.c", "-o", "solution.exe", "-lm"]
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, timeout=COMPILE_SECONDS)
        except subprocess.TimeoutExpired:
            return CompileError(f"{command[0]}: > {COMPILE_SECONDS} s")
        if done.returncode:
            errors = done.stderr.decode(errors="replace").strip()
            line = re.search(r"solution\.\w+:(\d+):(?:\d+:)? (?:fatal )?(?:error|错误)", errors)
            return CompileError(errors, int(line[1]) if line else 0)
        environment = {"ASAN_OPTIONS": _SANITIZER_OPTIONS}
        return Program(
            [str(folder / "solution.exe")], input_names(self.text), self._limits, environment
        )


def _compiler(suffix: str) -> list[str]:
    variable, usual = COMPILERS[suffix]
    chosen = shlex.split(os.environ.get(variable, ""), posix=os.name != "nt")
    for command in [chosen] if chosen else [[name] for name in usual]:
        if shutil.which(command[0]):
            return command
    raise InputError("check.no_compiler", tried=", ".join(chosen[:1] or usual), variable=variable)
