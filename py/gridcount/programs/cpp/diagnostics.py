"""Reading what GCC and Clang say of a source that does not compile."""

import re
from collections.abc import Sequence

from ..results import CompileError

COMPILE_SECONDS = 60
SLOW_COMPILE = CompileError(
    f"The compiler was stopped after {COMPILE_SECONDS} s.", doubt="slow_compile"
)
"""A busy machine can do this to any source."""

_ERROR = r"(?:fatal )?(?:error|错误)[:：]"


def compile_error(messages: str) -> CompileError:
    """From all that the compiler said."""
    return CompileError(messages.strip(), _line(messages))


def likeliest(errors: Sequence[CompileError]) -> CompileError:
    """Of the errors under each standard that was tried, those that suit the source best."""
    return min(errors, key=lambda error: (not error.line, len(re.findall(_ERROR, error.detail))))


def first_error(detail: str) -> str:
    """The words of the first error, which the rest often only follow from."""
    found = re.search(rf"{_ERROR}(.*)", detail)
    return found[1] if found else ""


def _line(text: str) -> int:
    """An error inside a header is put on the visitor's line that led there."""
    error = re.search(rf"(?m)^(?:\S*solution\.\w+:(\d+):)?.*{_ERROR}", text)
    if error and error[1]:
        return int(error[1])
    cause = r"solution\.\w+:(\d+):(?:\d+:)? +(?:required from here|note: .*requested here)"
    led_there = re.search(cause, text)
    return int(led_there[1]) if led_there else 0
