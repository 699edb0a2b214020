"""A command on this machine that is started afresh for each run."""

import shutil
import tempfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from ...core.errors import InputError, quote
from ...programs.asks import REAL_FILES, Run
from ...programs.results import Result
from ..scratch import Scratch
from .allowance import Allowance
from .process import execute

_LEAST_FREE_BYTES = 2**16


class Executable(NamedTuple):
    """`explained` adds to a result what only its language, or its kind of build, can tell."""

    command: Sequence[str]
    is_compiled: bool
    environment: Mapping[str, str] = {}
    unobserved: Sequence[str] = ()
    """Files that it may read its input from, where we cannot see it open them."""
    explained: Callable[[Result], Result] = lambda result: result
    is_sanitized: bool = False

    def run(self, ask: Run) -> Result:
        """One run, with fresh state."""
        given = ask.input.encode(errors="replace")
        files = {} if REAL_FILES in ask.files else dict.fromkeys(self.unobserved, given)
        for name, text in ask.files.items():
            files[name] = given if text is ask.input else text.encode(errors="replace")
        scratch = Scratch(given, files, ask.most_output)
        try:
            result = execute(
                [*self.command, *ask.arguments], scratch, self._allowance(ask), self.environment
            )
            require_room(_LEAST_FREE_BYTES)
        except OSError as error:
            name = quote(Path(self.command[0]).name)
            raise InputError("check.cannot_start", token=name, why=error.strerror or "") from None
        finally:
            scratch.remove()
        return self.explained(result)

    def _allowance(self, ask: Run) -> Allowance:
        seconds, megabytes = ask.limits.seconds(self.is_compiled), ask.limits.megabytes
        if self.is_sanitized:
            return Allowance(max(seconds, 10), 2 * megabytes + 512, megabytes)
        return Allowance(seconds, megabytes)


def require_room(least_bytes: int) -> None:
    """A program that could not write its output, or be written, has done nothing wrong."""
    folder = tempfile.gettempdir()
    if shutil.disk_usage(folder).free < least_bytes:
        raise InputError("host.disk_full", folder=folder)
