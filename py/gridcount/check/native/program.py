"""A command on this machine that is started afresh for each input."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from ...core.errors import InputError, quote
from ..run import Run
from ..scratch import Scratch
from .limits import Limits
from .process import execute


class Program(NamedTuple):
    """A `Runner` with no source. `names` are the files that it may read its input from."""

    command: list[str]
    names: list[str]
    limits: Limits
    environment: Mapping[str, str] = {}

    def build(self) -> None:
        """There is nothing to build."""

    def run(self, text: str, argument: str = "") -> Run:
        """One run on the input `text`."""
        scratch = Scratch(text, self.names)
        command = [*self.command, argument] if argument else self.command
        try:
            return execute(command, scratch, self.limits, self.environment)
        except OSError as error:
            name = quote(Path(self.command[0]).name)
            raise InputError("check.cannot_start", token=name, why=error.strerror or "") from None
        finally:
            scratch.remove()

    def find_line(self, text: str, argument: str = "") -> int:
        """With no source, there is no line."""
        return 0
