"""A macro that breaks the headers after it, as `#define int long long` does."""

import re

from ..results import CompileError
from .diagnostics import NOTE, PLACE, first_error, including_line
from .dialect import without_comments

_INT = r"(?m)^[ \t]*#[ \t]*define[ \t]+int[ \t]"


def early_macro(error: CompileError, text: str) -> int:
    """The line that defines `int`, if that is why a header did not compile; else 0."""
    code = without_comments(text)
    defined = re.search(_INT, code)
    if not defined:
        return 0
    line = code.count("\n", 0, defined.start()) + 1
    # An error that a later line led to is about that line's use of the header.
    is_inside = max(line, error.line) < including_line(error.detail)
    # GCC may put it at the macro itself, and then names a use only if that is the source's own.
    is_at_macro = error.line == line and "solution." not in _first_note(error.detail)
    is_early = bool(re.search(r"#\s*include", code[defined.end() :])) and (is_inside or is_at_macro)
    return line if is_early or "macro 'int'" in first_error(error.detail) else 0


def _first_note(detail: str) -> str:
    """The message after the first, if it is a note."""
    messages = [line for line in detail.split("\n") if re.match(PLACE, line)]
    return "".join(line for line in messages[1:2] if re.search(NOTE, line))
