"""bits/stdc++.h, compiled once for a class. It is most of what g++ spends on a contest program."""

import re
import tempfile
from contextlib import suppress
from pathlib import Path

from ...core.errors import InputError
from ...problem.model import Profile
from ...programs.cpp import dialect
from ...programs.source import Source
from .compiler import Compiler, TooSlowError

_HEADER = "bits/stdc++.h"


def can_use_headers(source: Source) -> bool:
    """A macro or a pragma ahead of the header could make it mean something else."""
    code = dialect.without_comments(source.text)
    return source.language == "cpp" and bool(re.match(r"\s*#\s*include\s*<bits/stdc\+\+\.h>", code))


def precompile_headers(headers: Path, profile: Profile) -> None:
    """Make the folder `headers`, whole or not at all. GCC passes over one that does not suit it."""
    draft = Path(tempfile.mkdtemp(dir=headers.parent))
    source = draft / "every.h"
    source.write_text(f"#include <{_HEADER}>\n", encoding="ascii")
    (draft / _HEADER).parent.mkdir()
    # Whatever is wrong with the compiler, each student's own build will say.
    with suppress(InputError, TooSlowError):
        compiler = Compiler(source, "cpp", draft, 0)
        flags = [f"-std={dialect.standards('cpp', profile.standard)[0]}"]
        flags += (f"-D{name}" for name in profile.defines)
        if compiler.precompile(f"{_HEADER}.gch", flags):
            draft.rename(headers)
