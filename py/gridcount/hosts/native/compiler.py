"""The C or C++ compiler of this machine."""

import os
import shlex
import shutil
import subprocess
from pathlib import Path

from ...core.errors import InputError, quote
from ...programs.cpp import dialect, hazards
from ...programs.cpp.diagnostics import COMPILE_SECONDS
from .command import absolute
from .family import Family
from .process import spawned

_USUAL = {"c": ("CC", ("gcc", "clang", "cc")), "cpp": ("CXX", ("g++", "clang++", "c++"))}
# Dev-C++ and its successors put no compiler on the PATH.
_INSTALLED_UNDER = ("ProgramFiles(x86)", "ProgramFiles", "SystemDrive")
_BUNDLED = ("Dev-Cpp/*/bin", "Embarcadero/Dev-Cpp/*/bin", "RedPanda-Cpp/*/bin")
_WRAPPED = "-Wl,--wrap=fopen,--wrap=fopen64,--wrap=freopen"
_OURS = Path(dialect.__file__).parent
_EMPTY = {
    "c": "#include <stdio.h>\nint main(void) { return 0; }\n",
    "cpp": "#include <new>\nint main() { int *volatile one = new int; delete one; }\n",
}
# macOS on Arm links no larger stack, and a 32-bit Windows program has room for little more.
_MOST_STACK_MEGABYTES = 512


class TooSlowError(Exception):
    """The compiler did not finish."""


class Compiler:
    """Builds one source file into programs beside it."""

    def __init__(self, source: Path, language: str, includes: Path, stack_megabytes: int) -> None:
        self.source, self._language = source, language
        self._includes, self._stack_megabytes = includes, stack_megabytes
        self._command = _find(language)
        about = self._call("-v")[1]
        is_clang = self.is_clang = "clang version" in about
        warnings = dialect.CLANG_FLAGS if is_clang else dialect.GCC_FLAGS
        # Ours come last, so that they stand in only for a header that the compiler lacks.
        headers = ["-iquote", str(includes), "-idirafter", str(source.parent)]
        headers += ("-idirafter", str(_OURS / "include"))
        self._flags = [*dialect.FLAGS, *warnings, *headers]
        self._link_flags = link_flags(about, stack_megabytes)
        # Loading the C++ library takes longer than all else in a small run.
        archive = Path(self._call("-print-file-name=libstdc++.a")[1].strip())
        if is_static := "-linux" in about and archive.is_file():
            self._link_flags += ("-static-libstdc++", "-static-libgcc")
        self.sees_every_open = is_static and not is_clang
        """A file stream in a shared library opens its file without runtime.c."""
        self.checks = [hazards.CLANG_CHECKS if is_clang else hazards.GCC_CHECKS]
        self.checks.append("-D_GLIBCXX_ASSERTIONS")
        self.own_standard = "".join([w[5:] for w in self._command if w.startswith("-std=")][-1:])
        self.warnings = ""
        """What it said of the source that it last compiled."""

    def build(
        self, name: str, flags: list[str], linked_with: tuple[str, ...] = (), source: str = ""
    ) -> Path | str:
        """The program called `name`, or the compiler's messages."""
        compile_step = [*self._flags, *flags, "-c", source or self.source.name, "-o", f"{name}.o"]
        # A step apart, or the checks would bring a library of their own, which MinGW lacks.
        link_step = [*linked_with, "-w", f"{name}.o", "-x", "c", str(_OURS / "runtime.c"), "-lm"]
        status, self.warnings = self._call(*compile_step)
        if status:
            return self.warnings
        status, messages = self._call(*link_step, *self._link_flags, "-o", f"{name}.exe")
        return messages if status else self.source.with_name(f"{name}.exe")

    def for_cpp(self) -> "Compiler":
        """The C++ compiler, on the same source."""
        return Compiler(self.source, "cpp", self._includes, self._stack_megabytes)

    def ask(self, *arguments: str) -> str:
        """All that the compiler prints, in English, when it is not to build a program."""
        return self._call(*self._flags, *arguments, LC_ALL="C")[1]

    def precompile(self, name: str, flags: list[str]) -> bool:
        """Make the source into the header `name` for checked builds, if this is GCC."""
        words = (*self._flags, *flags, *self.checks, "-x", "c++-header", self.source.name)
        return not self.is_clang and not self._call(*words, "-o", name)[0]

    def fault_under(self, flags: list[str]) -> InputError | None:
        """What is wrong with the compiler itself, if it cannot build an empty program."""
        empty = self.source.with_name(f"empty.{self._language}")
        empty.write_text(_EMPTY[self._language], encoding="ascii")
        built = self.build("empty", flags, source=empty.name)
        if isinstance(built, Path):
            return None
        said = " ".join(map(quote, built.split()[:30])) or "…"
        return InputError("check.broken_compiler", token=self._name(), said=said)

    def _name(self) -> str:
        return quote(Path(self._command[0]).name)

    def _call(self, *arguments: str, **environment: str) -> tuple[int, str]:
        folder = self.source.parent
        # A bundled compiler finds its own libraries on the PATH.
        path = os.pathsep.join((os.environ.get("PATH", ""), str(Path(self._command[0]).parent)))
        try:
            with spawned(
                [*self._command, *arguments],
                Family(str(folder)),
                {"PATH": path, "TMPDIR": str(folder), **environment},
                cwd=folder,
                stdin=subprocess.DEVNULL,
                stdout=subprocess.PIPE,
                stderr=subprocess.STDOUT,
            ) as process:
                messages, _ = process.communicate(timeout=COMPILE_SECONDS)
        except subprocess.TimeoutExpired:
            raise TooSlowError from None
        except OSError as error:
            why = error.strerror or ""
            raise InputError("check.cannot_start", token=self._name(), why=why) from None
        return process.returncode, messages.decode(errors="replace")


def link_flags(about: str, stack_megabytes: int) -> list[str]:
    """What the system needs that a compiler says it builds for. On Linux a run sets the stack."""
    stack = min(stack_megabytes, _MOST_STACK_MEGABYTES) << 20
    if "mingw" in about or "windows-gnu" in about:
        return ["-static", f"-Wl,--stack,{stack}", _WRAPPED]
    return [f"-Wl,-stack_size,{stack:#x}"] if "-apple-" in about else [_WRAPPED]


def _find(language: str) -> list[str]:
    variable, usual = _USUAL[language]
    if chosen := _words(os.environ.get(variable, "")):
        found = [shutil.which(chosen[0])]
    else:
        roots = (Path(f"{os.environ[name]}/") for name in _INSTALLED_UNDER if name in os.environ)
        bundled = [str(folder) for root in roots for each in _BUNDLED for folder in root.glob(each)]
        found = [*map(shutil.which, usual), shutil.which(usual[0], path=os.pathsep.join(bundled))]
    for program in filter(None, found):
        return [str(Path(program).absolute()), *map(absolute, chosen[1:])]
    raise InputError("check.no_compiler", tried=", ".join(chosen[:1] or usual), variable=variable)


def _words(command: str) -> list[str]:
    """A path may have spaces and no quotes, and on Windows backslashes."""
    if shutil.which(command):
        return [command]
    try:
        return [word.strip('"') for word in shlex.split(command, posix=os.name != "nt")]
    except ValueError:
        return [command]
