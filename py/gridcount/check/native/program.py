"""A command on this machine that is started afresh for each input."""

import os
import shutil
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ...core.errors import InputError, quote
from ...core.reader import MOST_BYTES
from ..run import Run
from ..scratch import Scratch, input_names
from .process import Limits, execute


class Program(NamedTuple):
    """A `Runner` with no source. `names` are the files that it may read its input from."""

    command: list[str]
    names: list[str]
    limits: Limits
    environment: Mapping[str, str] = {}

    def build(self) -> None:
        """There is nothing to build."""

    def run(self, text: str) -> Run:
        """One run on the input `text`."""
        scratch = Scratch(text, self.names)
        try:
            return execute(self.command, scratch, self.limits, self.environment)
        except OSError as error:
            name = quote(Path(self.command[0]).name)
            raise InputError("check.cannot_start", token=name, why=error.strerror or "") from None
        finally:
            scratch.remove()

    def find_line(self, text: str) -> int:
        """With no source, there is no line."""
        return 0


def from_command(command: Sequence[str], limits: Limits) -> Program:
    """The program that a user's command starts. It runs elsewhere, so paths are made absolute."""
    found = shutil.which(command[0])
    if found is None:
        raise InputError("check.no_command", token=quote(command[0]))
    arguments = [str(Path(word).absolute()) if _exists(word) else word for word in command[1:]]
    names = input_names("\0".join(map(_strings, reversed(command))))
    return Program([str(Path(found).absolute()), *arguments], names, limits)


def _exists(word: str) -> bool:
    # Unlike Path.exists, this takes a word too long for a file name, such as a whole script.
    return os.path.exists(word)  # noqa: PTH110


def _strings(word: str) -> str:
    """The word itself, or the contents of the file that it names."""
    if not (_exists(word) and Path(word).is_file() and os.access(word, os.R_OK)):
        return word
    with Path(word).open("rb") as file:
        return file.read(MOST_BYTES).decode(errors="replace")
