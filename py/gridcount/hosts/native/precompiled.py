"""Headers that are compiled once for a class. They are most of what g++ spends on a program."""

import re
import tempfile
from contextlib import suppress
from pathlib import Path

from ...core.errors import InputError
from ...problem.model import Profile
from ...programs.cpp import dialect
from ...programs.source import Source
from .compiler import Compiler, TooSlowError

_HEADERS = ("bits/stdc++.h", "iostream")
_FIRST_INCLUDES = re.compile(r"(?:\s*#\s*include\s*<[\w+/.]+>)*")


def slow_header(source: Source) -> str:
    """The one that it could read precompiled, or "".

    A macro or a pragma ahead of a header could make it mean something else. Other headers cannot.
    """
    first = _FIRST_INCLUDES.match(dialect.without_comments(source.text))
    included = first[0] if first and source.language == "cpp" and not source.prelude else ""
    return next((header for header in _HEADERS if f"<{header}>" in included), "")


def flags_to_use(headers: Path, source: Source) -> list[str]:
    """GCC takes a precompiled header only as the very first, and passes over one that is unfit."""
    header = slow_header(source)
    folder = headers / Path(header).stem
    return ["-I", str(folder), "-include", header] if header and folder.is_dir() else []


def precompile(header: str, headers: Path, profile: Profile) -> None:
    """Add it to the folder `headers`, whole or not at all."""
    headers.mkdir(exist_ok=True)
    draft = Path(tempfile.mkdtemp(dir=headers))
    source = draft / "every.h"
    source.write_text(f"#include <{header}>\n", encoding="ascii")
    (draft / header).parent.mkdir(exist_ok=True)
    # Whatever is wrong with the compiler, each student's own build will say.
    with suppress(InputError, TooSlowError):
        compiler = Compiler(source, "cpp", draft, 0)
        flags = [f"-std={dialect.standards('cpp', profile.standard)[0]}"]
        flags += (f"-D{name}" for name in profile.defines)
        if compiler.precompile(f"{header}.gch", flags):
            # The source includes it a second time, and by then only a text will do.
            (draft / header).write_text(f"#include_next <{header}>\n", encoding="ascii")
            draft.rename(headers / Path(header).stem)
