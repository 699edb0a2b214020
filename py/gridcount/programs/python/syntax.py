"""Compiling a visitor's Python, and saying where it went wrong."""

import warnings
from types import CodeType

from ..results import CompileError

FILE_NAME = "solution.py"


def compiled(source: str) -> CodeType | CompileError:
    """The code, or why there is none."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return compile(source, FILE_NAME, "exec", dont_inherit=True)
    except SyntaxError as error:
        return CompileError(f"{type(error).__name__}: {error.msg}", error.lineno or 0)
    except (ValueError, RecursionError, MemoryError) as error:
        return CompileError(f"{type(error).__name__}: {error}")
