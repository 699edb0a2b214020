"""A runner for a command as the user typed it. It runs elsewhere, yet must find what it names."""

import os
import re
import shutil
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ...core.errors import InputError, quote
from ...core.reader import MOST_BYTES
from ..run import RUNTIME_ERROR, Run
from ..scratch import input_names
from .limits import Limits
from .program import Program

# What shells and interpreters say when they have no program to run.
_NOT_FOUND = re.compile(
    "not found|no such file|no module named|(?:could not|cannot) find|unable to access|找不到",
    re.IGNORECASE,
)
_NO_SUCH_COMMAND = "exit status 127"


class Command:
    """A `Runner`. If what the command names is not there, that is no verdict on a program."""

    def __init__(self, words: Sequence[str], limits: Limits) -> None:
        found = shutil.which(words[0])
        if found is None:
            raise InputError("check.no_command", token=quote(words[0]))
        self._operands = [word for word in words[1:] if not word.startswith("-")]
        self._has_run = False
        texts = (text for word in reversed(words) for text in _contents(word))
        names = [name for text in texts for name in input_names(f"\0{text}\0")]
        command = [str(Path(found).absolute()), *map(absolute, words[1:])]
        self._program = Program(command, [*dict.fromkeys(names)], limits, _search_paths(words))

    def build(self) -> None:
        """There is nothing to build."""

    def run(self, text: str, argument: str = "") -> Run:
        """One run on the input `text`."""
        run = self._program.run(text)
        if run.fault == RUNTIME_ERROR and not self._has_run and not run.output:
            for line in filter(_NOT_FOUND.search, run.errors.splitlines()):
                if run.detail.endswith(_NO_SUCH_COMMAND) or self._is_blamed_in(line):
                    words = re.sub(r"[^\s'\"]*gridcount-\w+.work.", "", line).split()
                    raise InputError("check.not_found", said=" ".join(map(quote, words[:30])))
        self._has_run = True
        return run

    def find_line(self, text: str, argument: str = "") -> int:
        """With no source, there is no line."""
        return 0

    def _is_blamed_in(self, line: str) -> bool:
        missing = (re.escape(word) for word in self._operands if not _exists(word))
        return any(re.search(rf"(?<![\w.]){word}(?![\w.])", line) for word in missing)


def absolute(word: str) -> str:
    """The word, with a path or a list of paths in it made absolute."""
    paths = [word] if _exists(word) else word.split(os.pathsep)
    if all(_exists(path.removesuffix("*")) for path in paths):
        return os.pathsep.join(str(Path(path).absolute()) for path in paths)
    return word


def _search_paths(words: Sequence[str]) -> dict[str, str]:
    """Java looks for a class in the current folder, and `python -m` for a module."""
    here = str(Path.cwd())
    paths = {"CLASSPATH": absolute(os.environ.get("CLASSPATH", "."))}
    if {"-m", "-c"} & set(words):
        paths["PYTHONPATH"] = os.pathsep.join(filter(None, (here, os.environ.get("PYTHONPATH"))))
    return {**paths, "PYTHONDONTWRITEBYTECODE": "1"}


def _exists(word: str) -> bool:
    # Unlike Path.exists, this takes a word too long for a file name, such as a whole script.
    return os.path.exists(word)  # noqa: PTH110


def _contents(word: str) -> Iterator[str]:
    """The word itself, and the code that it names: a file, a class, a module or a jar."""
    yield word
    dotted = word.replace(".", os.sep)
    for name in filter(_exists, (word, f"{dotted}.class", f"{dotted}.py")):
        with suppress(OSError, zipfile.BadZipFile):
            if name.endswith(".jar"):
                with zipfile.ZipFile(name) as jar:
                    classes = [each for each in jar.namelist() if each.endswith(".class")]
                    yield from (jar.read(each).decode(errors="replace") for each in classes[:99])
            elif Path(name).is_file():
                with Path(name).open("rb") as file:
                    yield file.read(MOST_BYTES).decode(errors="replace")
