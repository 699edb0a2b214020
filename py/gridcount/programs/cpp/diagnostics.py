"""Reading what GCC and Clang say of a source that does not compile."""

import re
from collections.abc import Sequence

from ..results import CompileError

COMPILE_SECONDS = 60
SLOW_COMPILE = CompileError(
    f"The compiler was stopped after {COMPILE_SECONDS} s.", doubt="slow_compile"
)
"""A busy machine can do this to any source."""

MOST_STATIC_BYTES = 2**31
"""g++ reaches static data by signed offsets of 32 bits, and cannot link more."""
TOO_LARGE = r"error: '([^']+)' takes (\d+) bytes"
"""What a host says of a static array that can never fit. Its groups are the name and the size."""

_UNDECLARED = r"undeclared identifier '(\w+)'|['‘](\w+)['’] (?:was not declared|undeclared)"
_RANGES = r"(?:\{\d+:\d+-\d+:\d+\})+:"
PLACE = rf"(\S(?:[^:\n]|:[/\\])*):(\d+):(?:\d+:)?(?:{_RANGES})?"
"""How a message begins. Its groups are the file and the line."""
WARNING, NOTE = "(?:warning|警告)[:：]", "(?:note|附注)[:：]"
_ERROR = r"(?:fatal |致命)?(?:error|错误)[:：]"
# What comes before a message, to say which function, header or template it is in.
_CONTEXT = rf"(?:\S+: *)?(?:In |At |在)| +(?:inlined )?from |{PLACE}   "


def compile_error(messages: str) -> CompileError:
    """From all that the compiler said."""
    detail = _without_warnings(re.sub(rf"(?<=\d:){_RANGES}", "", messages))
    return CompileError(detail, _line(detail))


def likeliest(errors: Sequence[CompileError]) -> CompileError:
    """Of the errors under each standard that was tried, those that suit the source best."""
    return min(errors, key=lambda error: (not error.line, len(re.findall(_ERROR, error.detail))))


def first_error(detail: str) -> str:
    """The words of the first error, which the rest often only follow from."""
    found = re.search(rf"{_ERROR}(.*)", detail)
    return found[1] if found else ""


def undeclared_in(error: str) -> str:
    """The name that an error says was not declared, or ""."""
    found = re.search(_UNDECLARED, error)
    return found[1] or found[2] if found else ""


def including_line(detail: str) -> int:
    """The line of the #include that the first error is inside, or 0."""
    before = re.split(_ERROR, detail, maxsplit=1)[0]
    lines = re.findall(r"(?:from|自|从) \S*solution\.\w+:(\d+)", before)
    return int(lines[-1]) if lines else 0


def _without_warnings(messages: str) -> str:
    """They would push the error out of sight. Each goes with its notes and its lines of source."""
    kept: list[str] = []
    context: list[str] = []
    is_warning = is_stale = False
    for line in messages.splitlines():
        if re.match(rf"{PLACE} *{WARNING}", line):
            is_warning = is_stale = True
        elif re.match(_CONTEXT, line):
            # A warning's context is not repeated for an error that shares it.
            context, is_stale = [line] if is_stale else [*context, line], False
        elif not is_warning or re.match(rf"(?:{PLACE}|\S+:) *{_ERROR}", line):
            kept += [*context, line]
            context, is_warning = [], False
    text = "\n".join(kept if is_warning else kept + context)
    return re.sub(r"(?m)^\d+ warnings? (?:and |generated\.$)", "", text).strip()


def _line(text: str) -> int:
    """An error inside a header is put on the visitor's line that led there."""
    error = re.search(rf"(?m)^(?:\S*solution\.\w+:(\d+):)?.*{_ERROR}", text)
    if error and error[1]:
        return int(error[1])
    cause = r"solution\.\w+:(\d+):(?:\d+:)? +(?:required from here|note: .*requested here)"
    led_there = re.search(cause, text)
    return int(led_there[1]) if led_there else 0
