"""What a command has to say, and saying it on streams that may be full, closed or cut off."""

import errno
import io
import json
import os
import sys
from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple, TextIO

from ..core.errors import InputError, error_reply

FINE, FAILS, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


class Outcome(NamedTuple):
    """`output` is for standard output, where a mapping becomes JSON. `remark` is for people."""

    output: str | bytes | Mapping[str, object] = ""
    status: int = FINE
    remark: str = ""
    error: InputError | None = None


def failure(error: InputError, as_json: bool) -> Outcome:
    """The outcome of a command that had nothing else to say."""
    return Outcome({} if as_json else "", error=error)


def prepare_streams() -> None:
    """Do this before anything is said."""
    if not sys.stderr:
        sys.stderr = io.StringIO()
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console may lack a character, and that is no reason to lose the whole message.
            stream.reconfigure(errors="backslashreplace")


def deliver(outcome: Outcome, language: str) -> int:
    """Say it all, and return the exit status."""
    output, status, remark, error = outcome
    if isinstance(output, Mapping):
        output = json.dumps({**output, **({"error": error_reply(error)} if error else {})}) + "\n"
    try:
        _write(sys.stdout, output)
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. What was found is still so.
        pass
    except OSError as fault:
        error = error or InputError("cannot_print", why=fault.strerror or "")
    lines = [remark, f"gridcount: {error.message(language)}" if error else ""]
    with suppress(OSError):
        _write(sys.stderr, "".join(f"{line}\n" for line in lines if line))
    return BAD_INPUT if error else status


def _write(stream: TextIO | None, data: str | bytes) -> None:
    if not data:
        return
    if stream is None:
        raise OSError(errno.EBADF, os.strerror(errno.EBADF))
    if isinstance(getattr(stream, "buffer", None), io.RawIOBase):
        # Under `python -u`, what a nearly full disk does not take is dropped without an error.
        stream = open(stream.fileno(), "w", -1, stream.encoding, stream.errors, closefd=False)  # noqa: SIM115
    try:
        if isinstance(data, bytes):
            stream.buffer.write(data)
        else:
            stream.write(data)
        stream.flush()
    except OSError:
        # What is still in the buffer would fail again, aloud, at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
