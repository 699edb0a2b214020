"""Seeing which files a Python program opens, as cpp/runtime.c does for C and C++."""

from functools import cache
from pathlib import Path

from ..source import Source


def observing_files(source: Source) -> Source:
    """The source, with our `open` ahead of it if it is Python."""
    if source.language != "python":
        return source
    return source._replace(prelude=f"{_prelude()}\n{source.prelude}")


@cache
def _prelude() -> str:
    return Path(__file__).with_name("files.py.txt").read_text("ascii")
