"""Building a source on this machine. It is copied into a folder of ours as UTF-8.

In GBK a character can end in a backslash byte, which would join a comment to the next line.
"""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

from ...core.errors import InputError
from ...programs.asks import Build
from ...programs.cpp import dialect, hazards
from ...programs.cpp.diagnostics import SLOW_COMPILE, compile_error
from ...programs.cpp.flaws import flaws_in
from ...programs.python import syntax
from ...programs.results import Built, CompileError, Result
from ...programs.source import Source
from .command import as_typed
from .compiler import Compiler, TooSlowError
from .executable import Executable, require_room
from .named_files import input_names
from .precompiled import flags_to_use
from .statics import is_suspect, too_large
from .watched import build_watched

_SANITIZING = ("-g", "-O0", "-fsanitize=address", "-D_GLIBCXX_ASSERTIONS")
_SANITIZER_OPTIONS = {"ASAN_OPTIONS": "handle_abort=1:detect_leaks=0"}
# A compiler removes what it had written when it fails, so the disk need no longer be quite full.
_ROOM_TO_COMPILE = 2**25


def build(ask: Build, folder: Path, headers: Path) -> tuple[Executable | None, Built]:
    """`headers` is a folder that `precompile` has made, or may yet."""
    source = ask.source
    if source.command:
        return as_typed(source.command), Built()
    for name, text in source.headers.items():
        (folder / name).write_bytes(text.encode())
    if source.language == "python":
        code = syntax.compiled(source.text)
        if isinstance(code, CompileError):
            return None, Built(error=code)
        return _python(source, folder), Built()
    try:
        return _compiled(ask, folder, headers)
    except TooSlowError:
        return None, Built(error=SLOW_COMPILE, is_final=True)


def _python(source: Source, folder: Path) -> Executable:
    copy = folder / syntax.FILE_NAME
    undeclared = re.sub(r"\A((?:.*\n)?[ \t]*#.*?)coding[:=]", r"\1", source.text)
    copy.write_bytes(undeclared.encode())
    # Last on the path, since another solution there may well be called queue.py.
    start_up = f"import sys; sys.path.append({source.home or str(folder)!a})\n{source.prelude}"
    (folder / "sitecustomize.py").write_text(start_up, encoding="ascii")
    path = os.pathsep.join(filter(None, (str(folder), os.environ.get("PYTHONPATH"))))
    # A set of strings must come out in the same order on every run.
    environment = {"PYTHONPATH": path, "PYTHONHASHSEED": "0"}

    def with_line(result: Result) -> Result:
        """A traceback gives the line at once."""
        detail, errors = (
            t.replace(f"{folder}{os.sep}", "") for t in (result.detail, result.errors)
        )
        lines = re.findall(r'solution\.py", line (\d+)', detail)
        found = result._replace(detail=detail, errors=errors)
        return found._replace(line=int(lines[-1]), status=None) if lines else found

    command = [sys.executable, "-B", "-Xutf8", str(copy)]
    return Executable(command, False, environment, explained=with_line)


def _compiled(ask: Build, folder: Path, headers: Path) -> tuple[Executable | None, Built]:
    source = ask.source
    copy = folder / f"solution.{source.language}"
    copy.write_bytes(source.text.encode())
    (folder / dialect.PRELUDE_NAME).write_text(source.prelude, encoding="ascii")
    compiler = Compiler(copy, source.language, Path(source.home or folder), ask.megabytes)
    standard = "" if compiler.own_standard and not ask.is_chosen else ask.standard
    made = _made(ask, compiler, standard, headers)
    if isinstance(made, str) and ask.kind in ("checked", "plain"):
        require_room(_ROOM_TO_COMPILE)
        broken = compiler.fault_under(dialect.flag_for(standard))
        if broken and (ask.is_chosen or compiler.fault_under([])):
            raise broken
        if broken:
            # It is too old to know this standard, and its own choice will have to do.
            standard = ""
            made = _made(ask, compiler, standard, headers)
    if isinstance(made, str):
        return None, Built(error=compile_error(made), is_final=not standard)
    is_sanitized = ask.kind == "sanitized"
    flaws = flaws_in(compiler.warnings, source, standard or compiler.own_standard)
    executable = Executable(
        [str(made)],
        is_compiled=True,
        environment=_SANITIZER_OPTIONS if is_sanitized else {},
        unobserved=() if compiler.sees_every_open else input_names(source.text),
        is_sanitized=is_sanitized,
    )
    return executable, Built(standard=standard, flaws=flaws)


def _made(ask: Build, compiler: Compiler, standard: str, headers: Path) -> Path | str:
    """The program, or the compiler's messages."""
    defines = [f"-D{name}" for name in ask.defines]
    if ask.kind == "watched":
        with suppress(InputError):
            return build_watched(compiler, standard, defines)
        return ""
    prelude = ["-include", dialect.PRELUDE_NAME] if ask.source.prelude else []
    flags = [*dialect.flag_for(standard), *defines, *prelude]
    if ask.kind == "sanitized":
        return compiler.build("program", [*flags, *_SANITIZING], ("-fsanitize=address",))

    def built_with(more: list[str]) -> Path | str:
        made = compiler.build("program", [*flags, *more])
        return (is_suspect(made) and too_large(compiler, flags, ask.source.text)) or made

    if ask.kind == "checked":
        precompiled = flags_to_use(headers, ask.source)
        shifts = [hazards.SHIFT_CHECK] if ask.source.checks_shifts else []
        made = built_with([*precompiled, *compiler.checks, *shifts])
        # If no line of the source is at fault, this compiler may lack the checks.
        if isinstance(made, Path) or compile_error(made).line:
            return made
    return built_with([])
