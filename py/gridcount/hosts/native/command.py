"""A command as the user typed it. It runs elsewhere, yet must find what it names."""

import os
import re
import shutil
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from ...core.errors import InputError, quote
from ...core.reader import MOST_BYTES
from ...programs.results import RUNTIME_ERROR, Result
from .executable import Executable
from .named_files import input_names

# What shells and interpreters say when they have no program to run.
_NOT_FOUND = re.compile(
    "not found|no such file|no module named|(?:could not|cannot) find|unable to access|找不到",
    re.IGNORECASE,
)
_NO_SUCH_COMMAND = 127


def as_typed(words: Sequence[str]) -> Executable:
    """If what the command names is not there, that is no verdict on a program."""
    found = shutil.which(words[0])
    if found is None:
        raise InputError("check.no_command", token=quote(words[0]))
    missing = [word for word in words[1:] if not word.startswith("-") and not _exists(word)]
    has_run = False

    def unless_not_found(result: Result) -> Result:
        nonlocal has_run
        if result.fault == RUNTIME_ERROR and not has_run and not result.output:
            for line in filter(_NOT_FOUND.search, result.errors.splitlines()):
                if result.status == _NO_SUCH_COMMAND or any(_names(line, w) for w in missing):
                    said = re.sub(r"[^\s'\"]*gridcount-\w+.work.", "", line).split()
                    raise InputError("check.not_found", said=" ".join(map(quote, said[:30])))
        has_run = True
        return result

    texts = (text for word in reversed(words) for text in _contents(word))
    names = dict.fromkeys(name for text in texts for name in input_names(f"\0{text}\0"))
    command = [str(Path(found).absolute()), *map(absolute, words[1:])]
    return Executable(command, False, _search_paths(words), [*names], unless_not_found)


def _names(line: str, word: str) -> bool:
    return bool(re.search(rf"(?<![\w.]){re.escape(word)}(?![\w.])", line))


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
