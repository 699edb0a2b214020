"""The `gridcount` command. Exit status: 0 fine, 1 the checked solution fails, 2 bad input."""

import io
import json
import os
import sys
from collections.abc import Sequence

from ..core.errors import InputError, error_reply
from .arguments import parse

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line `argv`, and return the exit status."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A console may lack a character, and that is no reason to lose the whole message.
            stream.reconfigure(errors="backslashreplace")
    arguments = parse(sys.argv[1:] if argv is None else argv)
    try:
        status: int = arguments.run(arguments)
        sys.stdout.flush()
    except InputError as error:
        if getattr(arguments, "json", False):
            print(json.dumps({"error": error_reply(error)}))
        print(f"gridcount: {error.message(arguments.lang)}", file=sys.stderr)
        return 2
    except BrokenPipeError:
        # The reader, such as `head`, has had enough. Keep the flush at exit from complaining.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 0
    except KeyboardInterrupt:
        return 130
    return status
