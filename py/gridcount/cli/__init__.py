"""The `gridcount` command. Exit status: 0 fine, 1 the checked solution fails, 2 bad input."""

import sys
from collections.abc import Sequence

from ..core.errors import InputError
from .arguments import parse
from .outcome import INTERRUPTED, Outcome, deliver, failure, prepare_streams
from .usage import EarlyExitError, manner_of

__all__ = ["main"]


def main(argv: Sequence[str] | None = None) -> int:
    """Run the command line `argv`, and return the exit status."""
    prepare_streams()
    words = list(sys.argv[1:] if argv is None else argv)
    language, as_json = manner_of(words)
    try:
        return deliver(_carry_out(words, language, as_json), language)
    except KeyboardInterrupt:
        return INTERRUPTED


def _carry_out(words: list[str], language: str, as_json: bool) -> Outcome:
    try:
        arguments = parse(words, language)
        outcome: Outcome = arguments.run(arguments)
    except EarlyExitError as early:
        if early.error:
            return failure(early.error, as_json)._replace(remark=early.text.rstrip())
        return Outcome(early.text)
    except InputError as error:
        return failure(error, as_json)
    except OSError as error:
        why = ": ".join(str(part) for part in (error.strerror, error.filename) if part)
        return failure(InputError("system", why=why or str(error)), as_json)
    return outcome
